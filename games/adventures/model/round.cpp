#include "games/adventures/model/round.h"

#include "games/adventures/model/enemies/kinds.h"

#include <algorithm>
#include <utility>

namespace petka::adventures {
namespace {

/// The campus has no wall at its top: the road goes on, and enemies come along it.
constexpr Fixed kRoadBeyondUnits = 200;

bool isOfOriginalModes(const Kind& kind) {
    const std::array kinds{&book::kKind, &paper::kKind, &pen::kKind, &folder::kKind, &screen::kKind};
    return std::ranges::count(kinds, &kind) > 0;
}

} // namespace

Checkpoint Checkpoint::of(const Setup& setup) {
    return {setup.option("level", 0, 0, kExamLevel),
            setup.option("health", kPlayer.health, 1, kPlayer.health),
            setup.option("points", 0, 0, kMostPoints / 2), setup.option("steps", 0, 0, kMostSteps / 2),
            setup.option("retried", 0, 0, 1) == 1};
}

Round::Round(const Mode& mode, Seed seed, const Checkpoint& from) : mode_(mode), fight_(Terrain(), seed) {
    enter(mode.resit ? Checkpoint{.level = kExamLevel} : from);
}

void Round::enter(const Checkpoint& checkpoint) {
    checkpoint_ = checkpoint;
    status_.score = checkpoint.points;
    status_.steps = checkpoint.steps;
    fight_.players = {{.centre = level().start, .health = checkpoint.health}};
    fight_.clearEnemies();
    fight_.bullets.clear();
    fight_.coffees.clear();
    viewTop_ = level().heightUnits - kViewUnits.y;
    beginWave();
}

void Round::setScene() {
    Box floor = level().floor;
    floor.top = floor.top == 0 ? -kRoadBeyondUnits : floor.top;
    fight_.terrain = Terrain(floor);
    const Wave wave = currentWave();
    fight_.scaling = {mode_.speedPercent * wave.speedPercent / 100, wave.healthPercent, mode_.damagePercent,
                      mode_.coffeeChancePercent};
}

Box Round::room() const {
    const Box floor = level().floor.grown(-kPlayer.radiusUnits);
    return {floor.left, std::max(floor.top, viewTop_ + kPlayer.radiusUnits), floor.right,
            std::min(floor.bottom, view().bottom - kBottomMarginUnits)};
}

Fixed Round::scrollDanger() const {
    return viewTop_ == 0 ? Fixed(0)
                         : std::clamp<Fixed>(1 - (view().bottom - player().centre.y) / kWarningUnits, 0, 1);
}

Events Round::step(const Input& input) {
    if (status_.over())
        return {};
    ++status_.steps;
    ++levelSteps_;
    const bool wasOpen = exitOpen();
    if (!fight_.sharedAids().noHurry || view().bottom - player().centre.y > kWarningUnits + 1)
        viewTop_ = std::max<Fixed>(0, viewTop_ - travel(kScrollUnitsPerSecond));
    fight_.arena = view();
    if (mode_.resit)
        fight_.updateSecondPlayer(input[Seat::Second]);
    for (std::size_t index = 0; index < fight_.players.size(); ++index)
        fight_.movePlayer(index, input.seats[index], view(), {room()});
    spawn();
    fight_.advance();
    if (mode_.resit)
        goOnWithResit();
    status_.score += pointsIn(fight_.events);
    if (exitOpen() && !wasOpen)
        fight_.report(Event::Kind::ExitOpened);
    conclude();
    return std::exchange(fight_.events, {});
}

void Round::conclude() {
    if (!mode_.resit && checkpoint_.level == kExamLevel && fight_.boss() == nullptr) {
        status_.outcome = Outcome::Won;
        fight_.report(Event::Kind::Won, player().centre);
    } else if (!fight_.anyoneStands() || player().centre.y > view().bottom) {
        status_.outcome = Outcome::Lost;
        fight_.report(Event::Kind::Lost, player().centre);
    } else if (exitOpen() && level().exit.contains(player().centre)) {
        enter({checkpoint_.level + 1, player().health, status_.score, status_.steps, checkpoint_.retried});
        fight_.report(Event::Kind::Entered);
    }
}

void Gift::fields(Fields saved) {
    saved["centre"].point(centre);
    saved["upgrade"].choice(upgrade, {"spread", "pierce", "rapid", "speed", "power", "shield", "rest"});
}

// The first level needs no second chance: Play Again starts from the same point, and is ranked.
Result Round::result() const {
    Result result = Result::ofOneSide(status_);
    if (checkpoint_.retried)
        result.sides[0].entry.reset();
    if (status_.outcome == Outcome::Lost && !mode_.resit && checkpoint_.level > 0)
        result.secondChance = {.options = {{"level", checkpoint_.level},
                                           {"points", checkpoint_.points},
                                           {"steps", checkpoint_.steps},
                                           {"retried", 1}}};
    return result;
}

void Round::fields(Fields saved) {
    status_.fields(saved["status"]);
    const Fields start = saved["levelStart"];
    start["level"].number(checkpoint_.level, mode_.resit ? kExamLevel : 0, kExamLevel);
    start["health"].number(checkpoint_.health, 1, kPlayer.health);
    start["points"].number(checkpoint_.points, 0, status_.score);
    start["steps"].number(checkpoint_.steps, 0, status_.steps);
    start["retried"].flag(checkpoint_.retried);
    saved["wave"].number(waveNumber_, 1, kLastWave);
    saved["viewTop"].number(viewTop_, 0, level().heightUnits - kViewUnits.y);
    saved["levelSteps"].number(levelSteps_, 0, status_.steps);
    saved["enemiesToCome"].number(enemiesToCome_, 0, 2 * kLastWave);
    saved["stepsToSpawn"].number(stepsToSpawn_, 0, stepsInSeconds(60));
    saved["gifts"].list(gifts_, kUpgradesOffered);
    setScene();
    fight_.fields(saved);
    saved.require((status_.over() || fight_.anyoneStands()) && !fight_.ward && fight_.hazards.empty());
    saved.require(std::ranges::all_of(fight_.enemies,
                                      [](const Enemy& enemy) { return isOfOriginalModes(*enemy.kind); }));
    saved.require(mode_.resit || status_.over() ||
                  (fight_.boss() != nullptr) == (checkpoint_.level == kExamLevel));
}

} // namespace petka::adventures
