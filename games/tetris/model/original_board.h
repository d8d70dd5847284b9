#pragma once

#include "common/core/status.h"
#include "games/tetris/model/offer.h"

namespace petka::tetris {

/// One game by the original's rules: a well, and the offer. For the picker First to Third pick.
class OriginalBoard {
public:
    OriginalBoard(const Mode& mode, Seed seed, const Field& field = {})
        : OriginalBoard(mode, seed, Well(field)) {}

    Events step(const Input& input);
    /// The same game from its start, with the same rate of key repeat.
    OriginalBoard replayed(Seed seed) const { return {mode_, seed, well_.emptied()}; }
    void fields(Fields saved);

    const Mode& mode() const { return mode_; }
    const Status& status() const { return status_; }
    const Well& well() const { return well_; }
    const Field& field() const { return well_.field(); }
    const Tetramino& piece() const { return well_.piece(); }
    const Offer& offer() const { return offer_; }
    int level() const { return status_.score / kPointsPerLevel; }
    int rows() const { return rows_; }
    /// How many pieces have been locked.
    int pieces() const;
    int pieces(Shape shape) const { return locked_[static_cast<int>(shape)]; }
    int pieceSteps() const { return well_.pieceSteps(); }
    /// The shape that has just come twice running, which a computer does not pick again.
    std::optional<Shape> repeated() const { return previous_ == piece().shape ? previous_ : std::nullopt; }

private:
    OriginalBoard(const Mode& mode, Seed seed, const Well& well);

    void lock(Events& events);
    void bringIn(Shape shape);

    Mode mode_;
    Random random_;
    Well well_;
    std::optional<Shape> previous_;
    Offer offer_;
    Status status_;
    std::array<int, kShapes.size()> locked_{};
    int rows_ = 0;
    bool everPicked_ = false;
};

} // namespace petka::tetris
