#include "common/storage/profile_folder.h"

#include "common/storage/files/file_lock.h"
#include "common/storage/files/many_files.h"
#include "common/storage/upgrades/profile_upgrade.h"

#include <QScopeGuard>

namespace petka {
namespace {

using FileState = ProfileFile::State;

constexpr std::chrono::seconds kLockPatience{5};

ProfileFile dataFileIn(const QString& folder, const QString& name) {
    return ProfileFile(folder + '/' + name + ".ini");
}

bool holdsNothing(const ProfileValues& values) {
    return values.size() == (values.contains(kFormatKey) ? 1 : 0);
}

bool differs(const ProfileFile& file, const ProfileValues& values) {
    return file.state() != FileState::Whole || (values != file.values() && asSaved(values) != file.values());
}

} // namespace

ProfileFolder::ProfileFolder(const QString& path, Role role)
    : folder_(QDir(path).absolutePath()), dataFolder_(folder_.filePath(kDataFolderName)), role_(role),
      main_(folder_.filePath(kMainFileName)) {
    surviveFileSizeLimit();
}

Household ProfileFolder::read(const std::function<void()>& onDamage) {
    main_.load();
    if (main_.state() != FileState::Missing)
        lastSeen_ = main_.values();
    const bool inherits = lastSeen_ || role_ == Role::Backup;
    return upgraded(main_.values(), inherits ? dataFiles(onDamage) : DataFiles()).household;
}

DataFiles ProfileFolder::dataFiles(const std::function<void()>& onDamage) const {
    return {dataFolder_, [folder = dataFolder_, onDamage](const QString& name) {
                ProfileFile file = dataFileIn(folder, name);
                file.load();
                if (file.state() == FileState::Damaged && onDamage)
                    onDamage();
                return file.values();
            }};
}

ProfileFile& ProfileFolder::dataFile(const QString& name) {
    return dataFiles_.try_emplace(name, dataFileIn(dataFolder_, name)).first->second;
}

ProfileFolder::Saved ProfileFolder::rewrite(const Edit& edit, std::optional<Backup::Reason> reason) {
    const QString lockPath = folder_.filePath("petka.lock");
    makeFolder(folder_.path());
    createIfMissing(lockPath);
    const FileLock lock(lockPath, kLockPatience);
    if (lock.busy())
        return {.fault = SaveFault{SaveFault::Kind::Locked, folder_.path()}};

    Saved saved;
    const ProfileValues values = loadMainForSaving(saved);
    auto [household, wasOlder] = upgraded(
        values, {dataFolder_, [&](const QString& name) { return loadForSaving(dataFile(name), saved); }});
    edit(household);
    if (!saved.fault)
        saved.fault = write(household, wasOlder ? Backup::Reason::Upgrade : reason);
    saved.household = {household.shared, household.players, {}};
    saved.household.files.adopt(household.files);
    return saved;
}

ProfileValues ProfileFolder::loadForSaving(ProfileFile& file, Saved& saved) {
    saved.changedElsewhere = file.load() || saved.changedElsewhere;
    if (file.state() == FileState::Unreadable)
        saved.fault = {SaveFault::Kind::Unreadable, file.path()};
    if (file.state() == FileState::Damaged && !file.setAside())
        saved.fault = SaveFault::ofWriting(file.path());
    if (const std::optional<ProfileDamage> damage = file.takeDamage())
        saved.damage.push_back(*damage);
    return file.values();
}

ProfileValues ProfileFolder::loadMainForSaving(Saved& saved) {
    ProfileValues values = loadForSaving(main_, saved);
    if (main_.state() != FileState::Missing) {
        lastSeen_ = values;
    } else if (lastSeen_) {
        saved.wasDeleted = true;
        values = *lastSeen_;
    } else if (role_ == Role::Profile && backups::wasInUse(folder_) && !backups::moveLeftovers(folder_)) {
        saved.fault = SaveFault::ofWriting(folder_.path());
    }
    return values;
}

// The data files go first and `petka.ini` last, so an upgrade that is cut short is simply made again.
std::optional<SaveFault> ProfileFolder::write(const Household& household,
                                              std::optional<Backup::Reason> reason) {
    std::vector<std::pair<ProfileFile*, ProfileValues>> changed;
    std::vector<ProfileFile*> emptied;
    for (const auto& [name, values] : household.files.loaded()) {
        ProfileFile& file = dataFile(name);
        if (!holdsNothing(values) && differs(file, values))
            changed.emplace_back(&file, values);
        else if (holdsNothing(values) && file.state() != FileState::Missing)
            emptied.push_back(&file);
    }
    const std::size_t dataFileCount = changed.size();
    if (const ProfileValues values = asSaved(household.values()); differs(main_, values))
        changed.emplace_back(&main_, values);
    if (changed.empty() && emptied.empty())
        return {};

    const auto discardDrafts = qScopeGuard([&changed] {
        for (const auto& [file, values] : changed)
            file->discardDraft();
    });
    std::vector<std::optional<SaveFault>> faults(changed.size());
    const auto prepare = [&](std::size_t index) {
        faults[index] = changed[index].first->prepare(changed[index].second);
        return !faults[index];
    };
    if (const std::optional<std::size_t> failed = firstFailedWrite(changed.size(), prepare))
        return faults[*failed];
    if (!backUp(reason))
        return SaveFault::ofWriting(folder_.path());
    const auto commit = [&changed](std::size_t index) { return changed[index].first->commit(); };
    if (const std::optional<std::size_t> failed = firstFailedWrite(dataFileCount, commit))
        return SaveFault::ofWriting(changed[*failed].first->path());
    if (changed.size() > dataFileCount && !main_.commit())
        return SaveFault::ofWriting(main_.path());
    lastSeen_ = main_.values();
    for (ProfileFile* file : emptied)
        file->remove();
    return {};
}

// A failed daily backup does not stop the save, but a failed backup with a `reason` does.
bool ProfileFolder::backUp(std::optional<Backup::Reason> reason) const {
    if (role_ == Role::Backup || !lastSeen_)
        return true;
    if (reason)
        return backups::make(folder_, *reason);
    backups::makeDaily(folder_);
    return true;
}

} // namespace petka
