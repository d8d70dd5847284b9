#pragma once

#include "common/storage/files/backups.h"
#include "common/storage/files/profile_file.h"
#include "common/storage/household.h"

namespace petka {

/// A profile on disk: `petka.ini` and its data files. One thread at a time may use it.
class ProfileFolder {
public:
    using Edit = std::function<void(Household&)>;

    /// Whether the folder is the live profile or a backup of it. Rewriting a backup makes no further backup.
    enum class Role { Profile, Backup };

    struct Saved {
        Household household{}; ///< the values after the edit, with only the data files that were read
        std::optional<SaveFault> fault{};
        bool changedElsewhere = false; ///< a file had changed since this object last read it
        bool wasDeleted = false;       ///< `petka.ini` had gone, and has been written back
        std::vector<ProfileDamage> damage{};
    };

    explicit ProfileFolder(const QString& path, Role role = Role::Profile);

    /// Reads the household, upgrading its format in memory only. Each data file is read on first use, and
    /// `onDamage` is called then, on the same thread, if that file is damaged.
    Household read(const std::function<void()>& onDamage = {});
    /// Returns the folder's data files, each read from disk on first use. Any thread may call this method.
    DataFiles dataFiles(const std::function<void()>& onDamage) const;
    /// The state in which `read` found `petka.ini`.
    ProfileFile::State state() const { return main_.state(); }
    /// Whether `read` found `petka.ini` deleted from a folder that had held a profile.
    bool startsAfresh() const {
        return main_.state() == ProfileFile::State::Missing && backups::wasInUse(folder_);
    }

    /// Under the profile's lock, rereads the files, applies `edit` and writes the files that changed. If any
    /// did and there is a `reason`, it backs the profile up first. No file is replaced until that backup and
    /// all the new files are written. A damaged file is copied to NAME.damaged, and an old format upgraded.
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
    /// The last values seen in `petka.ini`, which the next save writes back if that file has been deleted.
    std::optional<ProfileValues> lastSeen_;
    std::map<QString, ProfileFile> dataFiles_;
};

} // namespace petka
