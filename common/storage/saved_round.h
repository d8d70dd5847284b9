#pragma once

#include "common/round/setup.h"

#include <QDateTime>

#include <chrono>
#include <stdexcept>

/// The file of one unfinished round. See docs/saved-rounds.md.
namespace petka {

inline constexpr int kSavedRoundFormat = 4;
inline constexpr qint64 kLargestSavedRoundBytes = 1'000'000;

/// The facts outside a round's model that affect its record and the statistics.
struct RoundAccount {
    bool relaxed = false; ///< Some of the round was played at the relaxed pace.
    /// For a second chance: the steps that the statistics have already counted with the lost try.
    int countedSteps = 0;
    /// The time for which the field could be seen while the round's clock stood still. A record includes it.
    std::chrono::nanoseconds offClock{};

    bool operator==(const RoundAccount&) const = default;
};

struct SavedRound {
    QString id; ///< The id stays the same however often the round is saved.
    QString game;
    Setup setup; ///< `setup.mode` is the stored id, which is "stage-KEY" for a campaign's stage.
    QDateTime savedAt;
    QString signature{};   ///< The name typed for the record; see `Launch::signature`.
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
