#include "common/storage/cup/cup_store.h"

#include "common/storage/cup/cup_history.h"
#include "common/storage/files/whole_file.h"

#include <QPointer>

namespace petka {

CupStore::CupStore(Profile& profile) : profile_(profile), path_(profile.folder().filePath("cup.json")) {
    connect(&profile.saves(), &SaveQueue::retryDue, this, [this] {
        if (failing_)
            write();
    });
}

CupStore::~CupStore() {
    profile_.saves().report(this, true); // Withdraws any failure, since nothing is left to retry.
}

bool CupStore::anyWaits() const {
    return lock_ ? waiting_.has_value() : QFile::exists(path_);
}

bool CupStore::open() {
    if (lock_)
        return true;
    const QString lockPath = profile_.folder().filePath("cup.lock");
    makeFolder(profile_.folder().path());
    createIfMissing(lockPath);
    if (lock_.emplace(lockPath, std::chrono::milliseconds(0)).busy())
        lock_.reset();
    else
        read();
    return lock_.has_value();
}

void CupStore::read() {
    if (!QFile::exists(path_))
        return;
    try {
        waiting_ = parseSavedCup(readFile(path_, kLargestSavedCupBytes).value_or(QByteArray()));
    } catch (const BadSavedRound& bad) {
        const QString aside = damagedPathFor(path_);
        emit setAside(bad.fault(), QFile::rename(path_, aside) ? aside : path_);
    }
    // Petka may have been killed after the last turn, before the result had reached the profile.
    if (waiting_ && waiting_->cup.over())
        save(SavedCup(*waiting_));
}

void CupStore::save(const SavedCup& saved) {
    waiting_ = filed_ = saved;
    write();
    if (saved.cup.over())
        cups::keep(profile_, saved.id, saved.cup);
}

// The file stays until the profile is saved, so that a crash cannot lose a result from both.
void CupStore::discard() {
    waiting_.reset();
    profile_.whenSaved([store = QPointer(this)] {
        if (store && !store->waiting_) {
            store->filed_.reset();
            store->write();
        }
    });
    profile_.change([](ProfileValues&) {}); // Starts a save even if nothing has changed.
}

void CupStore::write() {
    profile_.saves().add(
        [saved = filed_, path = path_] {
            removeDraftsOf(path);
            return saved ? replaceFile(path, savedCupText(*saved))
                         : QFile::remove(path) || !QFile::exists(path);
        },
        [store = QPointer(this)](bool written) {
            if (!store)
                return;
            store->failing_ = !written;
            store->profile_.saves().report(store, written);
        });
}

} // namespace petka
