#include "games/hive/view/screens/advice.h"

#include "games/hive/view/board/words.h"

namespace petka::hive {
namespace {

QString reasonText(const Hint& hint) {
    const bool rulesOut =
        hint.reason == Hint::Reason::OthersFillTooLittle || hint.reason == Hint::Reason::OthersAreDeadEnds;
    if (rulesOut && hint.ruledOut.empty())
        return Words::tr(
            "The ringed cell can be filled only from here. With another bee here, the rest cannot be filled.");
    switch (hint.reason) {
    case Hint::Reason::OnlyWay: return Words::tr("Only this bee, from here, reaches the ringed cell.");
    case Hint::Reason::OthersFillTooLittle:
        return Words::tr(
            "The ringed cell needs honey. With another bee, or from a red dot, too many cells would "
            "be left for the other bees.");
    case Hint::Reason::OthersAreDeadEnds:
        return Words::tr(
            "Honey can come to the ringed cell only from here or from a red dot. From a dot, or with another bee, the rest cannot be filled.");
    case Hint::Reason::OneOfSeveral:
        return Words::tr("There are few ways to fill the ringed cell, and this one leads to a full comb.");
    case Hint::Reason::GoesFirst:
        return Words::tr(
            "You put the right bee on the ringed cell, but too early: this bee stands in its path, "
            "and goes first.");
    case Hint::Reason::LastBee:
        if (!hint.ruledOut.empty())
            return Words::tr(
                "The last bee does not go on a red dot. Its honey has to reach the ringed cell, and all other empty ones.");
        return Words::tr(
            "One bee is left to place. It has to reach the ringed cell, and all other empty ones.");
    }
    return {};
}

} // namespace

// model/making/lessons.cpp checks that the second book's lessons demonstrate what these lines say.
QString lessonText(int levelNumber) {
    switch (levelNumber) {
    case 1:
        return Words::tr("Drop each bee on an empty cell. Honey runs along its arrows; fill the whole comb.");
    case 2:
        return Words::tr(
            "Honey never crosses a gap. Click a bee to move it, or right-click to send it back.");
    case 3: return Words::tr("Start from a cell at the rim: which bee could reach it, and from where?");
    case 4: return Words::tr("No bee lands on honey. Place first the bee that stands in another's path.");
    case 5: return Words::tr("Honey stops at a bee that is already there.");
    case 6:
        return Words::tr("Right-click a cell to pencil a note on it. Point at a bee to see its own honey.");
    case 101:
        return Words::tr("No bee lands on a capped cell. Honey runs through it, and has to fill it too.");
    case 102:
        return Words::tr("A capped cell gets its honey from afar. Start there: from where can it come?");
    case 103:
        return Words::tr("When the best place is capped, look for the next best. The order still matters.");
    case 121:
        return Words::tr(
            "Honey that enters a chute from any side leaves by its arrow. The chute has to be filled too.");
    case 122:
        return Words::tr(
            "Honey can run from chute to chute. Follow the arrows back to where it has to start.");
    case 123:
        return Words::tr("Honey from a chute covers cells too. A bee that stands in its path goes first.");
    case 141: return Words::tr("A larva has to stay dry. No bee lands where its honey would reach one.");
    case 142:
        return Words::tr(
            "Look along the lines that lead to a larva: a bee with an arrow that way cannot stand there.");
    case 143:
        return Words::tr("A bee can shield a larva. Place it first, and the other's honey stops at it.");
    case 161:
        return Words::tr(
            "Honey that reaches a flower runs on from it in all six directions. The flower has to be filled too.");
    case 162:
        return Words::tr("One flower can feed another. First see which cells the flowers will not fill.");
    case 163:
        return Words::tr("A flower's honey covers many cells. A bee that stands in its path goes first.");
    case 181: return Words::tr("Now the cells work together. A chute can lead honey to a flower.");
    case 182: return Words::tr("A chute can turn honey away from a larva.");
    case 183:
        return Words::tr(
            "A flower sends honey toward a larva too. Shield the larva before you feed the flower.");
    default: return {};
    }
}

QString hintText(const Hint& hint) {
    if (hint.sentBack == 0 || (hint.sentBack == 1 && hint.reason == Hint::Reason::GoesFirst))
        return reasonText(hint);
    return Words::tr("%n bee(s) went back to the tray.", nullptr, hint.sentBack) + ' ' + reasonText(hint);
}

QString refusalText(const Board& board, Cell cell) {
    if (board.takesBee(cell))
        return Words::tr("From there the honey would reach a larva.");
    return board.level().comb.plain().has(cell) ? Words::tr("A bee lands only on an empty cell.")
                                                : Words::tr("No bee lands on a special cell.");
}

QString wetLarvaText() {
    return Words::tr("Honey has reached a larva. Shield it again, or move the bee that wets it.");
}

QString nameOf(CellKind kind) {
    switch (kind) {
    case CellKind::Capped: return Words::tr("Capped cell");
    case CellKind::Chute: return Words::tr("Chute");
    case CellKind::Larva: return Words::tr("Larva");
    case CellKind::Flower: return Words::tr("Flower");
    default: return Words::tr("Plain cell");
    }
}

QString ruleOf(CellKind kind) {
    switch (kind) {
    case CellKind::Capped: return Words::tr("Capped cell: takes honey, but no bee");
    case CellKind::Chute: return Words::tr("Chute: turns honey along its arrow");
    case CellKind::Larva: return Words::tr("Larva: has to stay dry");
    case CellKind::Flower: return Words::tr("Flower: sends honey all six ways");
    default: return {};
    }
}

} // namespace petka::hive
