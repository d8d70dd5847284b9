#pragma once

#include "common/storage/files/profile_file.h"
#include "common/storage/files/save_queue.h"
#include "common/storage/household.h"

#include <vector>

namespace petka {

/// All that Petka remembers. A change holds at once in memory, and is saved in the background. `get`, `set`,
/// `change` and `values` reach what all players share; a PlayerProfile reaches what is one player's own.
class Profile : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(ProfileValues&)>;
    using HouseholdEdit = std::function<void(Household&)>;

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

    /// Applies `edit` to the values in memory now, and later, on another thread, to the file as it is then,
    /// which another copy of Petka may have added to. So `edit` must own what it captures. An edit that could
    /// not be saved is tried again with the next one.
    void changeHousehold(HouseholdEdit edit);
    /// The same for the shared values alone.
    void change(Edit edit);
    /// Runs `call` once all the changes made so far are on disk. There has to be an unsaved one.
    void whenSaved(std::function<void()> call) { afterSave_.push_back(std::move(call)); }
    /// Waits for every save in the queue. False if anything is still unsaved.
    bool flush();

    const Household& household() const { return household_; }
    const ProfileValues& values() const { return household_.shared; }
    /// Whether the file has this key now, which another copy of Petka may have saved since it was last read.
    bool hasOnDisk(const QString& key) const;
    QString path() const { return path_; }
    QDir folder() const { return QFileInfo(path_).dir(); }
    /// Other files are saved through the same queue, so that `flush` waits for them too.
    SaveQueue& saves() { return saves_; }
    /// What has been found wrong since the last call.
    std::optional<ProfileDamage> takeDamage() { return std::exchange(damage_, {}); }

signals:
    void changed();
    /// Once for each run of failures, of any file that is saved through the queue.
    void saveFailed();

private:
    void saveSoon();
    void startSave();
    void finishSave(std::size_t edits, const ProfileFile::Result& result);

    ProfileFile file_; ///< after the first reading, only the queue's thread uses it
    QString path_;
    Household household_;
    std::vector<HouseholdEdit> unsaved_;
    std::vector<std::function<void()>> afterSave_;
    std::optional<ProfileDamage> damage_;
    bool saving_ = false;
    SaveQueue saves_;
};

} // namespace petka
