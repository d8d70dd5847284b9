#include "games/bubbles/model/tricks/tricks.h"

#include "games/bubbles/model/campaign/aiming.h"

#include <utility>

namespace petka::bubbles {
namespace {

constexpr int kTrickPauseSteps = stepsInMs(1400);

std::shared_ptr<const Plan> planOf(const Trick& trick) {
    return std::make_shared<const Plan>(readPlan(trick.text));
}

} // namespace

Tricks::Tricks(Seed seed)
    : seed_(seed), trick_(std::make_shared<const Trick>(makeTrick(seed, 0))), plan_(planOf(*trick_)),
      court_(plan_, seed) {
    setUp();
}

void Tricks::setUp() {
    court_.replan(plan_);
    court_.launch(plan_->waves.front());
    chainPoints_ = 0;
}

// The aid Sturdy fills the purse here, so the court's one dart has to stay one.
void Tricks::setAids(const SeatAids& aids) {
    aids_ = aids;
    SeatAids ofCourt = aids;
    ofCourt[0].sturdy = ofCourt[1].sturdy = 0;
    court_.setAids(ofCourt);
}

int Tricks::darts() const {
    const Aids shared = court_.seats().size() == 1 ? aids_[0] : aids_[0].joinedWith(aids_[1]);
    return std::max(0, kPurse + 2 * shared.extraLives() - spent_);
}

Events Tricks::step(const Input& input) {
    if (status_.over())
        return {};
    ++status_.steps;
    if (phase_ == Phase::Playing)
        return play(input);
    if (phase_ == Phase::Showing)
        return show();
    Events events;
    if (--pauseSteps_ <= 0)
        moveOn(events);
    return events;
}

Events Tricks::play(const Input& input) {
    Events events;
    const bool asked = std::ranges::any_of(court_.seats(),
                                           [&](Seat seat) { return input[seat].pressed.has(kGiveUpButton); });
    if (canGiveUp() && (asked || darts() == 0)) {
        giveUp(events);
        return events;
    }
    events = court_.step(input);
    for (Event& event : events) {
        chainPoints_ += std::exchange(event.amount, 0);
        if (event.kind == Event::Kind::Shot) {
            ++throws_;
            ++spent_;
        }
    }
    // Nobody can lose a life here, so nobody is hurt.
    std::erase_if(events, [](const Event& event) { return event.kind == Event::Kind::Hurt; });
    if (court_.tally()[Count::Darts] > 0)
        judgeThrow(events);
    return events;
}

void Tricks::judgeThrow(Events& events) {
    if (court_.air().targets() > 0 || court_.tally()[Count::Hearts] > 0) {
        if (court_.air().settled()) {
            events.push_back({.kind = Event::Kind::Retried, .combo = court_.air().targets()});
            setUp();
        }
        return;
    }
    const bool perfect = throws_ == 1;
    const int points = chainPoints_ + kPointsPerTrick * (perfect ? 2 : 1);
    status_.score += points;
    spent_ -= perfect ? 1 : 0;
    endings_.push_back(perfect ? Ending::Perfect : Ending::Solved);
    events.push_back({.kind = Event::Kind::Solved, .amount = points});
    phase_ = Phase::Solved;
    pauseSteps_ = kTrickPauseSteps;
    if (std::ssize(endings_) == kTricksPerRound)
        moveOn(events);
}

void Tricks::giveUp(Events& events) {
    spent_ += kDartsToGiveUp;
    endings_.push_back(Ending::GivenUp);
    phase_ = Phase::Showing;
    court_.giveTurn(Seat::First);
    events.push_back({Event::Kind::GivenUp});
}

Events Tricks::show() {
    const Traveller& thrower = court_.traveller();
    const Fixed way = solution().x - thrower.man.x;
    const Vec aim = clickToward(thrower.shoulder(), solution().degreesFromLeft);
    SeatInput input{.move = {std::clamp<Fixed>(way, -1, 1), 0}, .path = {aim}};
    if (abs(way) < 1 && court_.canThrow())
        input.click = aim;
    Events events = court_.step(input);
    for (Event& event : events)
        event.amount = 0;
    if (court_.tally()[Count::Darts] > 0 && (court_.air().settled() || court_.air().targets() == 0)) {
        phase_ = Phase::Shown;
        pauseSteps_ = kTrickPauseSteps;
    }
    return events;
}

// The darts that an aid has added earn no points.
void Tricks::moveOn(Events& events) {
    const bool last = std::ssize(endings_) == kTricksPerRound;
    if (last || darts() == 0) {
        const bool won = last && (darts() > 0 || phase_ == Phase::Solved);
        status_.outcome = won ? Outcome::Won : Outcome::Lost;
        status_.score += won ? kPointsPerDartLeft * std::max(0, kPurse - spent_) : 0;
        events.push_back({won ? Event::Kind::Won : Event::Kind::Lost});
        return;
    }
    phase_ = Phase::Playing;
    throws_ = pauseSteps_ = 0;
    trick_ = std::make_shared<const Trick>(makeTrick(seed_, index()));
    plan_ = planOf(*trick_);
    setUp();
    events.push_back({Event::Kind::NextTrick});
}

Result Tricks::result() const {
    const auto count = [this](Ending ending) {
        return static_cast<int>(std::ranges::count(endings_, ending));
    };
    return Result::ofOneSide(status_, {{"solved", count(Ending::Perfect) + count(Ending::Solved)},
                                       {"perfect", count(Ending::Perfect)}});
}

// The trick shot is saved as text, so that a round goes on alike after the maker has changed.
void Tricks::fields(Fields saved) {
    Trick trick = *trick_;
    trick.fields(saved["trick"]);
    if (saved.loading()) {
        trick_ = std::make_shared<const Trick>(trick);
        try {
            plan_ = planOf(trick);
        } catch (const StageError&) {
            throw ImpossibleState("trick");
        }
        saved.require(plan_->trickDarts == 1 && plan_->ground.nearestTo(solution().x) == solution().x);
        court_.replan(plan_);
    }
    saved["seed"].bits(seed_);
    court_.fields(saved["court"]);
    status_.fields(saved["status"]);
    saved["phase"].choice(phase_, {"playing", "solved", "showing", "shown"});
    saved["endings"].list(endings_, kTricksPerRound, [](Ending& ending, Fields each) {
        each.choice(ending, {"perfect", "solved", "givenUp"});
    });
    saved["spent"].number(spent_, 0, 1000);
    saved["throws"].number(throws_, 0, 1000);
    saved["chainPoints"].number(chainPoints_, 0, kMostPoints);
    saved["pauseSteps"].number(pauseSteps_, 0, kTrickPauseSteps);
    saved.require(index() >= 0 && index() < kTricksPerRound);
}

} // namespace petka::bubbles
