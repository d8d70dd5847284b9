#pragma once

#include "common/game/game_form.h"

#include <QButtonGroup>

/// The parts of the card on which a player chooses a mode and starts.
namespace petka {

/// Adds a radio button for each choice, with its detail beside it. A button's object name is the choice's id.
QButtonGroup* addChoices(Card& card, const std::vector<ModeInfo>& choices, const QString& chosen);

/// Adds a choice of modes (on the title screen, only `GameInfo::originalModes`), of players if a mode is for
/// two, and Start Game. Returns that button, which calls `start`, or `GameForm::start` by default.
QPushButton* addModePicker(GameForm& form, Card& card, std::function<void(const Launch&)> start = {});

/// Starts a mode from its title-screen tile. A mode for two first asks who plays, if there are several.
void startFromTile(GameForm& form, const ModeInfo& mode);

/// Adds Cancel, which leads back to the round or to the card below, or else to the title.
void addCancel(GameForm& form, Card& card);

} // namespace petka
