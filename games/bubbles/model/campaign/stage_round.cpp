#include "games/bubbles/model/campaign/stage_round.h"

namespace petka::bubbles {

StageRound::StageRound(Plan plan, Seed seed)
    : court_(std::make_shared<const Plan>(std::move(plan)), seed),
      lives_(court_.plan().conditions.lives(kLives)), stepsLeft_(stepsInSeconds(court_.plan().seconds)) {
    launchWave();
}

void StageRound::launchWave() {
    court_.launch(plan().waves[wave_++]);
    stepsSincePop_ = 0;
}

int StageRound::sharedLivesLost() const {
    int lost = 0;
    for (const Seat seat : kSeats)
        lost += std::max(0, court_.traveller(seat).hits - court_.aids(seat).extraLives());
    return lost;
}

// Lives that were lost stay lost, so changing the aids back and forth wins none.
void StageRound::setAids(const SeatAids& aids) {
    court_.setAids(aids);
    if (!status_.over())
        lives_ = std::max(1, plan().conditions.lives(kLives) - sharedLivesLost());
}

Events StageRound::step(const Input& input) {
    if (status_.over())
        return {};
    ++status_.steps;
    const int lostBefore = sharedLivesLost();
    Events events = court_.step(input);
    lives_ = std::max(0, lives_ - (sharedLivesLost() - lostBefore));
    stepsSincePop_ = std::min(kStrayAfterSteps, stepsSincePop_ + 1);
    for (const Event& event : events)
        count(event);
    const bool strays =
        stepsSincePop_ == kStrayAfterSteps || std::ranges::any_of(air().balloons, &TourBalloon::stray);
    if (strays && !plan().trickShot() && !air().boss && plan().waveSteps == 0)
        court_.gatherStrays();
    judge(events);
    return events;
}

void StageRound::count(const Event& event) {
    status_.score = std::min(kMostPoints, status_.score + event.amount);
    if (event.kind == Event::Kind::Popped || event.kind == Event::Kind::Splashed)
        stepsSincePop_ = 0;
    if (event.kind == Event::Kind::GiftTaken && event.gift == Gift::Kind::Time && !plan().trickShot())
        stepsLeft_ += stepsInSeconds(kGiftSeconds);
}

void StageRound::judge(Events& events) {
    const std::optional<Boss>& boss = air().boss;
    const bool done =
        boss ? boss->beaten()
             : air().targets() == 0 && plan().waveSteps == 0 && wave_ == std::ssize(plan().waves);
    stepsLeft_ -= isTimed() || stepsLeft_ > 1 ? 1 : 0;
    const bool exhausted =
        plan().trickShot() ? court_.dartsInHand() == 0 && air().settled() : stepsLeft_ == 0;
    if (lives_ > 0 && done) {
        win(events);
    } else if (lives_ == 0 || exhausted) {
        status_.outcome = Outcome::Lost;
        events.push_back({Event::Kind::Lost, court_.traveller().shoulder()});
    } else {
        followWaves(events);
        if (isTimed() && stepsLeft_ <= kLowStageSteps && stepsLeft_ % kStepsPerSecond == 0)
            events.push_back({Event::Kind::LowSecond});
    }
}

void StageRound::followWaves(Events& events) {
    if (plan().waveSteps > 0) {
        if (status_.steps % plan().waveSteps == 0) {
            wave_ %= static_cast<int>(plan().waves.size());
            launchWave();
        }
    } else if (const std::optional<Boss>& boss = air().boss;
               boss ? boss->phase() >= wave_ : air().targets() == 0) {
        launchWave();
        events.push_back({Event::Kind::NextWave});
    }
}

// The lives and darts that an aid has added earn no points.
void StageRound::win(Events& events) {
    const Tally& tally = court_.tally();
    status_.outcome = Outcome::Won;
    if (!plan().conditions.measure)
        status_.score += kPointsPerLife * std::max(1, kLives - tally[Count::Hits]) +
                         kPointsPerSecondLeft * (stepsLeft_ / kStepsPerSecond) +
                         kPointsPerDartLeft * std::max(0, plan().trickDarts - tally[Count::Darts]);
    events.push_back({Event::Kind::Won});
}

int StageRound::progressPercent() const {
    const int pops = court_.tally()[Count::Pops];
    auto left = static_cast<std::size_t>(air().targets());
    for (const TourWave& wave : std::span(plan().waves).subspan(wave_))
        left += wave.balloons.size() + wave.scattering.size();
    return 100 * pops / std::max(1, pops + static_cast<int>(left));
}

Result StageRound::result() const {
    Result result = Result::ofOneSide(status_, court_.tally().counts());
    result.counts["progress"] = progressPercent();
    result.outOfTime = status_.outcome == Outcome::Lost && lives_ > 0 && !plan().trickShot();
    return result;
}

void StageRound::fields(Fields saved) {
    status_.fields(saved["status"]);
    court_.fields(saved["court"]);
    saved["lives"].number(lives_, status_.over() ? 0 : 1, kLives);
    saved["wave"].number(wave_, 1, static_cast<int>(plan().waves.size()));
    saved["stepsLeft"].number(stepsLeft_, plan().trickShot() || status_.over() ? 0 : 1, kMostSteps);
    saved["stepsSincePop"].number(stepsSincePop_, 0, kStrayAfterSteps);
    const std::optional<Boss>& boss = air().boss;
    saved.require(status_.over() || !boss || !boss->beaten());
}

} // namespace petka::bubbles
