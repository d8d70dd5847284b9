#include "games/hive/model/comb.h"

#include <string_view>

namespace petka::hive {
namespace {

/// Indexed by CellKind. A chute's character is '1' plus the direction of its arrow.
constexpr std::string_view kCharacters = "ox1!*.";

} // namespace

std::optional<CellType> CellType::fromCharacter(char character) {
    if (character >= '1' && character < '1' + kDirections)
        return CellType{CellKind::Chute, character - '1'};
    const std::size_t index = kCharacters.find(character);
    return index == std::string_view::npos ? std::nullopt
                                           : std::optional(CellType{static_cast<CellKind>(index)});
}

char CellType::character() const {
    return static_cast<char>(kCharacters[static_cast<int>(kind)] + arrow);
}

CellType CellType::mirrored() const {
    constexpr std::array kImages{3, 2, 1, 0, 5, 4};
    return {kind, kind == CellKind::Chute ? kImages[arrow] : 0};
}

CellType Comb::at(Cell cell) const {
    for (std::size_t kind = 0; kind < byKind_.size(); ++kind)
        if (byKind_[kind].has(cell))
            return {static_cast<CellKind>(kind), arrowOf(cell)};
    return {};
}

void Comb::set(Cell cell, CellType type) {
    if (!cell.onGrid())
        return;
    cells_.remove(cell);
    for (CellSet& each : byKind_)
        each.remove(cell);
    arrows_[cell.index()] = static_cast<std::uint8_t>(type.kind == CellKind::Chute ? type.arrow : 0);
    if (type.kind == CellKind::Hole)
        return;
    cells_.add(cell);
    byKind_[static_cast<int>(type.kind)].add(cell);
}

Comb Comb::only(const CellSet& kept) const {
    Comb rest(plain() & kept);
    for (const Cell cell : specials() & kept)
        rest.set(cell, at(cell));
    return rest;
}

Comb Comb::with(const CellSet& changed, CellKind kind) const {
    Comb other = *this;
    for (const Cell cell : changed)
        other.set(cell, {kind});
    return other;
}

Comb Comb::moved(int rows, int halfCells) const {
    Comb other;
    for (const Cell cell : cells_)
        other.set(Cell::fromX(cell.row + rows, cell.x() + halfCells), at(cell));
    return other;
}

} // namespace petka::hive
