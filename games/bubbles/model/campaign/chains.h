#pragma once

#include "common/core/fields.h"
#include "common/core/status.h"

#include <array>

namespace petka::bubbles {

/// Counts the balloons that each recent throw, numbered from 1, has popped directly or by chain reaction.
class Chains {
public:
    void begin(int throwNumber) { pops_[throwNumber % pops_.size()] = 0; }
    /// Counts one more pop for this throw, and returns its pops so far. For 0, meaning no throw, returns 1.
    int extend(int throwNumber) { return throwNumber == 0 ? 1 : ++pops_[throwNumber % pops_.size()]; }

    void fields(Fields saved) {
        saved.array(pops_, [](int& pops, Fields each) { each.number(pops, 0, kMostPoints); });
    }

private:
    /// A ring buffer, with room for more throws than can be made while one chain lasts.
    std::array<int, 32> pops_{};
};

} // namespace petka::bubbles
