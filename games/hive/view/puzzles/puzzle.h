#pragma once

#include "common/game/info/game_info.h"
#include "games/hive/model/level.h"

#include <QDate>
#include <QString>

namespace petka::hive {

/// A level to play, and where it came from.
struct Puzzle {
    enum class Source { Campaign, Fresh, Daily, Shared, Draft };

    Source source = Source::Campaign;
    Level level{};
    std::vector<Drop> solution{}; ///< empty until the puzzle has been through a PuzzleLoader
    int number = 1;               ///< its place in the campaign or in its file
    QString difficulty{};         ///< of a fresh one
    QDate date{};                 ///< of a daily one
    std::vector<Level> file{};    ///< all the levels that a shared one came with
    bool autoplay = false;        ///< the computer plays it

    static Puzzle ofCampaign(int number);
    static Puzzle ofFile(std::vector<Level> file, int number = 1);

    /// It shows a clock.
    bool timed() const { return source != Source::Campaign; }
    /// Its time can go into the records.
    bool ranked() const { return source == Source::Fresh || source == Source::Daily; }
    bool hasNext() const { return source == Source::Fresh || number < std::ssize(file); }
    /// As in a Launch.
    QString mode() const;
    QString title(const GameInfo& hive) const;
};

/// The built-in levels, numbered from 1.
const Level& campaignLevel(int number);

} // namespace petka::hive
