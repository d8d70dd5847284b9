#pragma once

#include "games/bubbles/model/campaign/plan.h"

/// The pictures of a stage's file, in which each character is a cell. See docs/bubbles-stages.md.
namespace petka::bubbles {

/// How the floating balloons of one picture move.
struct Motion {
    enum class Pattern {
        Still,
        March,   ///< from side to side, together
        Cross,   ///< the same, with each row against the last
        Wheel,   ///< round their middle
        Scatter, ///< each on its own
        Rise     ///< up from the ground, a row at a time
    };

    Pattern pattern = Pattern::Still;
    Fixed unitsPerSecond{};
};

/// Adds what the rows show to a wave. Throws StageError.
void addPicture(std::span<const StageLine> rows, const Motion& motion, TourWave& wave);

} // namespace petka::bubbles
