#pragma once

#include "games/bubbles/model/park.h"

namespace petka::bubbles {

/// One round of `light`, `moderate` or `brutal`, in which a click pops the balloon under it.
class Round : public Park {
public:
    Round(const Mode& mode, Seed seed) : Park(seed) { launch(mode.wave, 0); }

    Events step(const Input& input);
    Result result() const;
};

} // namespace petka::bubbles
