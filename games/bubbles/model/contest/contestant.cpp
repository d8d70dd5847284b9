#include "games/bubbles/model/contest/contestant.h"

namespace petka::bubbles {
namespace {

/// The share of throws, in percent, that are meant to spoil a balloon of the other player.
constexpr int kSpoilPercent = 15;
constexpr Fixed kWaryUnits = 85;

/// Returns where a dart from `shoulder` would meet the balloon.
Vec meetingPoint(TourBalloon balloon, Vec shoulder, const Terrain& terrain) {
    constexpr int kStride = 8;
    for (int steps = 0; travel(kTourDartUnitsPerSecond, steps) < distance(shoulder, balloon.centre);
         steps += kStride)
        balloon.advance(terrain, kStride);
    return balloon.centre;
}

} // namespace

SeatInput Contestant::decide(const Court& court, const human::Skill& skill) {
    const Traveller& self = court.traveller(seat_);
    if (--stepsToThink_ <= 0) {
        stepsToThink_ = skill.reactionSteps;
        goalX_ = goal(court);
    }
    SeatInput input;
    if (const Fixed way = goalX_ - self.man.x; abs(way) > 4)
        input.held.add(way < 0 ? Button::Left : Button::Right);
    waitSteps_ = std::max(0, waitSteps_ - 1);
    if (waitSteps_ > 0)
        return input;
    const auto target = std::ranges::find(court.air().balloons, target_, &TourBalloon::number);
    if (target == court.air().balloons.end()) {
        chooseTarget(court, skill);
        return input;
    }
    const Vec aim = meetingPoint(*target, self.shoulder(), court.air().terrain) + error_;
    pointer_ = toward(pointer_, aim, travel(skill.pointerUnitsPerSecond));
    input.path = {pointer_};
    if (pointer_ == aim && target->present() && court.canThrow(seat_)) {
        input.click = pointer_;
        chooseTarget(court, skill);
    }
    return input;
}

// The balloon that a dart has just been thrown at is left out. A bomb is worth the balloons that it would
// score.
void Contestant::chooseTarget(const Court& court, const human::Skill& skill) {
    const std::vector<TourBalloon>& balloons = court.air().balloons;
    const bool spoils = random_.chance(kSpoilPercent);
    const auto worthOf = [&](const TourBalloon& balloon) -> Fixed {
        if (balloon.number == target_ || balloon.lit() || !balloon.isTarget())
            return -10;
        const Fixed nearness = 1 - distance(balloon.centre, pointer_) / kTourAir.right;
        if (balloon.kind == Kind::Bomb)
            return nearness + static_cast<int>(std::ranges::count_if(balloons, [&](const TourBalloon& other) {
                       return other.owner == seat_ && within(other.centre, balloon.centre, kBlastUnits);
                   }));
        if (balloon.owner == otherSeat(seat_))
            return nearness + (spoils && balloon.kind == Kind::Plain ? 2 : -2);
        return nearness + (balloon.owner ? 1 : 0);
    };
    const auto best = std::ranges::max_element(balloons, {}, worthOf);
    target_ = best == balloons.end() ? 0 : best->number;
    error_ = random_.pointInDisc(skill.aimSpreadUnits);
    waitSteps_ = std::max(skill.reactionSteps, skill.clickSteps);
}

Fixed Contestant::goal(const Court& court) const {
    const Air& air = court.air();
    const Fixed x = court.traveller(seat_).man.x;
    for (const TourBalloon& balloon : air.balloons) {
        const Fixed soon = balloon.centre.x + balloon.velocity.x / 2;
        if (balloon.hurts() && balloon.velocity.y > 0 && abs(soon - x) < kWaryUnits)
            return soon + (x < soon ? -2 : 2) * kWaryUnits;
    }
    if (!air.gifts.empty())
        return air.gifts.front().centre.x;
    const auto target = std::ranges::find(air.balloons, target_, &TourBalloon::number);
    return target == air.balloons.end()
               ? x
               : std::clamp(x, target->centre.x - 2 * kWaryUnits, target->centre.x + 2 * kWaryUnits);
}

void Contestant::fields(Fields saved) {
    random_.fields(saved["random"]);
    saved["pointer"].point(pointer_);
    saved["error"].point(error_);
    saved["goalX"].number(goalX_, -Fields::kFarthest, Fields::kFarthest);
    saved["target"].number(target_, 0, kMostPoints);
    saved["waitSteps"].number(waitSteps_, 0, stepsInSeconds(5));
    saved["stepsToThink"].number(stepsToThink_, 0, stepsInSeconds(5));
}

} // namespace petka::bubbles
