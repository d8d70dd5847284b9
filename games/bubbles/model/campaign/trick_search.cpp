#include "games/bubbles/model/campaign/trick_search.h"

#include "games/bubbles/model/campaign/aiming.h"

namespace petka::bubbles {
namespace {

constexpr int kPositions = 4;
constexpr int kDegreesApart = 2;
constexpr int kFlattestDegrees = 24;
constexpr int kDirections = (180 - 2 * kFlattestDegrees) / kDegreesApart + 1;

/// Rates the targets and obstacles that remain, and the lives lost. Lower is better.
int whatIsLeft(const Court& court) {
    int left = 40 * court.tally()[Count::Hits] + static_cast<int>(court.air().terrain.obstacles.size());
    for (const TourBalloon& balloon : court.air().balloons)
        if (balloon.isTarget())
            left += balloon.kind == Kind::Armoured ? 6 : 4;
    return left;
}

} // namespace

TrickSearch::Choice TrickSearch::choiceNumbered(std::size_t number) const {
    const Ground& ground = court_.plan().ground;
    const int index = static_cast<int>(number / kDirections);
    return {ground.nearestTo(ground.path.left +
                             (ground.path.right - ground.path.left) * (offset_ + index) / kPositions),
            kFlattestDegrees + kDegreesApart * static_cast<int>(number % kDirections)};
}

int TrickSearch::worthOf(const Choice& choice) const {
    Court imagined = court_;
    imagined.place(seat_, choice.x);
    imagined.playOut(seat_, clickToward(imagined.traveller(seat_).shoulder(), choice.degreesFromLeft));
    return whatIsLeft(court_) - whatIsLeft(imagined);
}

std::optional<TrickSearch::Choice> TrickSearch::tryNext() {
    if (worths_.size() < std::size_t{kPositions} * kDirections) {
        worths_.push_back(worthOf(choiceNumbered(worths_.size())));
        return {};
    }
    // Aim is never exact, so a direction scores higher if the directions beside it are good too.
    std::size_t best = 0;
    int bestWorth = 0;
    for (std::size_t number = 0; number < worths_.size(); ++number) {
        if (number % kDirections < 2 || number % kDirections >= kDirections - 2)
            continue;
        const int worth = 4 * worths_[number] + 3 * (worths_[number - 1] + worths_[number + 1]) +
                          worths_[number - 2] + worths_[number + 2];
        if (best == 0 || worth > bestWorth) {
            best = number;
            bestWorth = worth;
        }
    }
    return choiceNumbered(best);
}

} // namespace petka::bubbles
