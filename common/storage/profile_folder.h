#pragma once

#include "common/storage/files/backups.h"
#include "common/storage/files/profile_file.h"
#include "common/storage/household.h"

namespace petka {

/// A profile on disk: `petka.ini` and its data files. One thread at a time may use it.
class ProfileFolder {
public:
    using Edit = std::function<void(Household&)>;

    /// A backup is read and changed like a profile, but has no backups of its own.
    enum class Role { Profile, Backup };

    struct Saved {
        Household household{}; ///< after the edit; only the data files that it has loaded can be read
        std::optional<SaveFault> fault{};
        bool changedElsewhere = false; ///< a file was not as this object had last seen it
        bool wasDeleted = false;       ///< `petka.ini` had gone, and has been written back
        std::vector<ProfileDamage> damage{};
    };

    explicit ProfileFolder(const QString& path, Role role = Role::Profile);

    /// Reads the household in today's format, and writes nothing. Its data files are read later, on the
    /// thread that asks for them, and `onDamage` is called for a damaged one.
    Household read(const std::function<void()>& onDamage = {});
    /// The data files as they are on disk now. Any thread may call this.
    DataFiles dataFiles(const std::function<void()>& onDamage) const;
    /// After `read`: what state `petka.ini` was in.
    ProfileFile::State state() const { return main_.state(); }
    /// After `read`: `petka.ini` has been deleted from a folder that was in use.
    bool startsAfresh() const {
        return main_.state() == ProfileFile::State::Missing && backups::wasInUse(folder_);
    }

    /// Reads the files afresh, applies `edit` and writes back those that have changed, while no other copy of
    /// Petka can. No file changes unless there is room for all, and for the backup if there is a `reason`.
    /// Damaged files are set aside, and an earlier format is upgraded.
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
    std::optional<ProfileValues> held_;
    std::map<QString, ProfileFile> dataFiles_;
};

} // namespace petka
