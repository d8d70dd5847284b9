// A paper flutters nearer, hangs still as a warning, and darts at where the player was. Step aside.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::paper {
namespace {

constexpr int kFlutterSteps = stepsInMs(1300);
constexpr int kPoiseSteps = stepsInMs(300);
constexpr int kDartSteps = stepsInMs(600);
constexpr int kSwaySteps = stepsInMs(650);
constexpr int kDartPercent = 190;

void act(Enemy& paper, Fight& fight) {
    const int dartsFrom = kFlutterSteps + std::max(kPoiseSteps, fight.scaling.leastWarningSteps);
    const int time = (paper.age - 1) % (dartsFrom + kDartSteps);
    if (time >= dartsFrom) {
        paper.pose = Pose::Attacking;
        paper.head(paper.aim, paper.breed.unitsPerSecond * kDartPercent / 100);
        return;
    }
    paper.pose = time < kFlutterSteps ? Pose::Moving : Pose::Warning;
    paper.face(paper.centre + wayTo(fight.targetFrom(paper.centre), paper, fight));
    // A triangle wave from -2 to 2 swings the paper from side to side.
    const Fixed sway =
        Fixed::ratio(8 * std::abs(paper.age % (2 * kSwaySteps) - kSwaySteps), 2 * kSwaySteps) - 2;
    paper.head(paper.aim + across(paper.aim) * (paper.detour ? sway / 4 : sway),
               paper.pose == Pose::Moving ? paper.breed.unitsPerSecond : 0);
}

} // namespace

constexpr Kind kKind{
    .id = "paper", .letter = 'p', .breed = {26, 200, 10, 20, 10}, .act = act, .touch = Kind::Touch::Spent};

} // namespace petka::adventures::paper
