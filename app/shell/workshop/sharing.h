#pragma once

#include "common/core/stage/stage.h"
#include "common/storage/profile.h"
#include "common/widgets/card_stack.h"

namespace petka::workshop {

/// Returns the stages as one text, each from its `format:` line.
std::string packOf(const std::vector<Stage>& stages);

/// Puts the stages on the clipboard, in a code fence for a chat. A card on `cards` says so, or why not.
void copyStages(const std::vector<Stage>& stages, CardStack& cards);
/// Asks for a file, and saves the stages in it. A card on `cards` says so, or why not.
void saveStages(const std::vector<Stage>& stages, CardStack& cards, Profile& profile);

/// Makes the card that reports a fault in a stage's text, with its position and its cause.
Card* makeFaultCard(const StageError& fault);

/// Opens a card that only says something.
void tell(CardStack& cards, const Text& title, const Text& words);

} // namespace petka::workshop
