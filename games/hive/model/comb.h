#pragma once

#include "games/hive/model/cell.h"

namespace petka::hive {

/// What each of these does to honey is in flow.h.
enum class CellKind { Plain, Capped, Chute, Larva, Flower, Hole };

inline constexpr std::array kSpecialKinds{CellKind::Capped, CellKind::Chute, CellKind::Larva,
                                          CellKind::Flower};

/// What one place of a comb is.
struct CellType {
    CellKind kind = CellKind::Hole;
    int arrow = 0; ///< the direction of a chute

    /// By its sign in a level's text; nothing for any other character.
    static std::optional<CellType> ofSign(char sign);
    char sign() const;
    /// As in an upright mirror.
    CellType mirrored() const;
    bool operator==(const CellType&) const = default;
};

/// The cells of a level, each of its kind.
class Comb {
public:
    Comb() = default;
    explicit Comb(const CellSet& plainCells) : cells_(plainCells), byKind_{plainCells} {}

    CellType at(Cell cell) const;
    /// Does nothing for a cell off the grid.
    void set(Cell cell, CellType type);

    const CellSet& cells() const { return cells_; }
    /// Of any kind but Hole.
    const CellSet& all(CellKind kind) const { return byKind_[static_cast<int>(kind)]; }
    /// A bee lands only on these.
    const CellSet& plain() const { return all(CellKind::Plain); }
    CellSet specials() const { return cells_ - plain(); }
    /// The cells that hold honey when the comb is full.
    CellSet toFill() const { return cells_ - all(CellKind::Larva); }
    int arrowOf(Cell chute) const { return arrows_[chute.index()]; }

    /// With holes everywhere else.
    Comb only(const CellSet& kept) const;
    Comb with(const CellSet& changed, CellKind kind) const;
    /// `halfCells` has to be odd exactly when `rows` is.
    Comb moved(int rows, int halfCells) const;

    bool operator==(const Comb&) const = default;

private:
    CellSet cells_;
    std::array<CellSet, static_cast<int>(CellKind::Hole)> byKind_{};
    std::array<std::uint8_t, kCells> arrows_{};
};

} // namespace petka::hive
