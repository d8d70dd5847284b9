#pragma once

#include "common/round/setup.h"

#include <QDateTime>

#include <chrono>
#include <stdexcept>

/// The file of one unfinished round. See docs/saved-rounds.md.
namespace petka {

inline constexpr int kSavedRoundFormat = 4;
inline constexpr qint64 kLargestSavedRoundBytes = 1'000'000;

/// The facts, kept outside the game's model, that affect a round's entry in the records and the statistics.
struct RoundAccount {
    bool relaxed = false; ///< Some of the round ran slowed down ("Relaxed pace"), so it sets no record.
    /// In a retry from a checkpoint: the steps up to it, which the lost try already added to the time played.
    int countedSteps = 0;
    /// How long the field was visible while the game stood still. It is added to the time in the records.
    std::chrono::nanoseconds offClock{};

    bool operator==(const RoundAccount&) const = default;
};

struct SavedRound {
    QString id; ///< The id stays the same however often the round is saved.
    QString game;
    Setup setup; ///< `setup.mode` is the stored id, which is "stage-KEY" for a campaign's stage.
    QDateTime savedAt;
    QString signature{};   ///< A name typed for the table of records; empty for the player's own.
    QStringList players{}; ///< The ids of the two players; see `Launch::players`.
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
/// Parses a file of any released format. Throws BadSavedRound. The game's model checks the state later.
SavedRound parseSavedRound(const QByteArray& text);

/// Whether the text is safe as a round's id, which becomes a part of a file name and of a profile key.
bool isRoundId(const QString& text);

} // namespace petka
