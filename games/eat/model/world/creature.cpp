#include "games/eat/model/world/creature.h"

#include "common/core/status.h"
#include "games/eat/model/world/giants.h"

namespace petka::eat {

void Creature::daze(int ticks) {
    setMood(Mood::Dazed, ticks);
    velocity = {};
    desired = withLength(desired, 1);
    prey = kNoPrey;
}

std::vector<Lane> Creature::lanes() const {
    if (mood != Mood::Warning || aim == Vec{})
        return {};
    return isGiant(species) ? reachOf(*this) : std::vector<Lane>{{centre, centre + aim, size}};
}

bool Creature::touches(Vec other, Fixed otherRadius) const {
    if (!isGiant(species))
        return within(centre, other, radius() + otherRadius);
    const auto hurts = [&](const Lane& part) { return part.touches(other, otherRadius); };
    return hurts(hullOf(*this)) || std::ranges::any_of(limbsOf(*this), hurts);
}

// The species and population are not saved, since they follow from the creature's index.
void Creature::fields(Fields saved, int creatureCount) {
    constexpr Fixed kFastest = 3000;
    constexpr int kLongestTicks = 60 * kTicksPerSecond;
    saved["alive"].flag(alive);
    if (!alive)
        return;
    saved["centre"].point(centre);
    saved["velocity"].point(velocity, kFastest);
    saved["wish"].point(desired, kFastest);
    saved["size"].number(size, 1, 2 * kGreatestSize);
    saved["birthTicks"].number(birthTicks, 0, kLongestTicks);
    saved["home"].point(home);
    saved["bumped"].flag(bumped);
    if (species == Species::Crumb)
        return;
    saved["aim"].point(aim, kFastest);
    saved["swellingPercent"].number(swellingPercent, 100, kSwollenPercent);
    saved["mood"].choice(mood, {"calm", "fleeing", "chasing", "warning", "striking", "resting", "dazed"});
    saved["moodTicks"].number(moodTicks, 0, kLongestTicks);
    saved["prey"].number(prey, kNoPrey, creatureCount - 1);
    saved["menaceTicks"].number(menaceTicks, 0, kGraceTicks);
    saved["stalkTicks"].number(stalkTicks, 0, kGraceTicks);
    saved["chewTicks"].number(chewTicks, 0, kLongestTicks);
    if (!isGiant(species))
        return;
    saved["strikes"].number(strikes, 0, kMostSteps);
    saved["wounds"].number(wounds, 0, kGiantWounds - 1);
    saved["facing"].point(facing, 2);
}

} // namespace petka::eat
