#pragma once

#include "common/game/match_board.h"
#include "games/eat/model/arena/arena.h"
#include "games/eat/view/world/world_view.h"

namespace petka::eat {

class ArenaView final : public WorldView {
    Q_DECLARE_TR_FUNCTIONS(Eat)

public:
    /// `form` is null in a demonstration.
    ArenaView(const Arena& arena, const GameForm* form)
        : WorldView(arena.world()), arena_(arena), form_(form), board_(arena.match(), form, kHeroColours) {}

    Tension tension() const override { return {arena_.stepsLeft() <= kLowClockSteps ? 1.0 : 0.0}; }
    Summary summary(const Result& /*result*/) const override { return board_.summary(); }
    Qt::Alignment buttonCorner() const override { return Qt::AlignTop | Qt::AlignRight; }

private:
    bool standsStill() const override { return arena_.inBreak() || arena_.match().over(); }
    Panels paintHud(Canvas& canvas) const override;
    /// Returns what the player in this seat steers with, or nothing if the computer plays there.
    QString handsOf(Seat seat) const;

    const Arena& arena_;
    const GameForm* form_;
    MatchBoard board_;
};

/// Returns whose ball a gamepad steers in a round for two. The only pad is Player 2's, since Player 1 has the
/// mouse.
Seat seatOfPadInArena(int pad);

} // namespace petka::eat
