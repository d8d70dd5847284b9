/// The cup's tables of results. Each has a row for each player, and copies what it shows.
#pragma once

#include "app/shell/cup/party.h"

namespace petka {

/// Makes the narrow list of the results so far in the heat in play, with the next turn highlighted.
QWidget* makeHeatBoard(const Party& party);
/// Makes the table of the heat that has just ended, with the points that it paid and the totals.
QWidget* makeStandingsBoard(const Party& party, bool reducedMotion);
/// Makes the bar that shows a team's points on their way to the target.
QWidget* makeTeamBar(const cup::Cup& cup);

} // namespace petka
