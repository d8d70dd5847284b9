#include "common/input/pad_reader.h"

#include "common/text/modules.h"

#include <QLibrary>

#include <span>

namespace petka {
namespace {

using namespace std::chrono_literals;

constexpr auto kPollInUse = 8ms;
/// The poll interval while there is no pad, or the window has no focus.
constexpr auto kPollAtRest = 1s;

} // namespace

void PadReader::open(const QString& mappingsFile) {
    const auto openPads = reinterpret_cast<OpenPads>(QLibrary::resolve(modulePath("pads"), "petkaOpenPads"));
    driver_.reset(openPads != nullptr ? openPads(mappingsFile.toStdString()) : nullptr);
    timer_.callOnTimeout(this, &PadReader::poll);
}

void PadReader::setFocused(bool focused) {
    if (!driver_)
        return;
    // What was pressed before the focus came is meant for another program.
    poll();
    focused_ = focused;
    if (!focused)
        driver_->stopRumbling();
    emit changed(reported_);
    poll();
}

void PadReader::poll() {
    if (!driver_)
        return;
    const std::vector<PadDriver::State> states = driver_->read();
    for (const PadDriver::State& state : std::span(states).last(focused_ ? states.size() : 1))
        if (std::exchange(reported_, state) != state)
            emit changed(state);
    if (const std::chrono::milliseconds wanted =
            focused_ && !reported_.pads.empty() ? kPollInUse : kPollAtRest;
        !timer_.isActive() || timer_.intervalAsDuration() != wanted)
        timer_.start(wanted);
}

void PadReader::rumble(int id) {
    if (driver_ && focused_)
        driver_->rumble(id);
}

} // namespace petka
