#pragma once

#include "common/core/maths/random.h"
#include "common/core/stage/stage.h"

/// A recipe is a stage's text with choices in braces, from which a seed makes one stage. See docs/daily.md.
namespace petka {

/// Returns the text of a piece such as `{@trick 2}`, whose `words` are "trick" and "2". Throws StageError for
/// a piece that the game does not have.
using PieceMaker = std::string (*)(std::span<const StageLine> words, Random& random);

/// Makes every choice in a recipe. `makePiece` may be null. Throws StageError for a faulty recipe.
std::string expandRecipe(std::string_view recipe, Random& random, PieceMaker makePiece);

/// Returns the number that is word `index` of a piece. Throws StageError if it is missing or out of range.
int numberOfPiece(std::span<const StageLine> words, std::size_t index, int least, int most);
/// Joins the rows of a map or a picture, each with its newline.
std::string linesOf(std::span<const std::string> rows);

} // namespace petka
