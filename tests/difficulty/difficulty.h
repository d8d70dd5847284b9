#pragma once

#include "common/round/rules.h"

#include <QStringList>

/// Measures a campaign with the four simulated players, and holds it to the table in docs/stages.md.
namespace petka::test {

class Difficulty {
public:
    static constexpr int kSeeds = 20;

    /// How many seeds are searched for a 5, in a stage where the first `kSeeds` give none.
    static constexpr int kSeedsForTopMark = 200;

    /// `shownElsewhere` holds the keys of the stages whose 5 another test shows.
    /// `blindSeeds` is the number of seeds for the random and the idle player, and has to divide `kSeeds`.
    explicit Difficulty(const Rules& rules, const QStringList& shownElsewhere = {}, int blindSeeds = kSeeds);

    /// The sum of the computer's median winning times.
    double minutes() const;
    /// A line for each demand that the campaign does not meet.
    QStringList faults() const;
    /// In Markdown.
    QString table() const;

private:
    struct Row {
        const Stage* stage = nullptr;
        /// In the order of SimulatedPlayer.
        std::array<int, kSimulatedPlayerNames.size()> passes{};
        int topMarks = 0; ///< the computer's
        double medianSeconds = 0;
        bool topMarkShown = false;

        int percent(SimulatedPlayer player) const {
            return 100 * passes[static_cast<std::size_t>(player)] / kSeeds;
        }
    };

    static Row measure(const Rules& rules, std::size_t stage, bool shownElsewhere, int blindSeeds);
    /// Of all the runs in these chapters; 0 if there are none.
    double percentPassed(SimulatedPlayer player, int firstChapter, int lastChapter) const;

    std::vector<Row> rows_;
    int leastMinutes_;
};

} // namespace petka::test
