#pragma once

#include "games/adventures/model/campaign/tuning.h"

namespace petka::adventures {

inline constexpr int kMonths = 3;
/// A month's rooms, of which the last is its exam.
inline constexpr int kRoomsPerMonth = 6;
inline constexpr int kSemesterRooms = kMonths * kRoomsPerMonth;

struct MonthFigures {
    std::string_view kinds; ///< The map letters of the month's enemies. A repeated letter is more likely.
    /// The points that a wave of the month's first room is worth, and how many each later room adds.
    int wavePoints;
    int pointsPerRoom;
    int waves;
    int healthPercent;
    int damagePercent;
    int bossHealth; ///< The health of the month's exam, in percent of what it has in the campaign.
};

inline constexpr std::array<MonthFigures, kMonths> kMonthFigures{
    {{"bbppnntsfu", 36, 18, 4, 100, 40, 110},
     {"bpnnsfwwuccajt", 120, 16, 4, 190, 60, 250},
     {"pnswuczzgjxkft", 180, 18, 4, 290, 82, 360}}};
inline constexpr int kKindsPerRoom = 4;
/// The first room is short, so that the first upgrade comes soon.
inline constexpr int kFirstRoomsWaves = 2;
inline constexpr int kLargestDrawnWave = 14;
/// Two players each have the whole build, so their enemies get this much health on top of
/// kHealthForTwoPercent.
inline constexpr int kHealthForTwoBuildsPercent = 140;

/// The rule that a term adds. Term 1 has none, and each later term has one more, in this order.
enum class TermRule {
    PartingShots,
    ColdCoffee,
    Assistants,
    TwoOffers,
    PowerCuts,
    UnmarkedDoors,
    OralExams,
    FiveSlots,
    Ringleaders,
    DoubleFinal
};
inline constexpr int kTerms = 11;

constexpr bool applies(TermRule rule, int term) {
    return term >= static_cast<int>(rule) + 2;
}

inline constexpr int kPartingShotPercent = 30;
/// A cleared room gives this many points times the term, and twice that if nobody was hurt in it.
inline constexpr int kRoomPoints = 50;
inline constexpr int kPointsPerHealthLeft = 10;
inline constexpr int kPointsPerCoinLeft = 2;
inline constexpr int kMostCoins = 9999;

inline constexpr int kCoffeeRewardHealth = 40;
inline constexpr int kExamRewardHealth = 30;
inline constexpr int kChallengeCoins = 40;
/// A shop's prices in the first month. They rise by half of that in each later month.
inline constexpr int kUpgradePrice = 70;
inline constexpr int kCoffeePrice = 40;
/// How often an offer of upgrades includes one that completes a combination.
inline constexpr int kCombinationOfferPercent = 45;
/// The share of its health that an exam keeps when the players have had a consultation.
inline constexpr int kPreparedExamPercent = 70;

/// A player takes an offer, or goes through a door, by standing this near it for this long.
inline constexpr Fixed kStandRadiusUnits = 70;
inline constexpr int kTakingSteps = stepsInMs(700);

} // namespace petka::adventures
