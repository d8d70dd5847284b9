#pragma once

#include "common/cup/cup.h"

namespace petka::cup {

/// Something true and good about one entrant's evening.
struct Praise {
    enum class Kind {
        WonSeveral, ///< Won `count` events.
        Climbed,    ///< Ended `count` places above their lowest standing.
        WonEvent,
        BeatPar, ///< Did `count` percent better than usual in `event`.
        NeverLast,
        SecondIn,
        BestIn, ///< Did their own best of the evening in `event`.
        TookPart
    };
    Kind kind = Kind::TookPart;
    const Stage* event = nullptr;
    int count = 0;
};

/// Returns praise for each entrant of `cup.ranking()`, of different kinds as far as the truth allows.
std::vector<Praise> praiseFor(const Cup& cup);

} // namespace petka::cup
