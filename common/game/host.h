#pragma once

#include "common/game/verdict.h"

namespace petka {

class Card;

/// The policy for a round: who plays it, whether it is saved, and what its result leads to.
class Host {
public:
    virtual ~Host() = default;

    /// Whether the input comes from the game's computer player instead of the keys, the pointer and the pads.
    virtual bool computerPlays() const { return false; }
    /// Whether the round is saved, so that the player can leave it and continue later.
    virtual bool saves() const { return false; }
    /// Whether this is a network game. Such a round has no relaxed pace, and runs on without the focus.
    virtual bool sharesClock() const { return false; }
    /// Returns what a round that is over, or is being abandoned, earns. By default it earns nothing.
    virtual Verdict judge(const GameInfo& game, const PlayerProfile& player, Finish finish) const;
    /// Adds the buttons that lead from a result to another round. `again` is the caption for the same round.
    virtual void addNextRounds(GameForm& form, Card& result, const Verdict& verdict, const Text& again);
    /// Calls `leave` to leave the round. A host asks for confirmation first if leaving has a cost.
    virtual void askToLeave(const std::function<void()>& leave) { leave(); }
};

} // namespace petka
