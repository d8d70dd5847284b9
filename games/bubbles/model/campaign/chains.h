#pragma once

#include "common/core/fields.h"
#include "common/core/status.h"

#include <array>

namespace petka::bubbles {

/// Counts the balloons that each of the latest throws has popped, by its dart and by all that it set off.
/// Throws are numbered from 1, and 0 stands for none.
class Chains {
public:
    void begin(int throwNumber) { pops_[throwNumber % pops_.size()] = 0; }
    /// Returns how long that makes the chain.
    int extend(int throwNumber) { return throwNumber == 0 ? 1 : ++pops_[throwNumber % pops_.size()]; }

    void fields(Fields saved) {
        saved.array(pops_, [](int& pops, Fields each) { each.number(pops, 0, kMostPoints); });
    }

private:
    /// More throws than he can make while one chain runs.
    std::array<int, 32> pops_{};
};

} // namespace petka::bubbles
