#pragma once

#include <QDateTime>

#include <chrono>
#include <stdexcept>

/// The file of one round that has been put down. See docs/saved-rounds.md.
namespace petka {

/// A model tells the state of an older format by the fields that it lacks; see `Fields::has`.
inline constexpr int kSavedRoundFormat = 3;
inline constexpr qint64 kLargestSavedRoundBytes = 1'000'000;

/// The facts outside a round's model that affect its record and the statistics.
struct RoundAccount {
    bool relaxed = false; ///< some of it was played at the relaxed pace
    /// The steps of the lost try that this round goes on from. The statistics have them already.
    int countedSteps = 0;
    /// The time for which its field could be seen while its clock stood still. A record's time includes it.
    std::chrono::nanoseconds offClock{};

    bool operator==(const RoundAccount&) const = default;
};

struct SavedRound {
    QString id; ///< stays the same however often the round is saved
    QString game;
    QString mode;
    QDateTime savedAt;
    std::string state; ///< the model's fields, as JSON
    /// The name that was typed for it, if that is not the player's own.
    QString signature{};
    QStringList seats{}; ///< in a mode for two, the id of the player in each seat; empty for a guest
    RoundAccount account{};

    bool operator==(const SavedRound&) const = default;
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
/// Throws BadSavedRound. Only the game's model can tell whether the state is a possible one.
SavedRound parseSavedRound(const QByteArray& text);

/// An id becomes a part of a file's name, and of a key in the profile.
bool isRoundId(const QString& text);

} // namespace petka
