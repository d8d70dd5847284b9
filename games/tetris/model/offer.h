#pragma once

#include "common/core/maths/random.h"
#include "games/tetris/model/well.h"

namespace petka::tetris {

inline constexpr std::array<Button, kOffers> kPickButtons{Button::First, Button::Second, Button::Third};

inline std::optional<int> pickIn(const SeatInput& input) {
    for (int index = kOffers - 1; index >= 0; --index)
        if (input.pressed.has(kPickButtons[index]))
            return index;
    return {};
}

struct Offer {
    /// Up to two shapes that `drawn` leaves out of an offer.
    using LeftOut = std::array<std::optional<Shape>, 2>;

    std::array<Shape, kOffers> shapes{};
    std::optional<int> picked{};

    static Offer drawn(Random& random, const LeftOut& leftOut = {}) {
        std::array all = kShapes;
        random.shuffle(all);
        Offer offer;
        std::size_t count = 0;
        for (const Shape shape : all)
            if (count < offer.shapes.size() && shape != leftOut[0] && shape != leftOut[1])
                offer.shapes[count++] = shape;
        return offer;
    }

    /// Returns the picked shape, or else a random one of `shapes`. It draws a random number either way, so
    /// that picking does not change the later random numbers.
    Shape taken(Random& random) const { return shapes[picked.value_or(random.below(kOffers))]; }

    void fields(Fields saved) {
        saved["shapes"].array(shapes, shapeFields);
        saved["picked"].optional(picked, [](int& index, Fields each) { each.number(index, 0, kOffers - 1); });
        saved.require(shapes[0] != shapes[1] && shapes[1] != shapes[2] && shapes[0] != shapes[2]);
    }
    bool operator==(const Offer&) const = default;
};

} // namespace petka::tetris
