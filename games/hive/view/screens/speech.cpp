#include "games/hive/view/screens/speech.h"

#include "games/hive/view/board/words.h"
#include "games/hive/view/screens/advice.h"

#include <map>

namespace petka::hive::speech {
namespace {

int rowOf(const Comb& comb, Cell cell) {
    return cell.row - comb.cells().first().row + 1;
}

int columnOf(const Comb& comb, Cell cell) {
    int left = cell.x();
    for (const Cell other : comb.cells())
        left = std::min(left, other.x());
    return cell.x() - left + 1;
}

QString positionOf(const Comb& comb, Cell cell) {
    return Words::tr("row %1, column %2").arg(rowOf(comb, cell)).arg(columnOf(comb, cell));
}

QString directionName(int direction) {
    //: The six directions in which honey runs, as a screen reader says them.
    return std::array{Words::tr("right"), Words::tr("down-right"), Words::tr("down-left"),
                      Words::tr("left"),  Words::tr("up-left"),    Words::tr("up-right")}
        .at(direction);
}

QString beeName(const Level& level, int bee) {
    QStringList directions;
    for (int axis = 0; axis < kDirections / 2; ++axis)
        if (level.bees[bee].flies(axis))
            directions << directionName(axis + kDirections / 2) << directionName(axis);
    //: %2 lists the directions of the bee's arrows.
    return Words::tr("bee %1 (%2)")
        .arg(bee + 1)
        .arg(directions.size() == kDirections ? Words::tr("all six directions") : directions.join(", "));
}

QStringList contentsOf(const Board& board, Cell cell) {
    if (const std::optional<int> bee = board.slot(cell).bee)
        return {beeName(board.level(), *bee)};
    const CellType type = board.level().comb.at(cell);
    QStringList words;
    if (type.kind != CellKind::Plain)
        words << nameOf(type.kind).toLower();
    if (type.kind == CellKind::Chute)
        words << Words::tr("pointing %1").arg(directionName(type.arrow));
    if (type.kind == CellKind::Larva)
        //: Wet and dry are said of a larva.
        words << (board.wetLarvae().has(cell) ? Words::tr("wet") : Words::tr("dry"));
    else
        //: Said of a cell of any kind.
        words << (board.honey().has(cell) ? Words::tr("honey") : Words::tr("empty"));
    return words;
}

QString sentence(const QString& words) {
    return words.left(1).toUpper() + words.mid(1) + '.';
}

QStringList emptyCellsByRow(const Board& board) {
    const Comb& comb = board.level().comb;
    std::map<int, QStringList> columns;
    for (const Cell empty : comb.plain() - board.honey())
        columns[rowOf(comb, empty)] << QString::number(columnOf(comb, empty));
    QStringList rows;
    for (const auto& [row, numbers] : columns)
        //: %2 is a list of numbers.
        rows << Words::tr("Row %1, empty columns: %2.").arg(row).arg(numbers.join(", "));
    return rows;
}

} // namespace

QString cell(const Attempt& attempt, Cell cell) {
    QStringList words = contentsOf(attempt.board(), cell);
    if (attempt.marks().crosses.has(cell))
        words << Words::tr("marked with a cross");
    else if (attempt.marks().rings.has(cell))
        words << Words::tr("marked with a ring");
    return sentence(positionOf(attempt.board().level().comb, cell) + ": " + words.join(", "));
}

QString beeInHand(const Level& level, int bee) {
    return Words::tr("In hand: %1.").arg(beeName(level, bee));
}

QString preview(const Board& board, Drop drop) {
    const std::optional<Board> next = board.dropped(drop);
    if (!next)
        return refusalText(board, drop.cell);
    CellSet rest = next->honey() - board.honey();
    const QString total = Words::tr("A drop here fills %n cell(s)", nullptr, rest.size());
    rest.remove(drop.cell);
    QStringList parts;
    for (const Run& run : board.runs(drop)) {
        if (const CellSet filled = run.cells() & rest; run.from == drop.cell && !filled.empty()) {
            parts << QString("%1 %2").arg(filled.size()).arg(directionName(run.direction));
            rest = rest - filled;
        }
    }
    if (!rest.empty())
        //: %1 is a number of cells.
        parts << Words::tr("%1 past a chute or a flower").arg(rest.size());
    //: The first in a list of the cells that a drop would fill.
    return sentence(parts.isEmpty() ? total : total + ": " + Words::tr("this one") + ", " + parts.join(", "));
}

QStringList changes(const Board& before, const Board& now, std::optional<int> inHand) {
    QStringList sentences;
    for (const Drop drop : before.drops())
        if (now.inTray(drop.bee) && drop.bee != inHand)
            sentences << Words::tr("Bee %1 went back to the tray.").arg(drop.bee + 1);
    for (const Drop drop : now.drops())
        if (std::ranges::count(before.drops(), drop) == 0)
            //: %2 is a row and a column.
            sentences << Words::tr("Bee %1 landed: %2.")
                             .arg(drop.bee + 1)
                             .arg(positionOf(now.level().comb, drop.cell));
    if (!now.wetLarvae().empty())
        sentences << wetLarvaText();
    return sentences;
}

QString progress(const Board& board) {
    if (board.full())
        return Words::tr("The comb is full.");
    return Words::tr("Cells left to fill: %1. Bees left: %2.")
        .arg((board.level().comb.toFill() - board.honey()).size())
        .arg(board.level().bees.size() - board.drops().size());
}

QString hintMarks(const Hint& hint) {
    const Comb& comb = hint.board.level().comb;
    QStringList dots;
    for (const Cell dot : hint.ruledOut)
        dots << positionOf(comb, dot);
    const QString ring = Words::tr("The ringed cell: %1.").arg(positionOf(comb, hint.cell));
    return dots.isEmpty() ? ring : ring + ' ' + Words::tr("Red dots: %1.").arg(dots.join("; "));
}

QStringList survey(const Attempt& attempt) {
    const Board& board = attempt.board();
    QStringList sentences{progress(board)};
    for (int bee = 0; bee < std::ssize(board.level().bees); ++bee)
        if (board.inTray(bee))
            sentences << Words::tr("Not placed: %1.").arg(beeName(board.level(), bee));
    for (const Cell notable : board.occupied() | board.level().comb.specials())
        sentences << cell(attempt, notable);
    return sentences + emptyCellsByRow(board);
}

} // namespace petka::hive::speech
