#pragma once

#include "common/audio/sound.h"
#include "common/core/status.h"
#include "common/game/info/campaign.h"
#include "common/game/info/statistics.h"
#include "common/input/key_map.h"
#include "common/paint/theme.h"
#include "common/text/clock.h"

namespace petka {

class GameForm;

/// What the shell hands to every game.
struct Services {
    PlayerProfile profile;
    Sound& sound;
};

/// The title screen's picture, and the colours of the name on it.
struct TitleArt {
    Picture scene; ///< fills the window; the tiles cover its left half
    QColor top;
    QColor bottom;
    QColor outline;
    std::optional<QColor> focusRing{}; ///< for a scene on which the theme's headline colour would not show
    int mostInColumn = 6;              ///< any more tiles stand in two columns, across the whole scene
};

/// A mode that is new each day, which has a tile of its own on the home page.
struct DailyInfo {
    /// It has a picture.
    QString mode;
    /// Whether today's is done, and the like.
    std::function<QString(const PlayerProfile&)> news;
};

/// A number that the game wants in Preferences.
struct NumberOption {
    NumberSetting setting;
    Text caption;
};

/// One of the columns of How to play.
struct HelpTopic {
    Text heading;
    Text body;
    Picture picture;
    QStringList controls{}; ///< the ids of those whose keys are shown below the text
};

/// A second page of How to play, for the modes that have rules of their own.
struct MoreHelp {
    Text title;
    QStringList modes;
    std::vector<HelpTopic> topics;
};

inline QString inPoints(const Record& record) {
    return points(record.score);
}

/// A game's entry in the catalog: all that the shell knows of it.
struct GameInfo {
    QString id;
    Text title;
    Text blurb;
    Text credit;
    Theme theme;
    Picture poster;
    TitleArt titleArt;
    QStringList tunes{}; ///< files of resources/music, without ".txt"
    std::vector<ModeInfo> modes;
    std::vector<Control> controls;
    std::vector<HelpTopic> help;
    Text stickHelp{};                      ///< a line on every page, while a pad is in use
    MoreHelp moreHelp{};                   ///< may be left out
    std::vector<HelpTopic> campaignHelp{}; ///< a page for stages that have rules of their own
    std::vector<HelpTopic> secondBookHelp{};
    std::function<GameForm*(const GameInfo&, const Services&)> createForm;

    /// A record's result in a few words.
    std::function<QString(const Record&)> describe = inPoints;
    std::vector<NumberOption> options{};
    /// The tables of records, for a game in which they are not simply its modes.
    std::vector<ModeInfo> recordTables{};
    /// Tables of records that were set under earlier rules. The record book shows those that hold any.
    std::vector<ModeInfo> retiredTables{};
    /// With no stages the game has no campaign, and nothing shows one.
    Campaign campaign{};
    std::optional<DailyInfo> daily{};
    /// Whether something that is not a saved round waits to be continued.
    std::function<bool(const PlayerProfile&)> hasUnfinished{};
    /// Called before a backup takes the place of a player's progress.
    std::function<void(const PlayerProfile&)> beforeRestore{};
    std::function<std::vector<StatisticGroup>(const GameInfo&, const PlayerProfile&)> statistics =
        [](const GameInfo& game, const PlayerProfile& player) {
            return std::vector{bestResults(game, player), totals(game, player)};
        };
    /// Its form is given what is dropped on the window, and the file named on the command line.
    bool opensFiles = false;
    /// The modes that two computers can play, by the names that `--host` takes.
    QMap<QString, QString> linkedModes{};

    const std::vector<ModeInfo>& rankedModes() const { return recordTables.empty() ? modes : recordTables; }
    /// Of the ranked modes, the one that was played last, or the first.
    const ModeInfo& lastMode(const PlayerProfile& player) const;
    bool isDaily(const ModeInfo& ranked) const { return daily && daily->mode == ranked.id; }
    /// The daily mode has a table for each `day`.
    RecordTable records(const ModeInfo& ranked, QDate day = clock::today()) const;
    /// Puts the records of a mode into words. Every record of a stage is a pass, so its points say all.
    std::function<QString(const Record&)> describerOf(const ModeInfo& ranked) const {
        if (ranked.describe)
            return ranked.describe;
        return stageOf(ranked.id) ? inPoints : describe;
    }
    /// The player's own best in a few words; empty if they have no record.
    QString best(const PlayerProfile& player, const ModeInfo& ranked) const;
    /// "Marathon: 120 points": the best in the mode that was played last, or else in the first of `among`
    /// that has one.
    QString namedBest(const PlayerProfile& player, const std::vector<ModeInfo>& among) const;
    /// "120 points · 01:05", for a round that is not over.
    QString standing(const ModeInfo& played, const Status& status) const;
    /// All that `--mode` accepts from a player with these values. The computer may play locked stages too.
    QStringList modeIds(const ProfileValues& values, bool autoplay = false) const;
    /// A mode or a stage, by its id or its stored id. Null if there is none.
    const ModeInfo* mode(const QString& modeId) const;

    /// Heads the marks of a whole campaign, which the title of the first of two books cannot.
    Text titleOfAllStages() const { return campaign.secondBook ? title : campaign.title; }
    bool hasCampaign() const { return !campaign.stages.empty(); }
    /// The stage's place in the campaign, from 0; nothing for any other mode.
    std::optional<int> stageOf(const QString& modeId) const;
    /// What records and saved rounds call a mode. For a stage this holds its key, since its number may
    /// change.
    QString storedId(const QString& modeId) const;
    MarkSheet marks(const ProfileValues& values) const;
};

} // namespace petka
