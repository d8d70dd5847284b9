#include "games/bubbles/model/tricks/trick_maker.h"

#include "games/bubbles/model/tricks/trick_parts.h"

namespace petka::bubbles {
namespace {

struct Recipe {
    int gateLevel;
    int machineLevel;
    int leastDegrees; ///< The narrowest window that the best throw may have.
    int mostDegrees;  ///< The widest.
};

constexpr std::array<Recipe, kTricksPerRound> kRecipes{{{1, 1, 14, 90},
                                                        {1, 2, 11, 24},
                                                        {2, 1, 10, 18},
                                                        {2, 2, 8, 14},
                                                        {2, 3, 7, 12},
                                                        {3, 2, 6, 11},
                                                        {3, 3, 6, 10},
                                                        {3, 4, 5, 9},
                                                        {4, 3, 4, 8},
                                                        {4, 4, 4, 7}}};
/// A gate is tried with this many machines before the next gate is.
constexpr int kTriesPerGate = 4;
/// After this many failures the maker falls back on the recipe before, so that its time stays bounded.
constexpr int kTriesPerRecipe = 16;

using Grid = std::vector<std::string>;

std::vector<const TrickPart*> partsOfLevel(const std::vector<TrickPart>& parts, int level) {
    std::vector<const TrickPart*> chosen;
    for (const TrickPart& part : parts)
        if (part.level == level)
            chosen.push_back(&part);
    return chosen;
}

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

/// Writes the grid as a stage's wave, with one more picture for each hue.
std::string textOf(Grid grid) {
    const std::vector<Mark> path = takeMarks(grid, TrickParts::kPathMark);
    const auto pictureOf = [](const Grid& rows) {
        std::string picture;
        for (const std::string& row : rows)
            picture += row + '\n';
        return picture;
    };
    std::string hues;
    for (std::size_t hue = 0; hue < kHueNames.size(); ++hue) {
        Grid layer(kRows, std::string(kColumns, '.'));
        const std::vector<Mark> balloons = takeMarks(grid, TrickParts::kHueLetters[hue]);
        for (const Mark at : balloons)
            layer[at.row][at.column] = 'o';
        if (!balloons.empty())
            hues += "with: " + std::string(kHueNames[hue]) + '\n' + pictureOf(layer);
    }
    return "darts: 1\npath: " + std::to_string(path.front().column + 1) + ' ' +
           std::to_string(path.back().column + 1) + "\nwave: still\n" + pictureOf(grid) + hues;
}

/// The gates of a level come in an order that the round's seed sets, so that a round seldom repeats one.
const TrickPart& gateFor(Seed seed, int index, int level, int attempt) {
    std::vector<const TrickPart*> gates = partsOfLevel(builtInTrickParts().gates, level);
    Random(seed, Stream::Arrivals).shuffle(gates);
    return *gates[(index + 3 * (attempt / kTriesPerGate)) % gates.size()];
}

} // namespace

// The places are listed town by town, so a round travels from Skopje to Kruševo.
Trick makeTrick(Seed seed, int index) {
    const TrickParts& parts = builtInTrickParts();
    Random random(seedOfItem(seed, index));
    const auto places = static_cast<int>(parts.places.size());
    const std::string& place = parts.places[(index * places + random.below(places)) / kTricksPerRound];
    for (int attempt = 0;;) {
        const Recipe& recipe = kRecipes[std::max(0, index - attempt / kTriesPerRecipe)];
        const TrickPart& machine = *random.pick(partsOfLevel(parts.machines, recipe.machineLevel));
        std::optional<Grid> grid = compose(gateFor(seed, index, recipe.gateLevel, attempt), machine, random);
        // A drawing that does not fit costs little time, and so seldom counts as an attempt.
        attempt += grid || random.chance(10) ? 1 : 0;
        if (!grid)
            continue;
        if (random.chance(50))
            mirror(*grid);
        const std::string text = place + textOf(*grid);
        if (const std::optional<Solution> solution =
                solve(readPlan(text), recipe.leastDegrees, recipe.mostDegrees))
            return {text, *solution};
    }
}

void Trick::fields(Fields saved) {
    saved["text"].text(text);
    saved["x"].number(solution.x, kTourAir.left, kTourAir.right);
    saved["degreesFromLeft"].number(solution.degreesFromLeft, 0, 180);
    saved["windowDegrees"].number(solution.windowDegrees, 0, 180);
}

} // namespace petka::bubbles
