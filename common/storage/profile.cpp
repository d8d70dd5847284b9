#include "common/storage/profile.h"

#include "common/storage/settings.h"
#include "common/text/clock.h"

namespace petka {
namespace {

/// Applies `edit` to the backup that was made when a player was removed.
bool amendBackupOf(const QDir& profile, const QString& player, const Profile::HouseholdEdit& edit) {
    for (const Backup& backup : backups::list(profile)) {
        ProfileFolder folder(backup.folder, ProfileFolder::Role::Backup);
        if (backup.reason == Backup::Reason::RemovingPlayer && folder.read().players.contains(player))
            return !folder.rewrite(edit).fault;
    }
    return false;
}

} // namespace

Profile::Profile(const QString& folder)
    : folder_(folder), path_(QDir(folder).absoluteFilePath(kMainFileName)) {
    connect(&saves_, &SaveQueue::retryDue, this, [this] {
        if (!unsaved_.empty())
            saveSoon();
    });
    household_ = folder_.read(damageHandler());
    onDisk_ = folder_.state() != ProfileFile::State::Missing;
    startedAfresh_ = folder_.startsAfresh();
    if (startedAfresh_)
        set(settings::kFreshStart, clock::now().toUTC().toString(Qt::ISODateWithMs));
    if (folder_.state() == ProfileFile::State::Damaged || folder_.state() == ProfileFile::State::Unreadable)
        checkFiles();
    if (!unsaved_.empty())
        flush();
}

Profile::~Profile() {
    disconnect();
    saves_.disconnect();
    flush();
}

void Profile::change(Edit edit) {
    changeHousehold([edit = std::move(edit)](Household& household) { edit(household.shared); });
}

void Profile::changeHousehold(HouseholdEdit edit) {
    edit(household_);
    unsaved_.push_back({std::move(edit)});
    saveSoon();
    emit changed();
}

std::optional<SaveFault> Profile::changeOrFail(const HouseholdEdit& edit, Backup::Reason reason) {
    if (!flush())
        return saveFault();
    const ProfileFolder::Saved saved = folder_.rewrite(edit, reason);
    damage_.insert(damage_.end(), saved.damage.begin(), saved.damage.end());
    if (!saved.fault) {
        onDisk_ = true;
        adopt(saved, [](Household& /*household*/) {});
    }
    emit changed();
    return saved.fault;
}

void Profile::backUp(Backup::Reason reason) {
    unsaved_.push_back({[](Household& /*household*/) {}, reason});
}

void Profile::checkFiles() {
    unsaved_.push_back({[](Household& /*household*/) {}});
    saveSoon();
}

// A data file may be read in the middle of an edit, so its repair is queued afterwards.
std::function<void()> Profile::damageHandler() {
    return [this] { saves_.post([this] { checkFiles(); }); };
}

bool Profile::flush() {
    if (onDisk_ && !QFile::exists(path_))
        checkFiles();
    if (!unsaved_.empty())
        saveSoon();
    saves_.wait();
    return !saves_.failing();
}

bool Profile::hasOnDisk(const QString& key) const {
    ProfileFile file(path_);
    file.load();
    return file.values().contains(key);
}

std::optional<ProfileDamage> Profile::takeDamage() {
    if (damage_.empty())
        return {};
    ProfileDamage first = damage_.front();
    damage_.pop_front();
    return first;
}

// The save starts on the next turn of the event loop, so that all the changes of one event share it.
void Profile::saveSoon() {
    if (!std::exchange(saving_, true))
        saves_.post([this] { startSave(); });
}

Profile::HouseholdEdit Profile::firstChanges(std::size_t count) const {
    return [changes = std::vector(unsaved_.begin(), unsaved_.begin() + static_cast<std::ptrdiff_t>(count))](
               Household& household) {
        for (const Change& change : changes)
            change.edit(household);
    };
}

// A backup has to hold every change that came before it, so a save stops short of the next backup.
void Profile::startSave() {
    std::size_t count = 1;
    while (count < unsaved_.size() && !unsaved_[count].backupBefore)
        ++count;
    saves_.add(
        [&folder = folder_, edit = firstChanges(count), reason = unsaved_.front().backupBefore,
         inMemory = household_.files.loaded()] {
            const auto readAndEdit = [&](Household& household) {
                // Reading the data files that are in memory shows whether another copy has changed them.
                for (const auto& file : inMemory)
                    household.files.edit(file.first);
                edit(household);
            };
            return folder.rewrite(readAndEdit, reason);
        },
        [this, count, countAtStart = unsaved_.size()](const ProfileFolder::Saved& saved) {
            finishSave(count, countAtStart, saved);
        });
}

void Profile::finishSave(std::size_t count, std::size_t countAtStart, const ProfileFolder::Saved& saved) {
    saving_ = false;
    fault_ = saved.fault;
    if (unsaved_.size() > (saved.fault ? countAtStart : count))
        saveSoon();
    damage_.insert(damage_.end(), saved.damage.begin(), saved.damage.end());
    const bool adopts = !saved.fault && (saved.changedElsewhere || !onDisk_);
    if (!saved.fault) {
        const HouseholdEdit justSaved = firstChanges(count);
        unsaved_.erase(unsaved_.begin(), unsaved_.begin() + static_cast<std::ptrdiff_t>(count));
        onDisk_ = true;
        if (adopts)
            adopt(saved, justSaved);
    }
    if (adopts || !saved.damage.empty())
        emit changed();
    saves_.report(this, !saved.fault);
    if (unsaved_.empty())
        for (const std::function<void()>& call : std::exchange(afterSave_, {}))
            call();
}

// Replaces the household in memory with the one on disk, and applies the unsaved changes again.
void Profile::adopt(const ProfileFolder::Saved& saved, const HouseholdEdit& justSaved) {
    const Household before = std::exchange(
        household_, {saved.household.shared, saved.household.players, folder_.dataFiles(damageHandler())});
    household_.files.adopt(saved.household.files);
    // The data files may have been deleted along with `petka.ini`.
    if (saved.wasDeleted) {
        unsaved_.push_back({[held = before.files.loaded()](Household& household) {
            for (const auto& [name, values] : held)
                setAll(household.files.edit(name), values);
        }});
        saveSoon();
    }
    const HouseholdEdit unsaved = firstChanges(unsaved_.size());
    unsaved(household_);

    for (const QString& id : before.players.keys()) {
        if (household_.players.contains(id))
            continue;
        // The removed player's latest changes go into the removal's backup, so that Restore brings them back.
        saves_.add(
            [profile = folder().path(), id, justSaved, unsaved] {
                return amendBackupOf(profile, id, [&](Household& household) {
                    justSaved(household);
                    unsaved(household);
                });
            },
            [](bool /*amended*/) {});
        emit playerRemovedElsewhere(id, settings::kPlayerName.read(before.players[id]));
    }
}

} // namespace petka
