#include "games/eat/model/campaign/creature.h"

namespace petka::eat {
namespace {

constexpr int kArmWidthPercent = 32;

} // namespace

std::optional<Lane> Creature::lane() const {
    if (mood != Mood::Warning || aim == Vec{})
        return {};
    return Lane{centre, centre + aim, species == Species::Amoeba ? size * kArmWidthPercent / 100 : size};
}

std::optional<Lane> Creature::arm() const {
    if (species != Species::Amoeba || mood != Mood::Striking)
        return {};
    return Lane{centre,
                centre + aim * sine(Fixed::ratio(180 * std::min(moodTicks, kReachTicks), kReachTicks)),
                size * kArmWidthPercent / 100};
}

bool Creature::touches(Vec other, Fixed otherRadius) const {
    if (within(centre, other, radius() + otherRadius))
        return true;
    const std::optional<Lane> reaching = arm();
    return reaching && reaching->touches(other, otherRadius);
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
    saved["mood"].choice(mood, {"calm", "fleeing", "chasing", "warning", "striking", "resting"});
    saved["moodTicks"].number(moodTicks, 0, kLongestTicks);
    saved["strikes"].number(strikes, 0, 100);
    saved["prey"].number(prey, kNoPrey, creatureCount - 1);
    saved["menaceTicks"].number(menaceTicks, 0, kGraceTicks);
    saved["stalkTicks"].number(stalkTicks, 0, kGraceTicks);
    saved["chewTicks"].number(chewTicks, 0, kLongestTicks);
}

} // namespace petka::eat
