#pragma once

#include "common/game/game_form.h"

/// The cards that tell a campaign's story.
namespace petka {

/// Shows the story pages of `chapter` (from 1) one after another, and then calls `then`. Esc skips them.
void tellStory(GameForm& form, int chapter, const std::function<void()>& then, std::size_t page = 0);
/// Makes the ending card of the CampaignBook that contains index `stage`. Its button and Esc run `leave`.
Card* makeEndingCard(GameForm& form, const std::function<void()>& leave, int stage = 0);

} // namespace petka
