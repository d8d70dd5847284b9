#pragma once

#include "common/storage/player_profile.h"
#include "common/widgets/tile.h"

#include <array>

namespace petka {

/// Who takes each seat of a mode for two. A press on a seat moves on to the next player, and then to a guest.
class SeatChooser : public QWidget {
public:
    /// `seats` is the last choice, if there was one.
    SeatChooser(const Theme& theme, PlayerProfile player, QStringList seats);

    /// As in a Launch.
    const QStringList& seats() const { return seats_; }

private:
    void moveOn(int seat);
    void display();

    PlayerProfile player_;
    QStringList candidates_; ///< the ids of all players, and the empty one of a guest
    QStringList seats_;
    std::array<FaceButton*, 2> buttons_{};
};

} // namespace petka
