#pragma once

#include "common/game/verdict.h"

namespace petka {

class Card;

/// Says what a round is for: who plays it, whether it is saved, and what its result leads to.
class Host {
public:
    virtual ~Host() = default;

    /// Whether the input comes from the game's computer player instead of the keys, the pointer and the pads.
    virtual bool computerPlays() const { return false; }
    /// Whether the round is saved, so that it can be put down and continued.
    virtual bool saves() const { return false; }
    /// Whether another computer plays along. Such a round has no relaxed pace, and runs on without the focus.
    virtual bool sharesClock() const { return false; }
    /// Returns what a round that is over, or is being abandoned, earns. By default it earns nothing.
    virtual Verdict judge(const GameInfo& game, const PlayerProfile& player, Finish finish) const;
    /// Adds the buttons that lead from a result to another round. `again` is the caption for the same round.
    virtual void addNextRounds(GameForm& form, Card& result, const Verdict& verdict, const Text& again);
    /// Calls `leave` for a player who wants to leave the round, after a question if leaving costs them.
    virtual void askToLeave(const std::function<void()>& leave) { leave(); }
};

} // namespace petka
