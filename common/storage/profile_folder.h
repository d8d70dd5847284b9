#pragma once

#include "common/storage/files/backups.h"
#include "common/storage/files/profile_file.h"
#include "common/storage/household.h"

namespace petka {

/// A profile on disk: `petka.ini` and its data files. One thread at a time may use it.
class ProfileFolder {
public:
    using Edit = std::function<void(Household&)>;

    /// What the folder holds. A backup is read and changed like a profile, but is not itself backed up.
    enum class Role { Profile, Backup };

    struct Saved {
        Household household{}; ///< the values after the edit; of the data files, those that were read
        std::optional<SaveFault> fault{};
        bool changedElsewhere = false; ///< a file had changed since this object last read it
        bool wasDeleted = false;       ///< `petka.ini` had gone, and has been written back
        std::vector<ProfileDamage> damage{};
    };

    explicit ProfileFolder(const QString& path, Role role = Role::Profile);

    /// Reads the household, upgrading its format in memory only. Its data files are read later, on the thread
    /// that asks for them, and `onDamage` is called for a damaged one.
    Household read(const std::function<void()>& onDamage = {});
    /// Returns the folder's data files, each of which is read from disk on first use. Any thread may call it.
    DataFiles dataFiles(const std::function<void()>& onDamage) const;
    /// The state in which `read` found `petka.ini`.
    ProfileFile::State state() const { return main_.state(); }
    /// Whether `read` found `petka.ini` deleted from a folder that had held a profile.
    bool startsAfresh() const {
        return main_.state() == ProfileFile::State::Missing && backups::wasInUse(folder_);
    }

    /// Under the profile's lock, rereads the files, applies `edit` and writes those that changed. With a
    /// `reason` it makes a backup first. No file is replaced unless the backup and all new files fit on the
    /// disk. A damaged file is first copied to NAME.damaged, and an earlier format is upgraded.
    Saved rewrite(const Edit& edit, std::optional<Backup::Reason> reason = {});

private:
    ProfileFile& dataFile(const QString& name);
    static ProfileValues loadForSaving(ProfileFile& file, Saved& saved);
    ProfileValues loadMainForSaving(Saved& saved);
    std::optional<SaveFault> write(const Household& household, std::optional<Backup::Reason> reason);
    bool backUp(std::optional<Backup::Reason> reason) const;

    const QDir folder_;
    const QString dataFolder_;
    Role role_;
    ProfileFile main_;
    /// The last values that `petka.ini` was seen to have. They are written back if the file is deleted.
    std::optional<ProfileValues> lastSeen_;
    std::map<QString, ProfileFile> dataFiles_;
};

} // namespace petka
