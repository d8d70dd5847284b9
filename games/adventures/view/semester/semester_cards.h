#pragma once

#include "common/game/game_form.h"
#include "games/adventures/model/semester/semester.h"

/// The cards around a semester: its start, with the term and the seed, and the notebook.
namespace petka::adventures {

/// The seed of the semester that anyone in the family began last. It is kept for the whole household.
inline const WordSetting kLastSemesterSeed{"adventures/lastSeed"};

/// Returns the hardest term that the player may play: the one after the hardest that they have won.
int openTerm(const PlayerProfile& player);
/// Returns the term that the player has chosen for their next semester.
int chosenTerm(const PlayerProfile& player);

/// Enters an upgrade or a combination in the player's notebook.
void noteFind(const PlayerProfile& player, const Boon& boon);

void openSemesterCard(GameForm& form);
/// Opens the card that shows every upgrade and combination that the player has found.
void openNotebook(GameForm& form);
/// Adds the term's rule, the seed and the build to the pause card.
void describeSemester(const Semester& semester, const Theme& theme, Card& pause);

} // namespace petka::adventures
