#include "games/hive/model/symmetry.h"

#include <algorithm>
#include <tuple>

namespace petka::hive {
namespace {

/// One of a hexagon's twelve symmetries: an optional reflection, and then `turns` rotations by 60 degrees.
struct Symmetry {
    bool mirrors = false;
    int turns = 0;

    int direction(int before) const {
        return ((mirrors ? kDirections + 1 - before : before) + turns) % kDirections;
    }

    /// The transformed cell, in axial coordinates, which make rotation and reflection simple.
    std::pair<int, int> position(Cell cell) const {
        std::pair axial((cell.x() - cell.row) / 2, cell.row);
        if (mirrors)
            std::swap(axial.first, axial.second);
        for (int turn = 0; turn < turns; ++turn)
            axial = {-axial.second, axial.first + axial.second};
        return axial;
    }
};

std::string textUnder(Symmetry symmetry, const Level& level) {
    std::string text;
    for (const Bee bee : level.bees) {
        int axes = 0;
        for (int axis = 0; axis < 3; ++axis)
            axes |= bee.flies(axis) ? 1 << symmetry.direction(axis) % 3 : 0;
        text += std::to_string(axes);
    }
    std::ranges::sort(text);

    std::vector<std::tuple<int, int, char>> cells;
    for (const Cell cell : level.comb.cells()) {
        CellType type = level.comb.at(cell);
        if (type.kind == CellKind::Chute)
            type.arrow = symmetry.direction(type.arrow);
        const auto [q, r] = symmetry.position(cell);
        cells.emplace_back(q, r, type.character());
    }
    std::ranges::sort(cells);
    for (const auto& [q, r, character] : cells)
        text += ' ' + std::to_string(q - std::get<0>(cells.front())) + ',' +
                std::to_string(r - std::get<1>(cells.front())) + ':' + character;
    return text;
}

} // namespace

std::string canonicalText(const Level& level) {
    std::string least = textUnder({}, level);
    for (const bool mirrors : {false, true})
        for (int turns = 0; turns < kDirections; ++turns)
            least = std::min(least, textUnder({mirrors, turns}, level));
    return least;
}

std::string fingerprint(const CellSet& comb) {
    return canonicalText({Comb(comb), {}});
}

} // namespace petka::hive
