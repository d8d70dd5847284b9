#pragma once

#include "common/core/maths/random.h"
#include "common/round/result.h"
#include "games/tetris/model/well.h"

namespace petka::tetris {

/// Forty rows against the clock, with a bag of seven, pieces shown ahead, and hold. The score is the rows.
class Sprint {
public:
    explicit Sprint(Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const { return Result::ofOneSide(status_, {}, well_.counts().totals()); }

    const Status& status() const { return status_; }
    const Well& well() const { return well_; }
    std::span<const Shape> previews() const { return std::span(coming_).first(kSprintPreviews); }
    std::optional<Shape> held() const { return held_; }
    /// Once for each piece.
    bool mayHold() const { return mayHold_; }
    int pieces() const { return pieces_; }
    /// The step at which each row was cleared.
    const std::vector<int>& splits() const { return splits_; }
    /// How many steps it is behind an earlier run, or ahead of it if negative: at the last row that it has
    /// cleared, or by now if it is already later than that with the next. Nothing before either is known.
    std::optional<int> stepsBehind(std::span<const int> earlierSplits) const;

private:
    Shape draw();
    void lock(Events& events);

    Random random_;
    Well well_{{kNarrowColumns, kLowRows}};
    std::vector<Shape> coming_;
    std::optional<Shape> held_;
    bool mayHold_ = true;
    int pieces_ = 0;
    std::vector<int> splits_;
    Status status_;
};

} // namespace petka::tetris
