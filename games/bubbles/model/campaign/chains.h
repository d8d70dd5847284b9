#pragma once

#include "common/core/fields.h"
#include "common/core/status.h"

#include <array>

namespace petka::bubbles {

/// Counts the balloons that each recent throw has popped, directly or by chain reaction. Throws are numbered
/// from 1, and 0 means no throw.
class Chains {
public:
    void begin(int throwNumber) { pops_[throwNumber % pops_.size()] = 0; }
    /// Counts one more pop for this throw, and returns its pops so far. Returns 1 if `throwNumber` is 0.
    int extend(int throwNumber) { return throwNumber == 0 ? 1 : ++pops_[throwNumber % pops_.size()]; }

    void fields(Fields saved) {
        saved.array(pops_, [](int& pops, Fields each) { each.number(pops, 0, kMostPoints); });
    }

private:
    /// A ring buffer, with room for more throws than can be made while one chain lasts.
    std::array<int, 32> pops_{};
};

} // namespace petka::bubbles
