#pragma once

#include "common/core/input/input.h"
#include "common/core/status.h"

namespace petka::bubbles {

/// Remembers who made each recent throw, numbered from 1, and counts the balloons that the throw has popped,
/// directly or by chain reaction. The number 0 stands for no throw.
class Chains {
public:
    void begin(int throwNumber, Seat seat) { throws_[throwNumber % kThrows] = {0, seat}; }
    /// Counts one more pop for this throw, and returns its pops so far.
    int extend(int throwNumber) { return throwNumber == 0 ? 1 : ++throws_[throwNumber % kThrows].pops; }
    Seat throwerOf(int throwNumber) const {
        return throwNumber == 0 ? Seat::First : throws_[throwNumber % kThrows].seat;
    }

    void fields(Fields saved) {
        saved.array(throws_, [](Throw& one, Fields each) {
            each["pops"].number(one.pops, 0, kMostPoints);
            each["seat"].choice(one.seat, kSeatNames);
        });
    }

private:
    struct Throw {
        int pops = 0;
        Seat seat = Seat::First;
    };
    /// More throws than two players can make while one chain lasts.
    static constexpr int kThrows = 64;

    std::array<Throw, kThrows> throws_{};
};

} // namespace petka::bubbles
