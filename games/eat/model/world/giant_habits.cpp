// How each giant attacks, and how it lays itself open.
#include "games/eat/model/world/giants.h"
#include "games/eat/model/world/mind.h"

namespace petka::eat {
namespace {

// These are indexed by the phase.
constexpr std::array kGiantWarningMs{1000, 900, 800};
constexpr std::array kLimpArmMs{2800, 2400, 2100};
constexpr std::array kDazedPikeMs{3600, 3100, 2700};
constexpr std::array kPikeRestMs{1100, 600, 300};

} // namespace

void Mind::thinkAsGiant() {
    switch (self_.species) {
    case Species::Amoeba: ooze(); break;
    case Species::Pike: ambush(); break;
    case Species::Whale: inhale(); break;
    default: loom(); break;
    }
}

bool Mind::closeIn(int ms, int rangeMs) {
    const std::optional<Sighting>& ball = senses_.ball;
    if (!ball || resting()) {
        wander();
        return false;
    }
    if (self_.mood != Mood::Chasing)
        self_.setMood(Mood::Chasing, ticksInMs(ms));
    self_.prey = Creature::kPlayer;
    const bool inRange = ball->gap < travel(topSpeedOf(ball->radius), stepsInMs(rangeMs));
    // A giant that is out of range hurries, so that the fight has no lull.
    self_.desired = hurryToward(ball->centre, *ball) * (inRange ? 1 : 2);
    if (self_.bumped)
        self_.desired = turned(self_.desired, 50);
    return self_.moodTicks == 0 && inRange;
}

void Mind::announce(Vec aim) {
    self_.setMood(Mood::Warning, ticksInMs(kGiantWarningMs[phaseOf(self_)]));
    self_.aim = aim;
    self_.velocity = {};
    self_.desired = withLength(aim, 1);
    ++self_.strikes;
}

bool Mind::strikeIsOver() const {
    return self_.mood == Mood::Striking && self_.moodTicks == 0;
}

// The amoeba throws its arms over rocks and into shelters. They then lie limp, and the tip can be bitten off.
void Mind::ooze() {
    if (strikeIsOver()) {
        self_.daze(ticksInMs(kLimpArmMs[phaseOf(self_)]));
    } else if (!followThrough(kReachTicks, 0, false) && closeIn(1500, 1000) && senses_.ball) {
        const Vec way = senses_.ball->centre - self_.centre;
        const Vec tip = senses_.ball->centre + withLength(way, topSpeedOf(senses_.ball->radius) * 3 / 5);
        announce(senses_.world.grown(-self_.size / 2).clamp(tip) - self_.centre);
    }
}

// A charge into a stone dazes the pike. From the second phase on it does not charge at a ball behind a stone,
// and in the third its first aim is a feint.
void Mind::ambush() {
    const int phase = phaseOf(self_);
    const bool feinted =
        phase == 2 && self_.mood == Mood::Warning && self_.moodTicks == 0 && self_.strikes % 2 == 1;
    if (self_.mood == Mood::Striking && self_.bumped) {
        self_.daze(ticksInMs(kDazedPikeMs[phase]));
        return;
    }
    const bool ready = feinted || (!followThrough(ticksInMs(650), kPikeRestMs[phase]) &&
                                   closeIn(1200, 1300) && (phase == 0 || senses_.clearWay));
    if (ready && senses_.ball)
        announce(withLength(senses_.ball->centre - self_.centre,
                            self_.size + travel(topSpeedOf(senses_.ball->radius), stepsInMs(2300))));
    else if (ready)
        wander();
}

// The whale draws level with the ball, and sucks in all that is before it. A stinger in that breath wounds
// it. Where no stinger lives, the breath leaves it winded instead, so that every stage with a whale can be
// won.
void Mind::inhale() {
    if (strikeIsOver() && !senses_.stingersLive) {
        self_.daze(ticksInMs(3000));
        return;
    }
    if (followThrough(ticksInMs(breathes(self_) ? 2400 : 1100), 700, !breathes(self_)))
        return;
    const bool rested = closeIn(2000, 60'000);
    if (!senses_.ball || self_.mood != Mood::Chasing)
        return;
    const Vec way = senses_.ball->centre - self_.centre;
    if (dot(way, self_.facing) < -2 * self_.size)
        self_.facing = -self_.facing;
    const Vec slack = way - self_.facing * 4 * self_.size;
    self_.desired = toward({}, slack * 2, length(self_.desired));
    if (rested && abs(way.y) < self_.size && abs(way.x) < 5 * self_.size && dot(way, self_.facing) > 0)
        announce(self_.facing * 4 * self_.size);
}

// The black hole always pulls. With its jets it lets a star out, which orbits until it is eaten. The black
// hole then vanishes, and forms again in the ball's way.
void Mind::loom() {
    const std::optional<Sighting>& ball = senses_.ball;
    if (ball && self_.mood == Mood::Resting && self_.strikes == 0 && self_.wounds > 0 &&
        self_.moodTicks == 0) {
        const Vec ahead = withLength(ball->velocity == Vec{} ? self_.facing : ball->velocity,
                                     self_.size + ball->radius + topSpeedOf(ball->radius) * 9 / 10);
        self_.centre = senses_.world.clamp(ball->centre +
                                           (senses_.world.contains(ball->centre + ahead) ? ahead : -ahead));
        self_.velocity = {};
        self_.birthTicks = ticksInMs(1100);
        self_.menaceTicks = 0;
        self_.setMood(Mood::Calm, 0);
    } else if (!followThrough(ticksInMs(700), 200, false) &&
               closeIn(self_.strikes == 0 ? 1200 : 3200, 1500) && ball) {
        if (self_.strikes == 0)
            self_.facing = withLength(across(self_.centre - ball->centre), 1);
        announce(withLength(ball->centre - self_.centre, 8 * self_.size));
    } else if (self_.strikes > 0 && self_.mood == Mood::Chasing) {
        self_.desired = self_.desired / 3;
    }
}

} // namespace petka::eat
