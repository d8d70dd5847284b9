/// The file format of a cup that is not over. See docs/cup.md.
#pragma once

#include "common/cup/cup.h"
#include "common/storage/saved_round.h"

namespace petka {

inline constexpr int kSavedCupFormat = 1;
inline constexpr qint64 kLargestSavedCupBytes = 2 * kLargestSavedRoundBytes;

struct SavedCup {
    QString id; ///< The key of the cup's result in its players' histories.
    cup::Cup cup;
    std::optional<SavedRound> turn{}; ///< The turn in play, if one has begun.
};

QByteArray savedCupText(const SavedCup& saved);
/// Throws BadSavedRound, whose faults are also those of a cup.
SavedCup parseSavedCup(const QByteArray& text);

} // namespace petka
