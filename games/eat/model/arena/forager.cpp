#include "games/eat/model/arena/forager.h"

#include "games/eat/model/world/outlook.h"

namespace petka::eat {

SeatInput Forager::decide(const World& world, const human::Skill& skill) {
    if (stepsToNextMove_-- > 0)
        return {.move = moves_.front().steering};
    stepsToNextMove_ = skill.reactionSteps * 2 / 3;
    moves_.front() = moves_.back();
    moves_.back() = plan(world, skill);
    SeatInput input{.move = moves_.front().steering};
    if (moves_.front().dashes)
        input.tap(Button::Action);
    return input;
}

// It knows where its own ball will be by the time that the move is made.
Forager::Move Forager::plan(const World& world, const human::Skill& skill) {
    Swimmer ball = world.ball(seat_);
    for (int left = stepsToNextMove_; left > 0; left -= kStepsPerTick)
        ball.swim(moves_.front().steering, {}, false, world.grip(seat_), world.plan().terrain, kStepsPerTick);
    const Vec goal = goalOf(world, ball) + random_.pointInDisc(skill.aimSpreadUnits);
    const auto [steering, flees] = Outlook(world, 0, ball, seat_).bestWayTo(goal);
    const Swimmer& rival = world.ball(otherSeat(seat_));
    const bool pounces = rival.safeSteps == 0 && ball.size * 3 >= rival.size * 4 &&
                         within(rival.centre, ball.centre, ball.size + rival.size + 80);
    return {steering, flees || pounces};
}

Vec Forager::goalOf(const World& world, const Swimmer& ball) const {
    const Terrain& terrain = world.plan().terrain;
    Vec goal = terrain.bounds().centre() + turned({120, 0}, world.steps() / 4 % 360);
    Fixed bestRate = 0;
    const auto weigh = [&](Vec at, Fixed worth) {
        const Fixed rate = worth / (distance(at, ball.centre + ball.velocity / 4) + 50);
        if (rate > bestRate &&
            terrain.fitsAlong(ball.centre, toward(at, ball.centre, ball.size), ball.size - 3)) {
            bestRate = rate;
            goal = at;
        }
    };
    for (const Creature& food : world.habitat().creatures())
        if (food.alive && !world.threatens(food, seat_) && food.species != Species::Stinger &&
            food.species != Species::Snail)
            weigh(food.centre + food.velocity / 4,
                  food.size * food.size * (food.species == Species::Golden ? 3 : 1));
    if (const Swimmer& rival = world.ball(otherSeat(seat_)); ball.overpowers(rival) && rival.safeSteps == 0)
        weigh(rival.centre + rival.velocity / 3, 260);
    return goal;
}

void Forager::fields(Fields saved) {
    random_.fields(saved["random"]);
    saved["moves"].array(moves_, [](Move& move, Fields each) {
        each["steering"].point(move.steering, 2);
        each["dashes"].flag(move.dashes);
    });
    saved["stepsToNextMove"].number(stepsToNextMove_, 0, kStepsPerSecond);
}

} // namespace petka::eat
