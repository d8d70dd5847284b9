#pragma once

#include "common/game/game_form.h"
#include "games/tetris/model/link/session.h"

namespace petka::tetris {

/// Chooses between Host and Join, and the mode to host. Both end in `GameForm::start`, with a meeting.
void openTwoComputers(GameForm& form);

/// The code, and the address and PIN that it stands for. `addresses` are this computer's own.
void addInvitation(Card& card, const Session::Terms& terms, std::vector<std::string> addresses);
/// Who has joined whom, for which mode, and who does what in it.
void addMeetingTerms(Card& card, const GameInfo& info, const Session& session, const Text& other);
Text causeOfEnding(const Session& session, const Text& other);

} // namespace petka::tetris
