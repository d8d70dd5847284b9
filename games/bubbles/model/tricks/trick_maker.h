#pragma once

#include "games/bubbles/model/tricks/trick_proof.h"

namespace petka::bubbles {

inline constexpr int kTricksPerRound = 10;

struct Trick {
    std::string text; ///< The lines of a stage below its `---`.
    Solution solution;

    void fields(Fields saved);
};

/// Composes the trick shot with this index, from 0, of the round with this seed. Later ones are harder.
Trick makeTrick(Seed seed, int index);

} // namespace petka::bubbles
