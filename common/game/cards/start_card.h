#pragma once

#include "common/game/game_form.h"

#include <QButtonGroup>

/// The parts of the card on which a player chooses a mode and starts.
namespace petka {

/// Adds a radio button for each choice, with its detail beside it. A button's object name is the choice's id.
QButtonGroup* addChoices(Card& card, const std::vector<ModeInfo>& choices, const QString& chosen);

/// Adds a radio button for each mode (on the title screen, each original mode), any choice of players, and
/// Start Game. Returns that button, which calls `start`, or `GameForm::start` by default.
QPushButton* addModePicker(GameForm& form, Card& card, std::function<void(const Launch&)> start = {});

/// Starts a mode that has its own tile. A mode for two first asks who plays, if there are several players.
void startFromTile(GameForm& form, const ModeInfo& mode);

/// Adds Cancel, which leads back to the round or to the card below, or else to the title.
void addCancel(GameForm& form, Card& card);

} // namespace petka
