#pragma once

#include "games/tetris/model/link/message.h"
#include "games/tetris/model/round.h"
#include "games/tetris/model/versus.h"

#include <deque>

namespace petka::tetris {

/// One computer's copy of a round between two. The computer of whoever places runs that well at once, and
/// tells the other every step's input. The other runs the same steps a little later, and so has the same
/// well. A pick or rubbish takes effect in the step in which the well's own computer takes it in.
class LinkedRound {
public:
    /// `player` is 0 at the host, and 1 at the guest. `number` counts the rounds of a session from 1.
    LinkedRound(const Mode& mode, Seed seed, int player, int number);

    /// Takes the input of the person here, who places from the first seat and picks from either.
    Events step(const Input& input);
    void fields(Fields saved);

    void receive(const message::Steps& steps);
    void receive(const message::Pick& pick) { receivedPick_ = pick; }
    /// What the other computer has to be told.
    std::vector<message::Message> takeNews() { return std::exchange(news_, {}); }
    /// Steps of the other's well have arrived that have yet to be run.
    bool isBehind() const { return !received_.empty() && !refused_ && isRunning(1 - player_); }
    /// The other computer has sent what play cannot lead to. Nothing moves until `thaw`.
    bool refusedInput() const { return refused_; }
    /// Stops the round where it is, and forgets all that is under way, because the link is lost.
    void freeze();
    /// Takes the other's well from their copy of this round. Throws ImpossibleState.
    void catchUpWith(const LinkedRound& copy);
    void thaw() { frozen_ = false; }

    /// One of the two is null.
    const Round* round() const { return std::get_if<Round>(&model_); }
    const Versus* match() const { return std::get_if<Versus>(&model_); }
    Seed seed() const { return match() != nullptr ? match()->seed() : round()->seed(); }
    int player() const { return player_; }
    int number() const { return number_; }
    /// Whether the person here places now. The guest does first, and in `duo` each rematch swaps the roles.
    bool places() const;
    /// A pick from here for the offer that is on show, which the other computer may not have confirmed yet.
    std::optional<int> pickOnItsWay() const;
    /// The player who has won a duel or a match that is over.
    std::optional<int> winner() const { return match() != nullptr ? match()->winner() : round()->winner(); }
    /// For the person here.
    Status status() const;

private:
    /// Names the offer that stands in a player's well.
    message::Pick offerOf(int player) const;
    bool isRunning(int player) const;
    void stepOwnWell(const SeatInput& keys, Events& events);
    void followOtherWell(Events& events);
    void run(int player, const message::Steps& step, Events& events);

    std::variant<Round, Versus> model_;
    int player_;
    int number_;
    std::deque<message::Steps> received_;
    int receivedSteps_ = 0; ///< in all those runs
    std::optional<message::Pick> receivedPick_;
    std::optional<message::Pick> sentPick_;
    std::vector<message::Message> news_;
    bool frozen_ = false;
    bool refused_ = false;
};

} // namespace petka::tetris
