#pragma once

#include "games/adventures/model/semester/room_maker.h"

namespace petka::adventures {

/// What a door promises: the reward that waits in the hall after the next room's fight.
enum class Reward { Upgrade, Weapon, Coffee, Shop, Challenge, Event, Exam };
inline constexpr std::array<std::string_view, 7> kRewardNames{"upgrade",   "weapon", "coffee", "shop",
                                                              "challenge", "event",  "exam"};

/// The small events, each a choice between two offers.
enum class Happening { None, AllNighter, Parcel, LostProperty, Consultation, VendingMachine, NightShift };

struct Offer {
    enum class Prize { Upgrade, Weapon, Health, Coins, Points, Hints };

    Prize prize = Prize::Upgrade;
    int amount = 0;                 ///< The health, coins or points, or the Weapon cast to int.
    const Boon* boon = nullptr;     ///< Null unless the prize is an upgrade.
    const Boon* replaced = nullptr; ///< The upgrade that has to go, since every slot is full.
    int coins = 0;                  ///< The price.
    int health = 0;                 ///< The health that the taker pays.
    bool wrapped = false;           ///< The upgrade is not shown before it is taken.
    Vec spot{};

    void fields(Fields saved);
};

struct Door {
    Reward reward = Reward::Upgrade;
    bool marked = true; ///< If false, the door does not show its reward.
    Vec spot{};         ///< Where a player stands to go through.

    void fields(Fields saved);
};

/// What the players choose from after a fight.
struct Hall {
    Happening happening = Happening::None;
    std::vector<Offer> offers{};
    std::vector<Door> doors{};

    /// The doors stay shut while a free upgrade waits, so that nobody leaves it behind by mistake.
    bool doorsAreOpen() const;
    void fields(Fields saved);
};

/// Chooses the offers and doors of the hall that follows the fight in the room `order`. `reward` is what
/// the door into that room promised.
Hall dealHall(const RoomOrder& order, Reward reward, const Build& build, const Abilities& abilities);
/// Makes the offers of a shop fit a `build` that has changed since they were dealt.
void refit(std::vector<Offer>& offers, const Build& build, int term);

constexpr int slotsIn(int term) {
    return Build::kSlots - (applies(TermRule::FiveSlots, term) ? 1 : 0);
}

} // namespace petka::adventures
