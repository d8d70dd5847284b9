#include "games/bubbles/model/tricks/trick_grid.h"

#include "common/round/recipe.h"
#include "games/bubbles/model/court/picture.h"

namespace petka::bubbles {
namespace {

struct Mark {
    int column;
    int row;
};

/// Returns where `symbol` stands in `grid`, and erases it there.
std::vector<Mark> takeMarks(Grid& grid, char symbol) {
    std::vector<Mark> marks;
    for (int row = 0; row < kRows; ++row) {
        for (int column = 0; column < kColumns; ++column) {
            if (grid[row][column] == symbol) {
                marks.push_back({column, row});
                grid[row][column] = '.';
            }
        }
    }
    return marks;
}

/// Draws `part` around `middle`. A bomb or a burr that is there already stays. Returns false if the part runs
/// into anything else, or off the field.
bool stamp(Grid& grid, const TrickPart& part, Mark middle) {
    for (int row = 0; row < part.height(); ++row) {
        for (int column = 0; column < part.width(); ++column) {
            const char symbol = part.rows[row][column];
            const Mark at{middle.column + column - part.width() / 2, middle.row + row - part.height() / 2};
            if (symbol == '.')
                continue;
            if (at.column < 0 || at.column >= kColumns || at.row < 0 || at.row >= kRows)
                return false;
            if (char& cell = grid[at.row][at.column]; cell == '.')
                cell = symbol;
            else if (cell != 'b' && cell != 'x')
                return false;
        }
    }
    return true;
}

} // namespace

std::vector<const TrickPart*> partsOfLevel(const std::vector<TrickPart>& parts, int level) {
    std::vector<const TrickPart*> chosen;
    for (const TrickPart& part : parts)
        if (part.level == level)
            chosen.push_back(&part);
    return chosen;
}

std::optional<Grid> compose(const TrickPart& gate, const TrickPart& machine, Random& random) {
    Grid grid(kRows, std::string(kColumns, '.'));
    stamp(grid, gate, {kColumns / 2, kRows / 2});
    for (const Mark middle : takeMarks(grid, TrickParts::kMachineMark)) {
        const int aside = random.between(-1, 1);
        if (!stamp(grid, machine, {middle.column + aside, middle.row + random.below(2)}))
            return {};
    }
    for (int level = 1; level <= std::ssize(TrickParts::kFigureMarks); ++level) {
        std::vector<const TrickPart*> figures = partsOfLevel(builtInTrickParts().figures, level);
        random.shuffle(figures);
        std::size_t next = 0;
        for (const Mark middle : takeMarks(grid, TrickParts::kFigureMarks[level - 1]))
            if (!stamp(grid, *figures[next++ % figures.size()], middle))
                return {};
    }
    return grid;
}

void mirror(Grid& grid) {
    constexpr std::string_view kTurned = "<>/\\";
    for (std::string& row : grid) {
        std::ranges::reverse(row);
        for (char& cell : row)
            if (const std::size_t index = kTurned.find(cell); index != std::string_view::npos)
                cell = kTurned[index ^ 1U];
    }
}

std::string takePath(Grid& grid) {
    const std::vector<Mark> path = takeMarks(grid, TrickParts::kPathMark);
    return "path: " + std::to_string(path.front().column + 1) + ' ' + std::to_string(path.back().column + 1) +
           '\n';
}

std::string waveOf(Grid grid) {
    std::string hues;
    for (std::size_t hue = 0; hue < kHueNames.size(); ++hue) {
        Grid layer(kRows, std::string(kColumns, '.'));
        const std::vector<Mark> balloons = takeMarks(grid, TrickParts::kHueLetters[hue]);
        for (const Mark at : balloons)
            layer[at.row][at.column] = 'o';
        if (!balloons.empty())
            hues += "with: " + std::string(kHueNames[hue]) + '\n' + linesOf(layer);
    }
    return "wave: still\n" + linesOf(grid) + hues;
}

} // namespace petka::bubbles
