#include "games/adventures/model/semester/semester_computer.h"

#include <algorithm>

namespace petka::adventures {
namespace {

/// The computer player looks the offers over for this long, as a person would.
constexpr int kReadingSteps = stepsInSeconds(2);
constexpr int kWidestTaste = 40;
constexpr Vec kReadingSpot = kHallEntrance + Vec{2 * kTileUnits, -kTileUnits};

int healthMissing(const Semester& semester) {
    return kPlayer.health - std::ranges::min(semester.fight().players, {}, &Player::health).health;
}

} // namespace

SeatInput SemesterComputer::decide(const Semester& semester) {
    if (const int index = semester.order().index; std::exchange(room_, index) != index) {
        fighter_ = StageComputer(seedOfItem(seed_, index), skill_, seat_);
        stepsInHall_ = 0;
    }
    const bool fighting = semester.hall().doors.empty();
    stepsInHall_ += !fighting && kHall.contains(semester.fight().leader().centre) ? 1 : 0;
    if (semester.status().steps % human::kGlanceSteps == 0)
        fighter_.setDestination(fighting ? std::nullopt : std::optional(destination(semester)));
    return fighter_.decide(semester.room());
}

// The second player leaves the choices to the first.
Vec SemesterComputer::destination(const Semester& semester) const {
    const Hall& hall = semester.hall();
    if (stepsInHall_ < kReadingSteps ||
        (seat_ == Seat::Second && semester.fight().players.front().standing()))
        return kReadingSpot;
    const auto worth = [&](const auto& choice) { return worthOf(choice, semester); };
    const auto best = std::ranges::max_element(hall.offers, {}, worth);
    if (best != hall.offers.end() && worth(*best) > 0)
        return best->spot;
    return std::ranges::max(hall.doors, {}, worth).spot;
}

int SemesterComputer::tasteFor(std::size_t thing) const {
    return Random(seedOfItem(seed_, thing), Stream::Computer).below(kWidestTaste);
}

int SemesterComputer::worthOf(const Offer& offer, const Semester& semester) const {
    const Player& self = semester.fight().leader();
    if (!semester.canPay(offer, self) ||
        self.health - offer.health < std::min(self.health, kPlayer.health / 2))
        return 0;
    if (offer.prize == Offer::Prize::Health)
        return 2 * std::min(offer.amount, healthMissing(semester)) - offer.coins;
    if (offer.boon == nullptr)
        return 20 + tasteFor(offer.amount);
    if (offer.wrapped)
        return offer.replaced == nullptr ? 40 : 0;
    const bool completes = semester.build().completedBy(*offer.boon, offer.replaced) != nullptr;
    const auto index = std::ranges::find(allBoons(), offer.boon) - allBoons().begin();
    return (completes ? 50 : 0) + (offer.replaced == nullptr ? 30 : -kWidestTaste) + tasteFor(index);
}

int SemesterComputer::worthOf(const Door& door, const Semester& semester) const {
    const int whim =
        tasteFor(100 + 10 * static_cast<std::size_t>(room_) + static_cast<std::size_t>(door.reward));
    const int missing = healthMissing(semester);
    switch (door.marked ? door.reward : Reward::Event) {
    case Reward::Upgrade: return 45 + whim;
    case Reward::Challenge: return 55 - missing + whim;
    case Reward::Coffee: return missing * 3 / 2 + whim - 15;
    case Reward::Shop: return semester.coins() / 3 + whim;
    default: return 25 + whim;
    }
}

} // namespace petka::adventures
