#pragma once

#include "common/storage/player_profile.h"
#include "common/widgets/tile.h"

#include <array>

namespace petka {

/// Two buttons that choose Player 1 and Player 2. Each press cycles through the players and "Guest".
class SeatChooser : public QWidget {
public:
    /// `seats` holds the ids of the two players who were chosen last time, or is empty.
    SeatChooser(const Theme& theme, PlayerProfile player, QStringList seats);

    /// Returns the ids of Player 1 and Player 2, with an empty id for a guest.
    const QStringList& players() const { return seats_; }

private:
    void moveOn(int seat);
    void display();

    PlayerProfile player_;
    QStringList candidates_; ///< The ids of all players, and an empty id for a guest.
    QStringList seats_;
    std::array<FaceButton*, 2> buttons_{};
};

} // namespace petka
