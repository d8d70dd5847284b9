#pragma once

#include "common/paint/theme.h"
#include "common/widgets/card.h"
#include "games/adventures/model/boons/boon.h"

namespace petka::adventures {

struct ShownBoon {
    const Boon* boon = nullptr;
    int level = 1; ///< 0 for one that has not been found, which shows as a question mark.
};

/// Adds rows of at most `columns` tiles, and below them a text that explains the tile that is pointed at or
/// has the focus. Each group starts a new row.
void addBoonTiles(Card& card, const Theme& theme, const std::vector<std::vector<ShownBoon>>& groups,
                  int columns);

} // namespace petka::adventures
