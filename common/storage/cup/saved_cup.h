/// The file format of a cup that is not over. See docs/cup.md.
#pragma once

#include "common/cup/cup.h"
#include "common/storage/cup/own_events.h"
#include "common/storage/saved_round.h"

namespace petka {

inline constexpr int kSavedCupFormat = 1;
inline constexpr qint64 kLargestSavedCupBytes = 2 * kLargestSavedRoundBytes;

struct SavedCup {
    QString id; ///< The key of the cup's result in its players' histories.
    cup::Cup cup;
    std::optional<SavedRound> turn{}; ///< The turn in play, if one has begun.
    CupEvents
        events{}; ///< Holds the events that `cup` refers to. It may be null if those are the built-in ones.
};

QByteArray savedCupText(const SavedCup& saved);
/// Throws BadSavedRound, whose faults are also those of a cup.
SavedCup parseSavedCup(const QByteArray& text);

} // namespace petka
