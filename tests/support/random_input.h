#pragma once

#include "common/core/input/input_queue.h"
#include "common/core/maths/random.h"

namespace petka::test {

inline Aids anyAids(Random& random) {
    return {10 * random.between(5, 10), random.between(0, Aids::kSturdiest), random.chance(50),
            random.chance(50)};
}

/// Random input on every key, the pointer and the sticks. The same seed gives the same input.
class RandomInput {
public:
    RandomInput(Seed seed, Box area) : random_(seed, Stream::Decoration), area_(area) {}

    Input next() {
        const int key = random_.between(0, static_cast<int>(Button::Third));
        if (random_.chance(6))
            queue_.press(key, static_cast<Button>(key));
        else if (random_.chance(12))
            queue_.release(key);
        else if (random_.chance(3))
            queue_.movePointer(random_.pointIn(area_.grown(30)));
        else if (random_.chance(1))
            queue_.pressPointer(random_.pointIn(area_));
        else if (random_.chance(3))
            queue_.releasePointer();
        // Both seats get the same input, so that it works whichever seat a game reads.
        SeatInput seat = queue_.take();
        if (random_.chance(1))
            stick_ = random_.chance(30) ? random_.pointInDisc(1) : Vec{};
        seat.move = stick_;
        seat.aim = across(stick_);
        return {seat, seat};
    }

private:
    Random random_;
    Box area_;
    InputQueue queue_;
    Vec stick_;
};

} // namespace petka::test
