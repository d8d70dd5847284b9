#pragma once

#include "common/game/game_form.h"
#include "games/tetris/model/link/session.h"

namespace petka::tetris {

/// Opens the card on which a player chooses between hosting and joining a game.
void openTwoComputers(GameForm& form);

/// Adds the host's address, PIN and (for IPv4) invitation code to `card`. `addresses` lists this computer's
/// addresses, best first. A specific address in `terms` overrides them.
void addInvitation(Card& card, const Session::Terms& terms, std::vector<std::string> addresses);
/// Adds the remote player's name (`other`) and a description of the session's mode to `card`.
void addTerms(Card& card, const GameInfo& info, const Session& session, const Text& other);
Text causeOfEnding(const Session& session, const Text& other);

} // namespace petka::tetris
