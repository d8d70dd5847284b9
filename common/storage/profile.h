#pragma once

#include "common/storage/files/save_queue.h"
#include "common/storage/profile_folder.h"

#include <vector>

namespace petka {

/// All settings and progress. A change takes effect in memory at once, and is saved in the background. `get`,
/// `set`, `change` and `values` access the shared values, and a PlayerProfile accesses one player's values.
class Profile : public QObject {
    Q_OBJECT

public:
    using Edit = Household::Edit;
    using HouseholdEdit = ProfileFolder::Edit;

    explicit Profile(const QString& folder);
    /// Waits for the last save.
    ~Profile() override;
    Q_DISABLE_COPY_MOVE(Profile)

    template <typename Setting>
    Setting::Value get(const Setting& setting) const {
        return setting.read(values());
    }

    template <typename Setting>
    void set(const Setting& setting, const Setting::Value& value) {
        if (!values().contains(setting.key) || get(setting) != value)
            change([key = setting.key, value](ProfileValues& values) { values[key] = value; });
    }

    /// Applies `edit` to the values in memory now. Each attempt to save applies it again, on another thread,
    /// to the files, which another Petka process may have changed. So `edit` must own what it captures.
    void changeHousehold(HouseholdEdit edit);
    /// Works like `changeHousehold`, but edits only the values that all players share.
    void change(Edit edit);
    /// Backs the profile up, applies `edit` once to the files, and waits for the save. If the save fails, the
    /// edit is dropped, and the cause is returned.
    std::optional<SaveFault> changeOrFail(const HouseholdEdit& edit, Backup::Reason reason);
    /// Requests a backup of the profile as it is now, to be made before the next change is saved.
    void backUp(Backup::Reason reason);
    /// Runs `call` after the next save that leaves no change unsaved. This does not itself start a save.
    void whenSaved(std::function<void()> call) { afterSave_.push_back(std::move(call)); }
    /// Retries unsaved changes and waits for every queued save. Returns false if anything is still unsaved.
    bool flush();

    const Household& household() const { return household_; }
    const ProfileValues& values() const { return household_.shared; }
    /// Rereads `petka.ini`, which another Petka process may have changed, and returns whether it has `key`.
    bool hasOnDisk(const QString& key) const;
    QString path() const { return path_; }
    QDir folder() const { return QFileInfo(path_).dir(); }
    /// Returns the save queue. Other files are saved through it too, so that `flush` waits for them.
    SaveQueue& saves() { return saves_; }
    /// Removes and returns the oldest report of a damaged file that the player has not been told of yet.
    std::optional<ProfileDamage> takeDamage();
    /// Returns the reason why saves are failing.
    SaveFault saveFault() const { return fault_ ? *fault_ : SaveFault::ofWriting(folder().path()); }
    /// Whether `petka.ini` was missing at start-up from a folder that had been used before.
    bool startedAfresh() const { return startedAfresh_; }

signals:
    void changed();
    /// Emitted when a save finds that another Petka process has removed this player.
    void playerRemovedElsewhere(const QString& id, const QString& name);

private:
    struct Change {
        HouseholdEdit edit;
        std::optional<Backup::Reason> backupBefore{};
    };

    /// Queues a save with no change, which repairs damaged or deleted files.
    void checkFiles();
    std::function<void()> damageHandler();
    void saveSoon();
    void startSave();
    /// Returns one edit that applies the first `count` unsaved changes.
    HouseholdEdit firstChanges(std::size_t count) const;
    void finishSave(std::size_t count, std::size_t countAtStart, const ProfileFolder::Saved& saved);
    void adopt(const ProfileFolder::Saved& saved, const HouseholdEdit& justSaved);

    ProfileFolder folder_; ///< Its `rewrite` runs on the save queue's thread, or while that queue is idle.
    QString path_;
    Household household_;
    std::vector<Change> unsaved_;
    std::vector<std::function<void()>> afterSave_;
    std::deque<ProfileDamage> damage_;
    std::optional<SaveFault> fault_;
    bool startedAfresh_ = false;
    bool onDisk_ = false; ///< True if `petka.ini` existed at start-up, or has been saved since.
    bool saving_ = false;
    SaveQueue saves_;
};

} // namespace petka
