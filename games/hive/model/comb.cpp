#include "games/hive/model/comb.h"

#include <string_view>

namespace petka::hive {
namespace {

/// In the order of CellKind. A chute's is that of its first arrow, and the next digits are the others.
constexpr std::string_view kSigns = "ox1!*.";

} // namespace

std::optional<CellType> CellType::ofSign(char sign) {
    if (sign >= '1' && sign < '1' + kDirections)
        return CellType{CellKind::Chute, sign - '1'};
    const std::size_t place = kSigns.find(sign);
    return place == std::string_view::npos ? std::nullopt
                                           : std::optional(CellType{static_cast<CellKind>(place)});
}

char CellType::sign() const {
    return static_cast<char>(kSigns[static_cast<int>(kind)] + arrow);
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
