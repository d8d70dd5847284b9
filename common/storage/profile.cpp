#include "common/storage/profile.h"

namespace petka {

Profile::Profile(const QString& folder) : file_(folder), path_(file_.path()) {
    const ProfileFile::Result result = file_.read();
    household_ = Household::of(result.values);
    damage_ = result.damage;
    connect(&saves_, &SaveQueue::failed, this, &Profile::saveFailed);
}

Profile::~Profile() {
    disconnect();
    flush();
}

void Profile::change(Edit edit) {
    changeHousehold([edit = std::move(edit)](Household& household) { edit(household.shared); });
}

void Profile::changeHousehold(HouseholdEdit edit) {
    edit(household_);
    unsaved_.push_back(std::move(edit));
    saveSoon();
    emit changed();
}

bool Profile::flush() {
    if (!unsaved_.empty())
        saveSoon();
    saves_.wait();
    return !saves_.failing();
}

bool Profile::hasOnDisk(const QString& key) const {
    return valuesIfWhole(path_).value_or(ProfileValues()).contains(key);
}

// The save starts on the next turn of the event loop, so that all the changes of one event share it.
void Profile::saveSoon() {
    if (!std::exchange(saving_, true))
        saves_.post([this] { startSave(); });
}

void Profile::startSave() {
    saves_.add(
        [&file = file_, edits = unsaved_] {
            ProfileFile::Result result = file.rewrite([&edits](ProfileValues& values) {
                Household household = Household::of(values);
                for (const HouseholdEdit& edit : edits)
                    edit(household);
                values = household.values();
            });
            // Free a large map here, if the GUI thread has no use for it.
            if (!result.changedElsewhere)
                result.values.clear();
            return result;
        },
        [this, edits = unsaved_.size()](const ProfileFile::Result& result) { finishSave(edits, result); });
}

void Profile::finishSave(std::size_t edits, const ProfileFile::Result& result) {
    const bool moreCame = unsaved_.size() > edits;
    if (result.saved)
        unsaved_.erase(unsaved_.begin(), unsaved_.begin() + static_cast<std::ptrdiff_t>(edits));
    saving_ = false;
    if (moreCame)
        saveSoon();

    const bool adopted = result.saved && result.changedElsewhere;
    if (adopted) {
        household_ = Household::of(result.values);
        for (const HouseholdEdit& edit : unsaved_)
            edit(household_);
    }
    if (result.damage)
        damage_ = result.damage;
    if (adopted || result.damage)
        emit changed();
    saves_.report(this, result.saved);
    if (unsaved_.empty())
        for (const std::function<void()>& call : std::exchange(afterSave_, {}))
            call();
}

} // namespace petka
