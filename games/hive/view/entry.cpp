#include "games/hive/view/entry.h"

#include "common/ui/drawing.h"
#include "games/hive/model/generator.h"
#include "games/hive/model/level_text.h"
#include "games/hive/view/art.h"
#include "games/hive/view/hive_form.h"

namespace petka::hive {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Hive)
};

Picture scene(const char* levelText, std::vector<Drop> drops) {
    return [levelText, drops = std::move(drops)](QPainter& painter) {
        const QRectF sheet({}, kPictureSize);
        painter.fillRect(sheet, kCream);
        const Level level = parseLevels(levelText).front();
        drawBoard(painter, sheet.adjusted(8, 8, -8, -8),
                  Board::restored(level, drops).value_or(Board(level)));
    };
}

std::vector<HelpTopic> help() {
    return {
        {[] { return Words::tr("Fill the comb"); },
         [] {
             return Words::tr(
                 "Click or drag a bee onto an empty cell. Honey runs along its arrows, as far as "
                 "an edge, a hole or another bee.");
         },
         scene("bees: -/\n.ooo\noooo\n.oo.", {{0, {1, 1}}}),
         {"hint", "restart", KeyMap::kPause}},
        {[] { return Words::tr("Mind the order"); },
         [] {
             return Words::tr(
                 "No bee lands on honey, so a bee that stands in another's path has to go first. "
                 "Click a bee to move it; a right click sends it back.");
         },
         scene("bees: \\ -\n..o\nooooo\n...o", {{0, {1, 2}}, {1, {1, 0}}})},
        {[] { return Words::tr("With the keyboard"); },
         [] { return Words::tr("The arrows choose a cell, and the digits a bee. Ctrl+Z undoes a move."); },
         scene("bees: -\\/\n.oo\nooo\n.oo", {{0, {1, 1}}}),
         {"drop", "next", "return"}}};
}

} // namespace

GameInfo entry() {
    return {
        .id = "hive",
        .digit = 1,
        .title = [] { return Words::tr("The Hive"); },
        .blurb = [] { return Words::tr("Place the bees so that honey fills every cell."); },
        .credit =
            [] {
                return Words::tr(
                    "After The Hive by Aleksandar Arsovski and Aleksandra Lazovska, itself inspired by Sporos.");
            },
        .theme = {.backdrop = kCream,
                  .panel = "#FFFEF2",
                  .ink = kBrown,
                  .muted = "#7D5E2E",
                  .accent = kOrange,
                  .onAccent = "#3A2000",
                  .headline = "#DB7400"},
        .poster = scene("bees: -\\/ \\/\n.oooooo\nooooooo\noooo.ooo\n.ooooo", {{0, {1, 2}}, {1, {2, 6}}}),
        .modes = {},
        .controls = {{"left", [] { return Words::tr("Left"); }, {}, {Qt::Key_Left, Qt::Key_A}},
                     {"right", [] { return Words::tr("Right"); }, {}, {Qt::Key_Right, Qt::Key_D}},
                     {"up", [] { return Words::tr("Up"); }, {}, {Qt::Key_Up, Qt::Key_W}},
                     {"down", [] { return Words::tr("Down"); }, {}, {Qt::Key_Down, Qt::Key_S}},
                     {"drop", [] { return Words::tr("Take or drop"); }, {}, {Qt::Key_Space, Qt::Key_Return}},
                     {"next", [] { return Words::tr("Next bee"); }, {}, {Qt::Key_E}},
                     {"return", [] { return Words::tr("Send back"); }, {}, {Qt::Key_Q, Qt::Key_Backspace}},
                     {"hint", [] { return Words::tr("Hint"); }, {}, {Qt::Key_H}},
                     {"restart", [] { return Words::tr("Restart"); }, {}, {Qt::Key_R}}},
        .help = help(),
        .createForm = [](const GameInfo& info, Services services) { return new HiveForm(info, services); },
        .describe = [](const Record& record) { return Words::tr("Level %1").arg(record.score); },
        .recordTables = {{"campaign", [] { return Words::tr("Highest levels without a hint"); }, {}}},
        .openLevels = progress::openLevels,
        .progress =
            [](const Profile& profile) {
                return Words::tr("Levels passed: %1 / %2")
                    .arg(progress::passedLevels(profile))
                    .arg(kCampaignLevels);
            }};
}

} // namespace petka::hive
