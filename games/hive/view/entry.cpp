// The game's entry in the catalog: its names, modes, keys and help.
#include "common/paint/drawing.h"
#include "common/storage/progress.h"
#include "games/hive/model/generator.h"
#include "games/hive/model/level_text.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/hive_form.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "games/hive/view/screens/illustration.h"
#include "games/hive/view/screens/places.h"

namespace petka::hive {
namespace {

std::vector<HelpTopic> help() {
    return {{PHRASE("Hive", "Fill the comb"),
             PHRASE("Hive", "Click or drag a bee onto an empty cell. Honey runs along its arrows, as far as "
                            "an edge, a hole or another bee."),
             illustration("bees: -/\n.ooo\noooo\n.oo.", {{0, {1, 1}}}),
             {"hint", "restart", KeyMap::kPause}},
            {PHRASE("Hive", "Mind the order"),
             PHRASE("Hive", "No bee lands on honey, so a bee that stands in another's path has to go first. "
                            "Click a bee to move it; a right click sends it back."),
             illustration("bees: \\ -\n..o\nooooo\n...o", {{0, {1, 2}}, {1, {1, 0}}})},
            {PHRASE("Hive", "With the keyboard"),
             PHRASE("Hive", "The arrows choose a cell, and the digits a bee. Ctrl+Z undoes a move."),
             illustration("bees: -\\/\n.oo\nooo\n.oo", {{0, {1, 1}}}),
             {"drop", "next", "return"}}};
}

MoreHelp puzzleHelp() {
    static constexpr auto kSharedSample = "bees: -/ \\\n. o o\n o o o\n. o o";
    return {
        PHRASE("Hive", "More Puzzles"),
        {"easy", "medium", "hard", "daily"},
        {{PHRASE("Hive", "Fresh and daily"),
          PHRASE(
              "Hive",
              "Each has exactly one solution. The daily puzzle is the same for everyone; solve it every day to build a streak. Times without a hint go into the records."),
          illustration("bees: -/\n.ooooo\nooo.ooo\n.oo..oo", {})},
         {PHRASE("Hive", "Editor"),
          PHRASE(
              "Hive",
              "Paint cells and add bees, and the solutions are counted as you go. A good level has just one. The arrows and Space paint too, and the keys 1 to 7 add bees."),
          illustration("bees: \\/\n.o.o\noooo\n.ooo", {{0, {1, 1}}})},
         {PHRASE("Hive", "Sharing"),
          PHRASE(
              "Hive",
              "A level is plain text. Ctrl+C copies it and Ctrl+V pastes one. Save and open files from the Level menu, or drop a file on the window."),
          [](QPainter& painter) {
              painter.fillRect(QRectF({}, kPictureSize), kCream);
              drawBoard(painter, {26, 22, 134, 136}, Board(parseLevels(kSharedSample).front()));
              fillRounded(painter, {170, 22, 128, 136}, 10, kBrown);
              drawFittedText(painter, {184, 30, 104, 120}, kSharedSample, 20, kCream,
                             Qt::AlignLeft | Qt::AlignVCenter);
          }}}};
}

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

std::vector<ModeInfo> recordTables() {
    std::vector<ModeInfo> tables = modes();
    tables.insert(tables.begin(), {"campaign", PHRASE("Hive", "Highest levels without a hint"), {}});
    return tables;
}

Campaign campaign() {
    Campaign tour{.title = PHRASE("Hive", "The Honey Trail"),
                  .detail = PHRASE("Hive", "A hundred levels, from the meadow to the mountain"),
                  .chapters = {{PHRASE("Hive", "The Meadow"), drawMeadow},
                               {PHRASE("Hive", "The Orchard"), drawOrchard},
                               {PHRASE("Hive", "The Sunflower Field"), drawSunflowerField},
                               {PHRASE("Hive", "The Vineyard"), drawVineyard},
                               {PHRASE("Hive", "The Mountain"), drawMountain}},
                  .stages = {},
                  .congratulation = PHRASE("Hive", "Congratulations, you passed all levels!"),
                  .ending = drawHarvest};
    const int perChapter = kCampaignLevels / static_cast<int>(tour.chapters.size());
    for (int number = 1; number <= kCampaignLevels; ++number)
        tour.stages.push_back(
            {.mode = {.id = QString::number(number),
                      .title = [number] { return Words::tr("Level %1").arg(number); },
                      .detail =
                          [number] {
                              return Words::tr("Fill the comb with %n bee(s)", nullptr,
                                               static_cast<int>(campaignLevel(number).bees.size()));
                          },
                      .picture =
                          [number](QPainter& painter) { pictureOf(Board(campaignLevel(number)))(painter); }},
             .key = QString("level-%1").arg(number),
             .chapter = (number - 1) / perChapter + 1,
             .extraGoals = {PHRASE("Hive", "Take no hint, for a 5")}});
    return tour;
}

std::vector<StatisticGroup> statistics(const GameInfo& game, const PlayerProfile& player) {
    return {bestResults(game, player),
            {PHRASE("Records", "Statistics"),
             {countOf(PHRASE("Hive", "Combs filled"), player, progress::total(game.id, "wins")),
              {PHRASE("Hive", "Day streak"),
               verbatim(QString::number(daily::streak(player, QDate::currentDate())))}}}};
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
        .modes = modes(),
        .controls = {directionControl(Button::Left),
                     directionControl(Button::Right),
                     directionControl(Button::Up),
                     directionControl(Button::Down),
                     {"drop", PHRASE("Hive", "Take or drop"), {}, {Qt::Key_Space, Qt::Key_Return}},
                     {"next", PHRASE("Hive", "Next bee"), {}, {Qt::Key_E}},
                     {"return", PHRASE("Hive", "Send back"), {}, {Qt::Key_Q, Qt::Key_Backspace}},
                     {"hint", PHRASE("Hive", "Hint"), {}, {Qt::Key_H}},
                     {"restart", PHRASE("Hive", "Restart"), {}, {Qt::Key_R}}},
        .help = help(),
        .moreHelp = puzzleHelp(),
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
        .daily = DailyInfo{"daily", daily::news},
        .hasUnfinished =
            [](const PlayerProfile& player) {
                return unfinished::level(player) || unfinished::puzzle(player, Puzzle::Source::Fresh) ||
                       unfinished::puzzle(player, Puzzle::Source::Shared);
            },
        .statistics = statistics,
        .opensFiles = true};
}

} // namespace petka::hive
