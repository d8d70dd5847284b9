#pragma once

#include "games/tetris/view/controls.h"

#include <QLayout>

namespace petka::tetris {

/// The keys of one role or player, for the card that precedes a round.
struct KeyColumn {
    std::vector<Text> headings;
    std::function<std::vector<KeyLine>()> lines; ///< Called again when the language changes.
};

// The next three functions' results hold references to their arguments, so the arguments must outlive them.
KeyColumn pickingColumn(const KeyMap& keys);
KeyColumn placingColumn(const KeyMap& keys);
/// Returns a player's name, cut to the width of a column.
Text columnHeading(const QString& name);

QLayout* makeKeySummary(const std::vector<KeyColumn>& columns);

} // namespace petka::tetris
