#pragma once

#include "games/hive/model/cell.h"

namespace petka::hive {

/// The kinds of cell. A Hole is a grid position with no cell. flow.h describes what each kind does to honey.
enum class CellKind { Plain, Capped, Chute, Larva, Flower, Hole };

inline constexpr std::array kSpecialKinds{CellKind::Capped, CellKind::Chute, CellKind::Larva,
                                          CellKind::Flower};

struct CellType {
    CellKind kind = CellKind::Hole;
    int arrow = 0; ///< For a Chute, where it sends honey: 0 to 5, clockwise from the right.

    /// Returns the type that a character stands for in a level's text, or nothing for an unknown character.
    static std::optional<CellType> fromCharacter(char character);
    char character() const;
    /// Returns the type with a chute's arrow flipped from left to right.
    CellType mirrored() const;
    bool operator==(const CellType&) const = default;
};

class Comb {
public:
    Comb() = default;
    explicit Comb(const CellSet& plainCells) : cells_(plainCells), byKind_{plainCells} {}

    CellType at(Cell cell) const;
    /// Does nothing for a cell off the grid.
    void set(Cell cell, CellType type);

    const CellSet& cells() const { return cells_; }
    /// The cells of one kind, which must not be Hole.
    const CellSet& all(CellKind kind) const { return byKind_[static_cast<int>(kind)]; }
    const CellSet& plain() const { return all(CellKind::Plain); }
    CellSet specials() const { return cells_ - plain(); }
    CellSet toFill() const { return cells_ - all(CellKind::Larva); }
    int arrowOf(Cell chute) const { return arrows_[chute.index()]; }

    /// Returns a copy in which every cell outside `kept` is a hole.
    Comb only(const CellSet& kept) const;
    Comb with(const CellSet& changed, CellKind kind) const;
    /// A copy moved down and right; cells that leave the grid are lost. `rows + halfCells` must be even.
    Comb moved(int rows, int halfCells) const;

    bool operator==(const Comb&) const = default;

private:
    CellSet cells_;
    std::array<CellSet, static_cast<int>(CellKind::Hole)> byKind_{};
    std::array<std::uint8_t, kCells> arrows_{};
};

} // namespace petka::hive
