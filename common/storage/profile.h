#pragma once

#include "common/storage/files/save_queue.h"
#include "common/storage/profile_folder.h"

#include <vector>

namespace petka {

/// All that Petka remembers. A change holds at once in memory, and is saved in the background. `get`, `set`,
/// `change` and `values` reach what all players share; a PlayerProfile reaches what is one player's own.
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

    /// Applies `edit` to the values in memory now, and later, on another thread, to the files as they are
    /// then, which another copy of Petka may have added to. So `edit` must own what it captures. An edit that
    /// could not be saved is tried again with the next one, and every few seconds.
    void changeHousehold(HouseholdEdit edit);
    /// The same for the shared values alone.
    void change(Edit edit);
    /// Has the profile backed up as it is now. No later change is saved until that backup is on disk.
    void backUp(Backup::Reason reason);
    /// Runs `call` once all the changes made so far are on disk. Call it only while a change is unsaved.
    void whenSaved(std::function<void()> call) { afterSave_.push_back(std::move(call)); }
    /// Retries the profile's unsaved changes, and waits for every save in the queue. False if anything is
    /// still unsaved.
    bool flush();

    const Household& household() const { return household_; }
    const ProfileValues& values() const { return household_.shared; }
    /// Whether the file has this key now, which another copy of Petka may have saved since it was last read.
    bool hasOnDisk(const QString& key) const;
    QString path() const { return path_; }
    QDir folder() const { return QFileInfo(path_).dir(); }
    /// Other files are saved through the same queue, so that `flush` waits for them too.
    SaveQueue& saves() { return saves_; }
    /// Removes and returns the oldest damage that has not been reported yet.
    std::optional<ProfileDamage> takeDamage();
    /// Why saves are failing.
    SaveFault saveFault() const { return fault_ ? *fault_ : SaveFault::ofWriting(folder().path()); }
    /// `petka.ini` was missing at the start, from a folder that had been in use.
    bool startedAfresh() const { return startedAfresh_; }

signals:
    void changed();
    /// Another copy of Petka has removed this player. `changed` follows.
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
    /// The first `count` unsaved changes as one edit.
    HouseholdEdit firstChanges(std::size_t count) const;
    void finishSave(std::size_t count, std::size_t countAtStart, const ProfileFolder::Saved& saved);
    void adopt(const ProfileFolder::Saved& saved, const HouseholdEdit& justSaved);

    ProfileFolder folder_; ///< after the first reading, only the queue's thread reads and writes through it
    QString path_;
    Household household_;
    std::vector<Change> unsaved_;
    std::vector<std::function<void()>> afterSave_;
    std::deque<ProfileDamage> damage_;
    std::optional<SaveFault> fault_;
    bool startedAfresh_ = false;
    bool onDisk_ = false; ///< `petka.ini` has existed since the start, or since a save
    bool saving_ = false;
    SaveQueue saves_;
};

} // namespace petka
