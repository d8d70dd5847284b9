// A folder is slow and tough, and papers fall out of it. Defeat it from afar.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::folder {
namespace {

// The papers come out on the far side, and so never on top of the player.
void spill(const Enemy& folder, Fight& fight) {
    const Vec away = withLength(folder.centre - fight.targetFrom(folder.centre), folder.breed.radiusUnits);
    for (const int side : {-1, 0, 1}) {
        const Vec wanted = folder.centre + away + across(away) * side * 3 / 2;
        Enemy sheet = makeMinion(folder, paper::kKind, freeSpotToward(wanted, folder.centre, fight), fight);
        sheet.breed.points = folder.breed.points == 0 ? 0 : paper::kKind.breed.points;
        fight.add(sheet);
    }
}

} // namespace

constexpr Kind kKind{.id = "folder",
                     .letter = 'f',
                     .breed = {42, 85, 60, 40, 20},
                     .act = chase,
                     .touch = Kind::Touch::Spent,
                     .defeated = spill};

} // namespace petka::adventures::folder
