#pragma once

#include "common/core/maths/random.h"
#include "common/round/result.h"
#include "games/tetris/model/well.h"

namespace petka::tetris {

/// A race to clear kSprintRows rows, with shuffled sets of all seven shapes, previews and hold.
class Sprint {
public:
    explicit Sprint(Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const { return Result::ofOneSide(status_, {}, well_.counts().totals()); }
    void setAids(const SeatAids& aids) { aids_ = aids.front(); }
    int pacePercent() const { return aids_.pacePercent; }
    const Aids& aids() const { return aids_; }

    const Status& status() const { return status_; }
    const Well& well() const { return well_; }
    std::span<const Shape> previews() const { return std::span(coming_).first(kSprintPreviews); }
    std::optional<Shape> held() const { return held_; }
    /// Whether Hold is allowed: false from a hold until the next piece locks.
    bool mayHold() const { return mayHold_; }
    int pieces() const { return pieces_; }
    /// Returns the step at which each row was cleared.
    const std::vector<int>& splits() const { return splits_; }
    /// Returns how many steps this run lags behind an earlier run (negative if ahead). The lag is measured at
    /// the last cleared row, and grows while the next row is overdue. Empty if nothing can be compared.
    std::optional<int> stepsBehind(std::span<const int> earlierSplits) const;

private:
    Shape draw();
    void lock(Events& events);

    Random random_;
    Aids aids_;
    Well well_{{kNarrowColumns, kLowRows}};
    std::vector<Shape> coming_;
    std::optional<Shape> held_;
    bool mayHold_ = true;
    int pieces_ = 0;
    std::vector<int> splits_;
    Status status_;
};

} // namespace petka::tetris
