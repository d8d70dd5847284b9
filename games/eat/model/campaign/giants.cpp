// Each giant hunts the ball in its own way, until the ball has outgrown it.
#include "games/eat/model/campaign/mind.h"

namespace petka::eat {
namespace {

constexpr int kPikeChargesInARow = 3;
constexpr int kInhalePercent = 88;
constexpr int kBlackHolePullPercent = 38;

} // namespace

Fixed pullReachOf(const Creature& giant) {
    if (giant.species == Species::Whale)
        return giant.size * 11 / 2;
    return giant.species == Species::BlackHole ? giant.size * 7 / 2 : 0;
}

Vec pullOf(const Creature& giant, Vec centre, Fixed radius) {
    const bool inhales = giant.species == Species::Whale && giant.mood == Mood::Striking;
    if ((!inhales && giant.species != Species::BlackHole) || !giant.solid() || radius >= giant.size ||
        !within(centre, giant.centre, pullReachOf(giant)))
        return {};
    return withLength(giant.centre - centre,
                      topSpeedOf(radius) * (inhales ? kInhalePercent : kBlackHolePullPercent) / 100);
}

void Mind::thinkAsGiant() {
    const std::optional<Sighting>& ball = senses_.ball;
    if (ball && ball->radius >= self_.size) {
        self_.aim = {};
        if (!flee(ball, 3000, 900))
            wander();
    } else if (self_.species == Species::Amoeba) {
        ooze();
    } else if (self_.species == Species::Pike) {
        ambush();
    } else if (self_.species == Species::Whale) {
        inhale();
    } else {
        loom();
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
    self_.desired = hurryToward(ball->centre, *ball);
    if (self_.bumped)
        self_.desired = turned(self_.desired, 50);
    return self_.moodTicks == 0 && ball->gap < travel(topSpeedOf(ball->radius), stepsInMs(rangeMs));
}

// The amoeba is slow, but throws out an arm, which reaches over rocks and into shelters.
void Mind::ooze() {
    if (!followThrough(Creature::kReachTicks, 300, false) && closeIn(2800, 1300))
        takeAim(senses_.ball, 1600);
}

// The pike charges three times in a row and then rests. Hitting a rock makes it rest at once.
void Mind::ambush() {
    if (self_.mood == Mood::Striking && self_.bumped)
        self_.strikes = kPikeChargesInARow;
    const bool again = self_.strikes < kPikeChargesInARow;
    if (followThrough(ticksInMs(650), again ? 100 : 3000)) {
        self_.strikes = self_.mood == Mood::Resting && !again ? 0 : self_.strikes;
    } else if (closeIn(self_.strikes == 0 ? 1500 : 0, 1500)) {
        takeAim(senses_.ball, 2300);
        ++self_.strikes;
    }
}

// The whale sucks in all that is smaller around it, the ball's food included.
void Mind::inhale() {
    if (followThrough(ticksInMs(2200), 900, false) || !closeIn(3000, 900))
        return;
    self_.setMood(Mood::Warning, ticksInMs(1000));
    self_.desired = withLength(self_.desired, 1);
}

// The black hole always pulls. Now and then it vanishes, and forms again in the ball's way.
void Mind::loom() {
    if (!closeIn(8000, 60'000) || !senses_.ball)
        return;
    const Sighting& ball = *senses_.ball;
    const Vec ahead = ball.velocity == Vec{} ? Vec{1, 0} : ball.velocity;
    self_.centre =
        ball.centre + withLength(ahead, self_.size + ball.radius + topSpeedOf(ball.radius) * 9 / 10);
    self_.velocity = {};
    self_.birthTicks = ticksInMs(1100);
    self_.setMood(Mood::Warning, 0);
}

} // namespace petka::eat
