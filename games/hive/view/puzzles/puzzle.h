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
    Solutions solutions{};     ///< The level's known solutions. Empty until it has been through the solver.
    int number = 1;            ///< The level's number in the campaign or in its file, counted from 1.
    QString difficulty{};      ///< For a Fresh (randomly generated) puzzle: "easy", "medium" or "hard".
    QDate date{};              ///< The day of a Daily puzzle.
    bool late = false;         ///< Whether this is a Daily puzzle that was opened after its day.
    std::vector<Level> file{}; ///< All the levels in the file of a Shared puzzle.
    Host* host = &rankedHost();
    bool seenBefore = false; ///< Whether the player has seen the puzzle before, which bars a best time.
    QString name{};          ///< The name that a Shared puzzle has on the family's shelf, if any.

    static Puzzle ofCampaign(int number);
    static Puzzle ofFile(std::vector<Level> file, int number = 1);

    /// Whether the player's time on this puzzle is shown and saved.
    bool timed() const { return source != Source::Campaign; }
    /// Whether this kind of puzzle competes for best times: a Fresh one, or a Daily one opened on its day.
    bool ranked() const { return source == Source::Fresh || (source == Source::Daily && !late); }
    bool inSecondBook() const;
    bool hasNext() const { return source == Source::Fresh || number < std::ssize(file); }
    /// The `Setup::mode` id: the campaign level's number, the difficulty, "daily", "shared" or "editor".
    QString mode() const;
    QString title(const GameInfo& hive) const;
    Palette palette() const;
};

/// Returns the message that tells the player that their time sets no record, as they have seen the puzzle.
QString seenBeforeText();

/// Returns a built-in level by its number, counted from 1.
const Level& campaignLevel(int number);
/// Returns the number of the built-in level that `level` is a copy of, even a rotated or mirrored one.
std::optional<int> campaignNumberOf(const Level& level);
Palette campaignPalette(int number);

} // namespace petka::hive
