// The game's entry in the catalog: its names, modes and keys.
#include "common/storage/progress.h"
#include "games/hive/model/making/generator.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/campaign.h"
#include "games/hive/view/demonstration.h"
#include "games/hive/view/help.h"
#include "games/hive/view/hive_form.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/draft.h"
#include "games/hive/view/puzzles/replays.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "games/hive/view/screens/illustration.h"
#include "games/hive/view/screens/places.h"
#include "games/hive/view/timed/timed_form.h"

namespace petka::hive {
namespace {

std::vector<ModeInfo> modes() {
    const auto bees = [](const Difficulty& difficulty) {
        return [count = difficulty.bees] { return Words::tr("%n bee(s)", nullptr, count); };
    };
    //: Easy, Medium and Hard also stand before the word "puzzle", and take its gender.
    return {{"easy", PHRASE("Hive", "Easy"), bees(kDifficulties[0]), Ranking::Speed},
            {"medium", PHRASE("Hive", "Medium"), bees(kDifficulties[1]), Ranking::Speed},
            {"hard", PHRASE("Hive", "Hard"), bees(kDifficulties[2]), Ranking::Speed},
            {"daily", PHRASE("Hive", "Daily puzzle"), PHRASE("Hive", "The same for everyone today"),
             Ranking::Speed, false, false, drawCalendar}};
}

/// Returns a table for each book, followed by the tables of the modes.
std::vector<ModeInfo> recordTables() {
    std::vector<ModeInfo> tables = modes();
    tables.insert(tables.begin(), {{"campaign", PHRASE("Hive", "Highest levels without a hint"), {}},
                                   {"second-book", PHRASE("Hive", "The Bees' Year without a hint"), {}}});
    return tables;
}

std::vector<StatisticGroup> statistics(const GameInfo& game, const PlayerProfile& player) {
    return {bestResults(game, player),
            {PHRASE("Records", "Statistics"),
             {countOf(PHRASE("Hive", "Combs filled"), player, progress::total(game.id, "wins")),
              {PHRASE("Hive", "Day streak"), numberText(days::streak(player, clock::today()))}}}};
}

OwnLevels ownLevels() {
    return {[](const Stage& stage) { return shelfStageOf(stage); },
            [](const Stage& stage) { return pictureOf(Board(levelOfStage(stage))); },
            [](GameForm& form, const Stage& stage, const Launch& launch) {
                static_cast<HiveForm&>(form).visit(stage, launch);
            },
            [](GameForm& form, const Stage* stage) {
                if (stage != nullptr)
                    static_cast<HiveForm&>(form).edit(levelOfStage(*stage));
                else
                    static_cast<HiveForm&>(form).showEditor();
            }};
}

} // namespace

GameInfo entry() {
    return {
        .id = "hive",
        .title = PHRASE("Hive", "The Hive"),
        .blurb = PHRASE("Hive", "Place the bees so that honey fills every cell."),
        .credit = PHRASE(
            "Hive",
            "Based on The Hive by Aleksandar Arsovski and Aleksandra Lazovska, itself inspired by Sporos."),
        .theme = {.backdrop = kCream,
                  .panel = "#FFFEF2",
                  .ink = kBrown,
                  .muted = "#7D5E2E",
                  .accent = kOrange,
                  .onAccent = "#3A2000",
                  .headline = "#DB7400"},
        .poster =
            illustration("bees: -\\/ \\/\n.oooooo\nooooooo\noooo.ooo\n.ooooo", {{0, {1, 2}}, {1, {2, 6}}}),
        .titleArt = {drawTitleScene, QColor(0xFFD24A), kOrange, QColor(0x6B3A00)},
        .tunes = {"meadow", "honey"},
        .modes = modes(),
        .controls =
            {directionControl(Button::Left),
             directionControl(Button::Right),
             directionControl(Button::Up),
             directionControl(Button::Down),
             {"drop", PHRASE("Hive", "Take or drop"), {}, {Qt::Key_Space, Qt::Key_Return}, {PadButton::A}},
             {"next", PHRASE("Hive", "Next bee"), {}, {Qt::Key_E}, {PadButton::X}},
             {"return", PHRASE("Hive", "Send back"), {}, {Qt::Key_Q, Qt::Key_Backspace}, {PadButton::Y}},
             {"pencil", PHRASE("Hive", "Pencil mark"), {}, {Qt::Key_M}, {PadButton::LeftShoulder}},
             {"hint", PHRASE("Hive", "Hint"), {}, {Qt::Key_H}, {PadButton::RightShoulder}},
             {"restart", PHRASE("Hive", "Restart"), {}, {Qt::Key_R}, {PadButton::RightStick}},
             //: A key that makes a screen reader describe the whole board.
             {"read", PHRASE("Hive", "Screen reader"), {}, {Qt::Key_T}, {PadButton::LeftStick}}},
        .help = basicHelp(),
        .gestures = gestures(),
        .demonstrate = demonstrate,
        .moreHelp = puzzleHelp(),
        .secondBookHelp = specialCellHelp(),
        .createForm = [](const GameInfo& info,
                         const Services& services) { return new HiveForm(info, services); },
        // Only the campaign's records have a score, which is the level.
        .describe =
            [](const Record& record) {
                return record.score > 0 ? Words::tr("Level %1").arg(record.score)
                                        : minutesAndSeconds(record.ms / 1000);
            },
        .recordTables = recordTables(),
        .campaign = campaign(),
        .daily = DailyInfo{"daily", daily::news,
                           [](GameForm& form) { static_cast<HiveForm&>(form).showCalendar(); }},
        .hasUnfinished = unfinished::anyWaits,
        .beforeRestore = unfinished::markAllSeen,
        .statistics = statistics,
        .openLevels = [](GameForm& form,
                         const QMimeData& content) { static_cast<HiveForm&>(form).receive(content); },
        .puzzleReplays = PuzzleReplays{replays::spoils, replays::noteWatched,
                                       [](GameForm& form, const SharedReplay& rival) {
                                           static_cast<HiveForm&>(form).race(rival);
                                       }},
        .ownLevels = ownLevels(),
        .timedEntry = []() -> const GameInfo& {
            static const GameInfo timed = timedEntryOf(entry());
            return timed;
        }};
}

} // namespace petka::hive
