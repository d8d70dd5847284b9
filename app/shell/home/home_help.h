#pragma once

#include "app/shell/home/player_cards.h"

namespace petka {

/// Makes the home page's help: on players, on marks, and on where progress is kept and how it is moved.
Card* makeHomeHelpCard(const PlayerCardContext& desk, std::function<void()> offerExport,
                       std::function<void()> offerImport);

} // namespace petka
