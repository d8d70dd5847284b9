#pragma once

#include "games/tetris/model/link/message.h"
#include "games/tetris/model/round.h"
#include "games/tetris/model/versus.h"

#include <deque>

namespace petka::tetris {

/// One computer's copy of a round between two computers. Each well runs first on the computer of the player
/// who steers it, which sends each step's input (with the opponent's picks and grey rows) for replaying.
class LinkedRound {
public:
    /// `player` is 0 at the host, and 1 at the guest. `number` counts the rounds of a session from 1.
    LinkedRound(const Mode& mode, Seed seed, int player, int number);

    /// Runs one step. The local player steers with `Seat::First`, and can pick a piece with either seat.
    Events step(const Input& input);
    void fields(Fields saved);
    /// Returns the status with the local player's outcome and score.
    Status status() const;
    /// Returns the result. Progress gained by `load` or `catchUpWith` does not count toward the local
    /// player's records and statistics.
    Result result() const;
    /// Sets the local player's aids, which are sent along with each step. A pace aid has no effect.
    void setAids(const Aids& aids) { aids_ = aids; }
    const Aids& aids() const { return aids_; }
    /// Whether either player has steered the well of `duo` or a duel with an aid.
    bool sharedWellAided() const { return sharedWellAided_; }

    void receive(const message::Steps& steps);
    void receive(const message::Pick& pick) { receivedPick_ = pick; }
    /// Returns the messages that wait to be sent to the remote computer, and forgets them.
    std::vector<message::Message> takeOutgoing() { return std::exchange(outgoing_, {}); }
    /// Returns the inputs with which a round on one computer does what the latest `step` did. A match has to
    /// be `Versus::relayed`.
    const std::vector<Input>& journal() const { return journal_; }
    /// Returns how often the round's state has been replaced by the remote computer's.
    int jumps() const { return jumps_; }
    /// Whether steps of the remote player's well have arrived that have not been run yet.
    bool isBehind() const { return !received_.empty() && !refused_ && !drifted_ && isRunning(1 - player_); }
    /// Whether play has stopped because the remote computer sent input that the rules do not allow.
    bool refusedInput() const { return refused_; }
    /// Whether the two computers have worked out different wells from the same steps, which stops play.
    bool drifted() const { return drifted_; }
    /// Stops the round until `thaw`, and drops its unsent and unplayed messages. Call it if the link is lost.
    void freeze();
    void thaw() { frozen_ = false; }
    /// Replaces the round with the remote computer's `state`. Throws ImpossibleState if that is invalid.
    void load(const std::string& state);
    /// After a lost link, takes from the remote computer's `copy` the play that this computer has missed.
    /// Throws ImpossibleState if two copies of a match conflict.
    void catchUpWith(const LinkedRound& copy);
    /// Ends an unfinished duel or match with a win for the local player. Does nothing in `duo`.
    void winByForfeit() { wonByForfeit_ = wonByForfeit_ || (isContest() && !status().over()); }

    template <typename Visitor>
    decltype(auto) visit(Visitor visitor) const {
        return std::visit(visitor, model_);
    }
    /// Exactly one of `round()` and `match()` is null.
    const Round* round() const { return std::get_if<Round>(&model_); }
    const Versus* match() const { return std::get_if<Versus>(&model_); }
    int player() const { return player_; }
    /// Returns the local player's index in `Result::sides`.
    int side() const { return isContest() ? player_ : 0; }
    bool isContest() const { return match() != nullptr || round()->board().mode().duel(); }
    int number() const { return number_; }
    /// Whether the local player now steers pieces. Outside a match the players take turns, guest first.
    bool places() const;
    /// Whether the local player is ahead. A match compares games won, and a duel compares scores.
    bool leads() const;
    /// The index of the offered piece that the local player has picked to fall next in the remote well.
    std::optional<int> pickOnItsWay() const;

private:
    /// Returns a Pick with only `game` and `pieces` set, which identify the falling piece of `player`.
    message::Pick offerOf(int player) const;
    bool isRunning(int player) const;
    int digestOfWell(int player) const;
    /// Returns the local player's `SideResult::totals`, plus their "points" and the round's "steps".
    Counts earnings() const;
    /// Adds to `distrusted_` the amount by which each count of `earnings()` has grown since `before`.
    void distrustGainSince(Counts before);
    void stepOwnWell(const SeatInput& keys, Events& events);
    void followOtherWell(Events& events);
    void run(int player, const message::Steps& step, Events& events);
    void noteInJournal(int player, const BoardInput& input);

    std::variant<Round, Versus> model_;
    int player_;
    int number_;
    Aids aids_;
    std::deque<message::Steps> received_;
    int receivedSteps_ = 0; ///< The sum of the step counts in `received_`.
    std::optional<message::Pick> receivedPick_;
    std::optional<message::Pick> sentPick_;
    std::vector<message::Message> outgoing_;
    std::vector<Input> journal_;
    SeatAids journalAids_{};
    int jumps_ = 0;
    Counts distrusted_; ///< The part of `earnings()` that was loaded rather than played here.
    bool sharedWellAided_ = false;
    bool frozen_ = false;
    bool refused_ = false;
    bool drifted_ = false;
    bool wonByForfeit_ = false;
};

/// Lets `Game` play a LinkedRound. The Session holds the same round, and passes it the remote messages.
struct Linked {
    std::shared_ptr<LinkedRound> round;

    Events step(const Input& input) const { return round->step(input); }
    Status status() const { return round->status(); }
    Result result() const { return round->result(); }
    void fields(Fields saved) const { round->fields(saved); }
    void setAids(const SeatAids& aids) const { round->setAids(aids.front()); }
    static int pacePercent() { return 100; }
};

} // namespace petka::tetris
