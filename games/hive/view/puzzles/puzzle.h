#pragma once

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
    Solutions solutions{};     ///< none until the puzzle has been through a PuzzleLoader
    int number = 1;            ///< its place in the campaign or in its file
    QString difficulty{};      ///< of a fresh one
    QDate date{};              ///< of a daily one
    bool late = false;         ///< a daily one that was opened after its day
    std::vector<Level> file{}; ///< all the levels that a shared one came with
    bool autoplay = false;     ///< the computer plays it
    bool seenBefore = false;   ///< the player has `seen` it, so its time sets no record

    static Puzzle ofCampaign(int number);
    static Puzzle ofFile(std::vector<Level> file, int number = 1);

    /// It shows a clock.
    bool timed() const { return source != Source::Campaign; }
    /// Whether this kind of puzzle has records: a fresh one, or a daily one opened on its day.
    bool ranked() const { return source == Source::Fresh || (source == Source::Daily && !late); }
    bool inSecondBook() const;
    bool hasNext() const { return source == Source::Fresh || number < std::ssize(file); }
    /// As in a Launch.
    QString mode() const;
    QString title(const GameInfo& hive) const;
    Palette palette() const;
};

/// Tells the player why a puzzle that is `seenBefore` sets no record.
QString seenBeforeText();

/// The built-in levels, numbered from 1.
const Level& campaignLevel(int number);
Palette campaignPalette(int number);

} // namespace petka::hive
