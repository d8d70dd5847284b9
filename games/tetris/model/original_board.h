#pragma once

#include "common/round/result.h"
#include "games/tetris/model/offer.h"

namespace petka::tetris {

/// One game by the original student project's rules: a well, and three shapes to pick the next piece from.
class OriginalBoard {
public:
    OriginalBoard(const Mode& mode, Seed seed, const Field& field = {})
        : OriginalBoard(mode, seed, Well(field)) {}

    /// `aids` are the placer's, as for `Well::steer`.
    Events step(const Input& input, const Aids& aids = {});
    /// Returns a new game of the same mode, with the same rate of key repeat.
    OriginalBoard replayed(Seed seed) const { return {mode_, seed, well_.emptied()}; }
    void fields(Fields saved);

    const Mode& mode() const { return mode_; }
    const Status& status() const { return status_; }
    const Well& well() const { return well_; }
    const Field& field() const { return well_.field(); }
    const Tetramino& piece() const { return well_.piece(); }
    const Offer& offer() const { return offer_; }
    int level() const { return status_.score / kPointsPerLevel; }
    int rows() const { return well_.counts().rows; }
    int pieces() const { return well_.counts().pieces(); }
    int pieceSteps() const { return well_.pieceSteps(); }
    /// Returns the falling piece's shape if the previous piece had the same shape, and otherwise nothing.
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
    bool everPicked_ = false;
};

} // namespace petka::tetris
