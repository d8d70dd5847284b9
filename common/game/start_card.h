#pragma once

#include "common/game/game_form.h"

#include <QButtonGroup>

/// The parts of the card on which a player chooses a mode and starts.
namespace petka {

/// A radio button for each choice, named by its id, with its detail beside it.
QButtonGroup* addChoices(Card& card, const std::vector<ModeInfo>& choices, const QString& chosen);

/// Adds a radio button for each mode, set to the one that was played last, and Start Game, which it returns.
/// That calls `start`, or by default `startAfterAsking`.
QPushButton* addModePicker(GameForm& form, Card& card, std::function<void(const Launch&)> start = {});

/// Starts a real-time round, but asks first if a saved round of its mode would be given up for it.
void startAfterAsking(GameForm& form, const Launch& launch);
/// Starts a round. A mode with rules of its own is explained before its first.
void startAndExplain(GameForm& form, const Launch& launch);

/// Adds Cancel, which leads back to the round or to the card below, or else to the home page.
void addCancel(GameForm& form, Card& card);

} // namespace petka
