#include "games/bubbles/model/contest/contest.h"

#include "games/bubbles/model/data_files.h"

namespace petka::bubbles {
namespace {

constexpr int kLongestWaveSteps = stepsInSeconds(12);
constexpr int kStepsAfterWave = stepsInMs(700);
constexpr int kStepsBetweenGifts = stepsInSeconds(9);
/// A gift falls this share of the way from the player who trails to the one who leads.
constexpr Fixed kGiftShare = Fixed::ratio(2, 5);

std::vector<std::shared_ptr<const Plan>> readTowns() {
    std::vector<std::shared_ptr<const Plan>> plans;
    plans.reserve(kContestFiles.size());
    for (const std::string_view file : kContestFiles)
        plans.push_back(std::make_shared<const Plan>(readPlan(file)));
    return plans;
}

} // namespace

Contest::Contest(Plans plans, Seed seed)
    : plans_(std::move(plans)), random_(seed), match_(static_cast<int>(plans_.size())),
      court_(plans_.front(), seed), town_(random_.below(match_.games())) {
    beginGame();
}

Contest::Contest(Seed seed, bool againstComputer) : Contest(readTowns(), seed) {
    if (againstComputer)
        rival_.emplace(~seed, Seat::Second);
}

Contest::Contest(Plan plan, Seed seed)
    : Contest(Plans{std::make_shared<const Plan>(std::move(plan))}, seed) {}

// The computer has no aids.
void Contest::setAids(const SeatAids& aids) {
    aids_ = {aids[0], rival_ ? Aids() : aids[1]};
    court_.setAids(aids_);
}

void Contest::beginGame() {
    town_ = (town_ + 1) % match_.games();
    court_ = Court(plans_[town_], random_.next());
    court_.setAids(aids_);
    match_.beginGame();
    const Plan& plan = court_.plan();
    stepsLeft_ = plan.conditions.measure ? plan.conditions.limitSteps() : stepsInSeconds(plan.seconds);
    waves_ = 0;
    launchWave();
}

void Contest::launchWave() {
    const std::vector<TourWave>& waves = court_.plan().waves;
    court_.launch(waves[waves_++ % waves.size()]);
    stepsToWave_ = kLongestWaveSteps;
    waveWon_ = false;
}

Events Contest::step(const Input& input) {
    if (match_.over())
        return {};
    ++steps_;
    if (inBreak()) {
        if (--breakSteps_ > 0)
            return {};
        beginGame();
        return {{Event::Kind::NextGame}};
    }
    Events events = court_.step(
        rival_ ? Input(input[Seat::First], rival_->decide(court_, match_.skillOfComputer())) : input);
    judgeWave(events);
    for (const Event& event : events)
        match_.add(event.seat, event.amount);
    if (--stepsToWave_ == 0)
        launchWave();
    if (court_.steps() % kStepsBetweenGifts == 0)
        dropGift();
    if (--stepsLeft_ == 0)
        endGame(events);
    else if (!court_.plan().conditions.measure && stepsLeft_ <= kLowStageSteps &&
             stepsLeft_ % kStepsPerSecond == 0)
        events.push_back({Event::Kind::LowSecond});
    return events;
}

// Only a pop wins a wave, so a player whose last balloons the other has blown up gains nothing.
void Contest::judgeWave(Events& events) {
    const auto isClear = [this](Seat seat) {
        return std::ranges::count(court_.air().balloons, seat, &TourBalloon::owner) == 0;
    };
    const auto last = std::ranges::find_if(
        events, [&](const Event& event) { return event.kind == Event::Kind::Popped && isClear(event.seat); });
    if (waveWon_ || last == events.end())
        return;
    events.push_back(
        {.kind = Event::Kind::WaveWon, .at = last->at, .amount = kPointsPerWave, .seat = last->seat});
    waveWon_ = true;
    stepsToWave_ = kStepsAfterWave;
}

void Contest::dropGift() {
    const std::vector<Gift::Kind>& gifts = court_.plan().gifts;
    if (gifts.empty())
        return;
    const Seat leader = match_.leader().value_or(Seat::First);
    const Fixed from = court_.traveller(otherSeat(leader)).man.x;
    const Fixed between =
        from + (court_.traveller(leader).man.x - from) * (match_.leader() ? kGiftShare : Fixed::ratio(1, 2));
    const Fixed x = court_.plan().ground.nearestTo(between + random_.between(-90, 90));
    court_.drop({gifts[(court_.steps() / kStepsBetweenGifts - 1) % gifts.size()], {x, 2 * kCellUnits}});
}

void Contest::endGame(Events& events) {
    match_.endGame();
    const Seat winner = (match_.over() ? match_.winner() : match_.leader()).value_or(Seat::First);
    Event event{.kind = Event::Kind::GameOver, .at = court_.traveller(winner).shoulder(), .seat = winner};
    if (match_.over())
        event.kind = status().outcome == Outcome::Won ? Event::Kind::Won : Event::Kind::Lost;
    else
        breakSteps_ = Match::kBreakSteps;
    events.push_back(event);
}

Result Contest::result() const {
    return match_.result(steps_, isAgainstComputer());
}

void Contest::fields(Fields saved) {
    random_.fields(saved["random"]);
    match_.fields(saved["match"]);
    saved["town"].number(town_, 0, match_.games() - 1);
    if (saved.loading())
        court_.replan(plans_[town_]);
    court_.fields(saved["court"]);
    if (rival_)
        rival_->fields(saved["rival"]);
    saved["steps"].number(steps_, 0, kMostSteps);
    saved["breakSteps"].number(breakSteps_, 0, Match::kBreakSteps);
    saved["stepsLeft"].number(stepsLeft_, inBreak() || match_.over() ? 0 : 1, kMostSteps);
    saved["waves"].number(waves_, 1, kMostPoints);
    saved["stepsToWave"].number(stepsToWave_, 1, kLongestWaveSteps);
    saved["waveWon"].flag(waveWon_);
}

} // namespace petka::bubbles
