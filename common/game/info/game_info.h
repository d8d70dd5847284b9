#pragma once

#include "common/audio/sound.h"
#include "common/game/info/campaign.h"
#include "common/game/info/demonstration.h"
#include "common/game/info/network_game.h"
#include "common/game/info/statistics.h"
#include "common/input/key_map.h"
#include "common/paint/theme.h"
#include "common/replay/replay.h"
#include "common/round/rules.h"
#include "common/text/clock.h"

class QMimeData;

namespace petka {

namespace workshop {
struct Kit;
}
struct Launch;

Seed newSeed();

/// What the buttons Watch and Beat It do. Where these are null, there are no such buttons.
struct ReplayActions {
    std::function<void(const ReplaySource&)> watch{};
    std::function<void(const ReplaySource&)> race{};
};

struct Services {
    PlayerProfile profile;
    Sound& sound;
    ReplayActions replays{};
};

/// What replays mean in a game of puzzles, where watching gives the answer away.
struct PuzzleReplays {
    /// Whether the player could still earn something from the puzzle, which watching would cost them.
    bool (*spoils)(const PlayerProfile&, const Replay&) = nullptr;
    void (*noteWatched)(const PlayerProfile&, const Replay&) = nullptr;
    /// Starts the replay's puzzle, with the replay as the rival.
    void (*race)(GameForm&, const SharedReplay&) = nullptr;
};

/// How the family's shelf treats a game that has an editor and levels of its own. Each function that takes a
/// stage throws StageError if that holds no level.
struct OwnLevels {
    /// Returns the stage in the one form under which its records are kept, however it was typed.
    Stage (*normalised)(const Stage&) = nullptr;
    Picture (*pictureOf)(const Stage&) = nullptr;
    /// Plays the level, with the rival, the way back and the next stage of `launch`.
    void (*play)(GameForm&, const Stage&, const Launch& launch) = nullptr;
    /// Opens the game's editor, on this level or, if it is null, on the player's draft.
    void (*edit)(GameForm&, const Stage*) = nullptr;
};

/// The title screen's picture, and the colours of the name on it.
struct TitleArt {
    Picture scene; ///< The title screen's background. The menu's tiles cover at least its left half.
    QColor top;
    QColor bottom;
    QColor outline;
    std::optional<QColor> focusRing{}; ///< If set, replaces the theme's colour for the tiles' focus ring.
};

/// A mode that is new each day, which has a tile of its own on the home page.
struct DailyInfo {
    QString mode; ///< The id of the mode, whose picture the tile shows.
    /// Returns the status line on the home page's tile, such as whether today's round is done.
    std::function<QString(const PlayerProfile&)> news;
    /// Opens the calendar, which shows the days of this mode and of the daily challenge.
    void (*showCalendar)(GameForm&) = nullptr;
};

/// A numeric setting of the game, shown in Preferences.
struct NumberOption {
    NumberSetting setting;
    Text caption;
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

inline QString asMatch(const Record& record) {
    //: %1 is "30 points".
    return record.won ? PHRASE("Records", "%1, won")().arg(points(record.score)) : points(record.score);
}

/// A game's entry in the catalog: all that the shell knows of it.
struct GameInfo {
    QString id;
    Rules rules{}; ///< Its list of modes is empty in a game that is not played in real time.
    Text title;
    Text blurb;
    Text credit;
    Theme theme;
    Picture poster;
    TitleArt titleArt;
    QStringList tunes{}; ///< The names of files in resources/music, without ".txt"
    std::vector<ModeInfo> modes;
    std::vector<Control> controls;
    std::vector<HelpTopic> help;
    /// The few things that a player does most, which the first page of How to Play shows.
    std::vector<Gesture> gestures{};
    /// What a twist does in this game, where that differs from game to game.
    std::map<Twist, Text> twistWords{};
    /// Makes the live picture of that page, and sets the playfield up for it. If null, there is no such page.
    std::function<std::unique_ptr<Demonstration>(const Showing&, Playfield&)> demonstrate{};
    Text stickHelp{}; ///< Explains the gamepad's sticks in How to Play, while a pad is in use.
    MoreHelp moreHelp{};
    std::vector<HelpTopic> campaignHelp{}; ///< A page of help for the stages, if they have their own rules.
    std::vector<HelpTopic> secondBookHelp{};
    std::function<GameForm*(const GameInfo&, const Services&)> createForm;

