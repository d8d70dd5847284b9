#pragma once

#include "common/game/game_form.h"
#include "games/hive/model/level.h"

/// Levels as text, on the clipboard and in files. Whatever goes wrong is told on a card of the form.
namespace petka::hive {

/// Says why a level cannot be opened. The caller adds the buttons and opens it.
Card* makeRefusalCard(Text cause);

/// The levels of the first file in `data`, or else of its text; none if there is a problem.
std::vector<Level> readLevels(GameForm& form, const QMimeData& data);
void copyLevel(const Level& level);
/// Gives the chosen file to the form's `receive`.
void askToOpen(GameForm& form);
void askToSave(GameForm& form, const Level& level, std::function<void()> saved);

} // namespace petka::hive
