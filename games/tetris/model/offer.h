#pragma once

#include "common/core/input.h"
#include "common/core/random.h"
#include "games/tetris/model/tetramino.h"

namespace petka::tetris {

inline constexpr std::array<Button, kOffers> kPickButtons{Button::First, Button::Second, Button::Third};

/// Three different pieces, one of which comes next.
struct Offer {
    std::array<Shape, kOffers> shapes{};
    std::optional<int> picked{};

    static Offer drawn(Random& random) {
        std::array all = kShapes;
        random.shuffle(all);
        return {{all[0], all[1], all[2]}};
    }

    /// The next piece. A random number is drawn even after a pick, so that a seed always gives the same
    /// offers.
    Shape taken(Random& random) const { return shapes[picked.value_or(random.below(kOffers))]; }

    bool operator==(const Offer&) const = default;
};

} // namespace petka::tetris