    /// Returns a record's result as a short text, such as "120 points".
    std::function<QString(const Record&)> describe = inPoints;
    std::vector<NumberOption> options{};
    /// The modes that have a table of records. If empty, `modes` is used.
    std::vector<ModeInfo> recordTables{};
    /// If the campaign has no stages, no screen mentions it.
    Campaign campaign{};
    std::optional<DailyInfo> daily{};
    /// Whether the player has something other than a saved round to continue, such as a half-solved puzzle.
    std::function<bool(const PlayerProfile&)> hasUnfinished{};
    /// Called before a backup replaces a player's progress.
    std::function<void(const PlayerProfile&)> beforeRestore{};
    std::function<std::vector<StatisticGroup>(const GameInfo&, const PlayerProfile&)> statistics =
        [](const GameInfo& game, const PlayerProfile& player) {
            return std::vector{bestResults(game, player), totals(game, player)};
        };
    /// Opens a file or pasted text that is not a stage. Null in a game that has no level files of its own.
    std::function<void(GameForm&, const QMimeData&)> openLevels{};
    /// Maps each name that `--mode` accepts together with `--host` to the id of a mode for two computers.
    QMap<QString, QString> linkedModes{};
    std::function<void(GameForm&, const NetworkGame&)> startNetworkGame{};
    std::optional<PuzzleReplays> puzzleReplays{};
    /// Returns what the stage editor needs of this game. A game has either this or `ownLevels`.
    const workshop::Kit& (*kit)() = nullptr;
    std::optional<OwnLevels> ownLevels{};
    /// For a game that is not played in real time, returns the entry under which it plays against the clock.
    const GameInfo& (*timedEntry)() = nullptr;

    /// Returns the entry whose rules and form play the game's events in the Family Cup.
    const GameInfo& forEvents() const { return timedEntry != nullptr ? timedEntry() : *this; }
    /// Returns the gestures that are of use in a stage, or all if `stage` is null.
    std::vector<Gesture> gesturesIn(const Stage* stage) const;
    const std::vector<ModeInfo>& rankedModes() const { return recordTables.empty() ? modes : recordTables; }
    /// Returns the original student game's modes: those with no picture, and so no title-screen tile.
    std::vector<ModeInfo> originalModes() const;
    /// Returns the mode in `rankedModes()` that `player` played last. Defaults to the first mode there.
    const ModeInfo& lastMode(const PlayerProfile& player) const;
    bool isDaily(const ModeInfo& ranked) const { return daily && daily->mode == ranked.id; }
    /// Returns a mode's records. `day` picks a daily mode's table; `scoring` picks a scoring version.
    RecordTable records(const ModeInfo& ranked, QDate day = clock::today(),
                        std::optional<int> scoring = {}) const;
    /// Returns the table of records for a round with this setup, or nothing for a stage that a player wrote.
    std::optional<RecordTable> records(const Setup& setup, QDate day) const;
    /// Returns the function that words a record of this mode, such as "120 points".
    std::function<QString(const Record&)> describerOf(const ModeInfo& ranked) const;
    /// Returns the player's best record in a few words, or an empty text if they have none.
    QString best(const PlayerProfile& player, const ModeInfo& ranked) const;
    /// Returns a best record as text, such as "Marathon: 120 points". Searches the modes in `among` in order,
    /// but with `lastMode()` first. Empty if the player has no record in them.
    QString namedBest(const PlayerProfile& player, const std::vector<ModeInfo>& among) const;
    /// Returns an unfinished round's score and time played, as a text such as "120 points · 01:05".
    QString standing(const ModeInfo& played, const Status& status) const;
    /// Returns the ids of the modes, and of the campaign stages that the progress in `values` has unlocked.
    QStringList modeIds(const ProfileValues& values, bool withLockedStages = false) const;
    /// Returns the mode or campaign stage with this id, or null. A stage's `storedId` is accepted too.
    const ModeInfo* mode(const QString& modeId) const;

    /// Without a `seed` it draws a new one, which for a run is short enough to pass on to another player.
    Setup setupOf(const QString& modeId, std::optional<Seed> seed = {}) const;
    /// Returns the title and goals of a setup's mode or stage. `*setup.stage`, if any, must outlive them.
    StageInfo describeSetup(const Setup& setup) const;
    /// Returns the id under which the profile stores a mode. Only a stage's id changes, to "stage-<key>".
    QString storedId(const QString& modeId) const;
    /// Returns a saved round's setup, with its stored id changed back to the id that `--mode` takes.
    Setup withLiveId(Setup saved) const;

    /// Returns a heading for all stages: the campaign's title, or the game's title if there is a second book.
    Text titleOfAllStages() const { return campaign.secondBook ? title : campaign.title; }
    bool hasCampaign() const { return !campaign.stages.empty(); }
    bool isRealTime() const { return !rules.modes.empty(); }
    /// Returns a stage's index in `campaign.stages`, if it is there. Accepts its `storedId` too.
    std::optional<int> stageIndex(const QString& modeId) const;
    MarkSheet marks(const ProfileValues& values) const;
};

} // namespace petka
