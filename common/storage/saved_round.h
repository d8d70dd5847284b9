#pragma once

#include "common/round/setup.h"

#include <QDateTime>

#include <chrono>
#include <stdexcept>

/// The file format of a saved, unfinished round. See docs/saved-rounds.md.
namespace petka {

inline constexpr int kSavedRoundFormat = 7;
inline constexpr qint64 kLargestSavedRoundBytes = 1'000'000;

/// The facts, kept outside the game's model, that affect a round's entry in the records and the statistics.
struct RoundAccount {
    /// For Player 1 and Player 2, whether an aid has helped them in any step of the round.
    std::array<bool, 2> aided{};
    /// In a retry from a checkpoint, the steps before it, which the statistics have already counted.
    int countedSteps = 0;
    /// How long the player could see the field while the round's clock was stopped, as in a countdown.
    std::chrono::nanoseconds offClock{};

    bool operator==(const RoundAccount&) const = default;
};

struct SavedRound {
    QString id; ///< The id stays the same however often the round is saved.
    QString game;
    Setup setup; ///< `setup.mode` names a campaign's stage by its key ("stage-KEY"), not by its number.
    QDateTime savedAt;
    QString signature{};   ///< The name typed for the table of records; empty to use the player's name.
    QStringList players{}; ///< The players' ids, as in `Launch::players`; empty if none were chosen.
    RoundAccount account{};
};

class BadSavedRound : public std::runtime_error {
public:
    enum class Fault { Damaged, TooLarge, TooNew, Impossible };

    explicit BadSavedRound(Fault fault) : std::runtime_error("a saved round cannot be used"), fault_(fault) {}
    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

QString newRoundId();
QByteArray savedRoundText(const SavedRound& round);
/// Parses a saved round of any released format, without checking the model's state. Throws BadSavedRound.
SavedRound parseSavedRound(const QByteArray& text);

/// Whether the text is safe as a round's id, which becomes a part of a file name and of a profile key.
bool isRoundId(const QString& text);

} // namespace petka
