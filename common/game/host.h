#pragma once

#include "common/core/input/input.h"
#include "common/game/verdict.h"

namespace petka {

class Card;

/// The policy for a round: whether people or the computer play, whether it is saved, and what it earns.
class Host {
public:
    virtual ~Host() = default;

    /// Whether the input comes from the game's computer player instead of the keys, the pointer and the pads.
    virtual bool computerPlays() const { return false; }
    /// Whether the computer plays for Show Me, so that the player is invited to play the same stage.
    virtual bool shows() const { return false; }
    /// Whether the round is a replay, which the viewer steps. `computerPlays` is then true too.
    virtual bool replays() const { return false; }
    /// Whether the runner records the round.
    virtual bool isRecorded() const { return !computerPlays(); }
    /// For a round that the Host saves by itself, returns the id under which its recording waits.
    virtual QString idOfRecording() const { return {}; }
    /// Whether the round is saved, so that the player can leave it and continue later.
    virtual bool saves() const { return false; }
    /// Whether this is a network round, which ignores the pace aid and runs on in an inactive window.
    virtual bool sharesClock() const { return false; }
    /// Whether the form opens the result card. If not, whoever started the round shows what comes next.
    virtual bool showsResult() const { return true; }
    /// Whether the field stays covered during a countdown, once pausing has shown it for a few free seconds.
    virtual bool rationsFreeLooks() const { return false; }
    /// Returns the aids of `player`, who has this seat.
    virtual Aids aidsIn(Seat seat, const PlayerProfile& player) const;
    /// Returns what a finished or abandoned round earns. By default it earns no record, mark or statistics.
    virtual Verdict judge(const GameInfo& game, const PlayerProfile& player, const Finish& finish) const;
    /// Adds the result card's buttons that start another round. `again` is the caption for the same round.
    virtual void addNextRounds(GameForm& form, Card& result, const Verdict& verdict, const Text& again);
    /// Adds the pause card's buttons that stand between Resume and All Games.
    virtual void addPauseButtons(GameForm& form, Card& pause);
    /// Calls `leave`. An override may first ask the player to confirm, and not call it if they decline.
    virtual void askToLeave(const std::function<void()>& leave) { leave(); }
};

} // namespace petka
