#pragma once

#include "common/game/game_form.h"
#include "games/hive/model/level.h"

/// Copying, opening and saving levels as text. Errors are shown on a card of the form.
namespace petka::hive {

/// Makes the card that says why a level cannot be opened. The caller adds the buttons and opens it.
Card* makeRefusalCard(Text cause);

/// Parses the levels in pasted or dropped `data`, which holds text or a local file's URL. On an error, shows
/// a card and returns no levels.
std::vector<Level> readLevels(GameForm& form, const QMimeData& data);
void copyLevel(const Level& level);
/// Shows a file dialog, and emits the form's `openRequested` with the chosen file.
void askToOpen(GameForm& form);
void askToSave(GameForm& form, const Level& level, std::function<void()> saved);

} // namespace petka::hive
