#include "common/replay/playback.h"

namespace petka {

Playback::Playback(const Rules& rules, SharedReplay replay)
    : rules_(&rules), replay_(std::move(replay)),
      exact_(replay_->header.simulation == rules.facts.simulation) {
    for (int start = 0; const ReplayPart& part : replay_->parts)
        starts_.push_back(std::exchange(start, start + part.steps));
    load(savedRoundOf(replay_->parts.front()));
    beginPart(0);
}

void Playback::load(const SavedRound& saved) {
    Setup setup = saved.setup;
    const Rules::Mode* mode = rules_->storedMode(setup.mode);
    const bool known = mode != nullptr && (mode->stage != nullptr) == (setup.stage != nullptr);
    if (!known && !setup.stage)
        throw BadReplay(BadReplay::Fault::Impossible);
    setup.mode = known ? mode->id : kOwnStage;
    setup.simulatedPartner = replay_->header.simulatedPartner;
    try {
        std::shared_ptr<AnyRound> round = rules_->start(setup);
        round->result(); // looks up the counts that a stage's header names
        round_ = std::move(round);
    } catch (const std::runtime_error&) { // ImpossibleState or StageError
        throw BadReplay(BadReplay::Fault::Impossible);
    }
    setup_ = std::move(setup);
}

void Playback::beginPart(std::size_t index) {
    const ReplayPart& part = replay_->parts[index];
    inputs_ = InputLogReader(part.steps > 0 ? unpacked(part.inputs).toStdString() : "");
    part_ = index;
    position_ = starts_[index];
}

bool Playback::step() {
    if (atEnd())
        return true;
    try {
        const Input* next = inputs_.next();
        input_ = next != nullptr ? *next : throw BadInputLog("the log is too short");
    } catch (const BadInputLog&) {
        throw BadReplay(BadReplay::Fault::Damaged);
    }
    round_->step(input_);
    if (++position_ < starts_[part_ + 1])
        return true;
    const ReplayPart& next = replay_->parts[part_ + 1];
    const SavedRound saved = savedRoundOf(next);
    const bool arrived = saved.setup.state == round_->state();
    exact_ = exact_ && (arrived || !next.follows);
    if (!arrived)
        load(saved);
    beginPart(part_ + 1);
    return arrived;
}

void Playback::seek(int target) {
    target = std::clamp(target, 0, length());
    const auto part =
        static_cast<std::size_t>(std::ranges::upper_bound(starts_, target) - starts_.begin() - 1);
    if (part != part_ || target < position_) {
        load(savedRoundOf(replay_->parts[part]));
        beginPart(part);
        input_ = {};
    }
    while (position_ < target)
        step();
}

} // namespace petka
