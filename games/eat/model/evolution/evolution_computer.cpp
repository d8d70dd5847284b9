#include "games/eat/model/evolution/evolution_computer.h"

namespace petka::eat {

SeatInput EvolutionComputer::decide(const Evolution& run) {
    if (run.phase() != Evolution::Phase::Growing && run.phase() != Evolution::Phase::Fighting) {
        pilot_.reset();
        return run.phase() == Evolution::Phase::Choosing ? choose(run) : SeatInput();
    }
    wanted_.reset();
    if (!pilot_)
        pilot_.emplace(random_.next(), skill_);
    return pilot_->decide(run.world());
}

// It takes as long as a person who glances at three cards.
SeatInput EvolutionComputer::choose(const Evolution& run) {
    constexpr int kReadingSteps = stepsInMs(1500);
    constexpr int kPointingSteps = stepsInMs(700);
    if (!wanted_) {
        wanted_ = random_.below(Evolution::kOffered);
        for (int index = 0; index < Evolution::kOffered; ++index)
            if (run.world().ball().body.combinationWith(run.offer()[index]))
                wanted_ = index;
    }
    if (run.stepsInPhase() < kReadingSteps)
        return {};
    SeatInput input{.path = {Evolution::cardOf(*wanted_).centre()}};
    if (run.stepsInPhase() >= kReadingSteps + kPointingSteps)
        input.click = input.path.back();
    return input;
}

} // namespace petka::eat
