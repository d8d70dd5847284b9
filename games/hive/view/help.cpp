#include "games/hive/view/help.h"

#include "common/paint/drawing.h"
#include "games/hive/model/level_text.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/screens/illustration.h"

namespace petka::hive {

std::vector<HelpTopic> basicHelp() {
    return {
        {PHRASE("Hive", "Fill the comb"),
         PHRASE("Hive", "Click or drag a bee onto an empty cell. Honey runs along its arrows, as far as "
                        "an edge, a hole or another bee."),
         illustration("bees: -/\n.ooo\noooo\n.oo.", {{0, {1, 1}}}),
         {"hint", "restart", KeyMap::kPause}},
        {PHRASE("Hive", "Mind the order"),
         PHRASE("Hive", "No bee lands on honey, so a bee that stands in another's path has to go first. "
                        "Click a bee to move it; a right click sends it back."),
         illustration("bees: \\ -\n..o\nooooo\n...o", {{0, {1, 2}}, {1, {1, 0}}})},
        {PHRASE("Hive", "With the keyboard"),
         PHRASE(
             "Hive",
             "The arrows choose a cell, and the digits a bee. Ctrl+Z undoes a move. A right click also makes a pencil mark."),
         illustration("bees: -\\/\n.oo\nooo\n.oo", {{0, {1, 1}}}),
         {"drop", "next", "return", "pencil"}}};
}

MoreHelp puzzleHelp() {
    static constexpr auto kSharedSample = "bees: -/ \\\n. o o\n o o o\n. o o";
    return {
        PHRASE("Hive", "More Puzzles"),
        {"easy", "medium", "hard", "daily"},
        {{PHRASE("Hive", "Fresh and daily"),
          PHRASE(
              "Hive",
              "Each has exactly one solution. The daily puzzle is the same for everyone, and gets harder through the week; solve it every day to build a streak. Times without a hint go into the records."),
          illustration("bees: -/\n.ooooo\nooo.ooo\n.oo..oo", {})},
         {PHRASE("Hive", "Editor"),
          PHRASE(
              "Hive",
              "Paint cells and add bees, and the solutions are counted as you go. A good level has just one. The arrows and Space paint too, and the keys 1 to 7 add bees. Solve your level, and it can go on the family’s shelf."),
          illustration("bees: \\/\n.o.o\noooo\n.ooo", {{0, {1, 1}}})},
         {PHRASE("Hive", "Sharing"),
          PHRASE(
              "Hive",
              "A level is plain text. Ctrl+C copies it and Ctrl+V pastes one. Save and open files from the Level menu, or drop a file on the window."),
          [](QPainter& painter) {
              painter.fillRect(kPictureArea, kCream);
              drawBoard(painter, {26, 22, 134, 136}, Board(parseLevels(kSharedSample).front()));
              fillRounded(painter, {170, 22, 128, 136}, 10, kBrown);
              drawFittedText(painter, {184, 30, 104, 120}, kSharedSample, 20, kCream,
                             Qt::AlignLeft | Qt::AlignVCenter);
          }}}};
}

std::vector<HelpTopic> specialCellHelp() {
    return {{PHRASE("Hive", "Capped cell"),
             PHRASE("Hive",
                    "Honey runs through it, and has to fill it. No bee lands on it, or on any special cell."),
             illustration("bees: -\n.ox\nooxo\n.oo", {{0, {1, 0}}})},
            {PHRASE("Hive", "Chute"),
             PHRASE("Hive", "Honey that enters from any side leaves by its arrow. It has to be filled too."),
             illustration("bees: -\n.oo2\noooo\n.oo.o", {{0, {0, 1}}})},
            {PHRASE("Hive", "Larva"),
             PHRASE("Hive",
                    "It has to stay dry. A bee that is placed first can shield it from the others' honey."),
             illustration("bees: / -\n.ooo\nooo!\n.oo", {{0, {1, 2}}, {1, {1, 0}}})},
            {PHRASE("Hive", "Flower"),
             PHRASE("Hive", "Honey that reaches it runs on in all six directions. It has to be filled too."),
             illustration("bees: -\n.ooo\noo*o\n.ooo", {{0, {1, 0}}})}};
}

} // namespace petka::hive
