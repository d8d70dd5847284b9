#pragma once

#include "common/game/host.h"
#include "common/game/info/game_info.h"
#include "games/hive/model/solver.h"
#include "games/hive/view/board/palette.h"

#include <QDate>
#include <QString>

namespace petka::hive {

/// A level to play, and where it came from.
struct Puzzle {
    enum class Source { Campaign, Fresh, Daily, Shared, Draft };

    Source source = Source::Campaign;
    Level level{};
    Solutions solutions{};     ///< Filled in by `ofCampaign`, a PuzzleLoader or the editor.
    int number = 1;            ///< The level's number in the campaign or in its file, counted from 1.
    QString difficulty{};      ///< For a Fresh (randomly generated) puzzle: "easy", "medium" or "hard".
    QDate date{};              ///< The day of a Daily puzzle.
    bool late = false;         ///< A Daily puzzle was opened after its day.
    std::vector<Level> file{}; ///< All the levels in the file of a Shared puzzle.
    Host* host = &rankedHost();
    bool seenBefore = false; ///< The player has seen it before, so it is left out of the best times.

    static Puzzle ofCampaign(int number);
    static Puzzle ofFile(std::vector<Level> file, int number = 1);

    /// Whether the screen shows a clock.
    bool timed() const { return source != Source::Campaign; }
    /// Whether a win can enter a table of best times: for a Fresh puzzle, or a Daily one opened on its day.
    bool ranked() const { return source == Source::Fresh || (source == Source::Daily && !late); }
    bool inSecondBook() const;
    bool hasNext() const { return source == Source::Fresh || number < std::ssize(file); }
    /// Returns the id for `Setup::mode`.
    QString mode() const;
    QString title(const GameInfo& hive) const;
    Palette palette() const;
};

/// The message that a puzzle that is `seenBefore` is left out of the best times.
QString seenBeforeText();

/// Returns a built-in level by its number, counted from 1.
const Level& campaignLevel(int number);
Palette campaignPalette(int number);

} // namespace petka::hive
