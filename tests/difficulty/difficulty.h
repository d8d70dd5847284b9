#pragma once

#include "common/round/rules.h"

#include <QStringList>

/// Plays a campaign with the simulated players, and checks it against the table in docs/stages.md.
namespace petka::test {

class Difficulty {
public:
    static constexpr int kSeeds = 20;

    /// The number of seeds that are searched for the mark 5, if the first `kSeeds` do not give one.
    static constexpr int kSeedsForTopMark = 200;

    /// What sets one campaign apart. The lists hold stages' keys.
    struct Terms {
        QStringList shownElsewhere{}; ///< The stages in which another test shows that a 5 is possible.
        QStringList puzzles{}; ///< The stages that the novice solves by search, which the slope leaves out.
    };

    /// `blindSeeds` is the number of seeds for the random, the idle and the aided player, and has to divide
    /// `kSeeds`.
    Difficulty(const Rules& rules, Terms terms, int blindSeeds = kSeeds);

    /// Returns the campaign's length: the sum of the computer's median winning times.
    double minutes() const;
    /// Returns a message for each requirement that the campaign does not meet.
    QStringList faults() const;
    /// Returns the measurements as a Markdown table, with a row for each stage.
    QString table() const;

private:
    struct Row {
        const Stage* stage = nullptr;
        /// The number of runs that each player has passed, in the order of SimulatedPlayer.
        std::array<int, kSimulatedPlayerNames.size()> passes{};
        int topMarks = 0; ///< The number of the computer's runs that earned a 5.
        double medianSeconds = 0;
        bool topMarkShown = false;
        int noviceTimeOuts = 0; ///< The number of the novice's runs that were lost to the clock.
        bool isPuzzle = false;
        int aidedPercent = 0; ///< The share of the aided novice's runs that passed.
        int aidedFivesPercent = 0;
        bool aidedIdlePasses = false; ///< Whether the aids pass the stage with no input at all.
        bool showMePasses = false;

        int percent(SimulatedPlayer player) const {
            return 100 * passes[static_cast<std::size_t>(player)] / kSeeds;
        }
    };

    static Row measure(const Rules& rules, std::size_t stage, bool shownElsewhere, int blindSeeds);
    static void measureAids(const Rules& rules, std::size_t stage, int seeds, Row& row);
    /// Raises a blind player's passes in `row` to those of two such players, if the stage takes two.
    static void measureBlindPairs(const Rules& rules, std::size_t stage, int seeds, Row& row);
    /// Returns the percentage of the player's runs in these chapters that passed, or 0 if there are none. On
    /// the slope, puzzles are left out.
    double percentPassed(SimulatedPlayer player, int firstChapter, int lastChapter) const;
    QStringList faultsOfSlope() const;

    std::vector<Row> rows_;
    int leastMinutes_;
    Terms terms_;
};

} // namespace petka::test
