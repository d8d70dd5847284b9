#pragma once

#include "games/bubbles/model/court/plan.h"

/// The maps drawn as text in a stage's file, in which each character is a cell. See docs/bubbles-stages.md.
namespace petka::bubbles {

/// How the floating balloons of one text map in a stage's file move and look.
struct Manner {
    enum class Pattern {
        Still,
        March,   ///< They swing from side to side together.
        Cross,   ///< They swing from side to side, neighbouring rows in opposite directions.
        Wheel,   ///< They circle the middle of the picture.
        Scatter, ///< Each balloon flies off in its own direction.
        Rise     ///< They rise from the ground, a row at a time.
    };

    Pattern pattern = Pattern::Still;
    Fixed unitsPerSecond{};
    std::optional<int> hue{}; ///< If empty, each row has its own hue.
    int hueShift = 0;         ///< The index in kTourHues of the top row's hue.
    /// If true, the balloons are Player 1's, and Player 2 gets their mirror images.
    bool mirrored = false;
};

/// Returns every symbol that a picture can have, other than the `.` of air.
std::string pictureSymbols();

/// Adds the balloons, icicles and terrain of the text map `rows` to `wave`. Throws StageError for a bad map.
void addPicture(std::span<const StageLine> rows, const Manner& manner, TourWave& wave);

} // namespace petka::bubbles
