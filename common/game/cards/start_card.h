#pragma once

#include "common/game/game_form.h"

#include <QButtonGroup>

/// The parts of the card on which a player chooses a mode and starts.
namespace petka {

/// Adds a radio button for each choice, with its detail beside it. A button's object name is the choice's id.
QButtonGroup* addChoices(Card& card, const std::vector<ModeInfo>& choices, const QString& chosen);

/// Adds a mode and player picker to `card`, and returns its Start Game button.
/// The button passes the chosen Launch to `start`, which defaults to `GameForm::start`.
QPushButton* addModePicker(GameForm& form, Card& card, std::function<void(const Launch&)> start = {});

/// Starts a mode from its tile. A mode for two first asks who plays, if the profile has several players.
void startFromTile(GameForm& form, const ModeInfo& mode);

/// Adds a Cancel button that closes the card, or shows the title screen if only an ended round is behind it.
void addCancel(GameForm& form, Card& card);

} // namespace petka
