#pragma once

#include "common/core/maths/random.h"
#include "games/bubbles/model/tricks/trick_parts.h"

/// Putting TrickParts together on the grid of a stage's picture.
namespace petka::bubbles {

using Grid = std::vector<std::string>;

std::vector<const TrickPart*> partsOfLevel(const std::vector<TrickPart>& parts, int level);
/// Puts random figures into a machine, and the machine into a gate. Returns nothing if they do not fit.
std::optional<Grid> compose(const TrickPart& gate, const TrickPart& machine, Random& random);
void mirror(Grid& grid);
/// Erases the marks of the player's path, and returns them as a stage's line `path:`.
std::string takePath(Grid& grid);
/// Writes the grid as a stage's wave, with one more picture for each hue.
std::string waveOf(Grid grid);

} // namespace petka::bubbles
