#pragma once

#include "common/game/game_form.h"

#include <QButtonGroup>

/// The parts of the card on which a player chooses a mode and starts.
namespace petka {

/// A radio button for each choice, named by its id, with its detail beside it.
QButtonGroup* addChoices(Card& card, const std::vector<ModeInfo>& choices, const QString& chosen);

/// The modes that have no tile of their own.
std::vector<ModeInfo> originalModes(const GameInfo& game);

/// Adds a radio button for each mode, set to the one that was played last; on the title, only for the
/// original modes. Then the seats, if there is a choice, and Start Game, which it returns. That calls
/// `start`, or by default `startAfterAsking`.
QPushButton* addModePicker(GameForm& form, Card& card, std::function<void(const Launch&)> start = {});

/// Starts a mode that has its own tile. In a household, a mode for two first asks who plays.
void startFromTile(GameForm& form, const ModeInfo& mode);

/// Starts a round, but asks first if a saved round of its mode would be given up for it.
void startAfterAsking(GameForm& form, const Launch& launch);
/// Starts a round, which waits behind a card with its goals unless a start dialog has just shown them. A mode
/// with rules of its own is explained before its first round.
void startAndExplain(GameForm& form, const Launch& launch);

/// Adds Cancel, which leads back to the round or to the card below, or else to the title.
void addCancel(GameForm& form, Card& card);

} // namespace petka
