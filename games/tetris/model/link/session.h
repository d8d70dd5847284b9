#pragma once

#include "games/tetris/model/link/linked_round.h"
#include "games/tetris/model/link/listener.h"

namespace petka::tetris {

/// One computer's end of a network game, driven by `tick`: connecting, rounds, pauses and leaving.
class Session {
public:
    static constexpr LinkTime kBeat{400};
    static constexpr LinkTime kSilence{2500};
    static constexpr LinkTime kPatienceWithHost{8000};
    static constexpr LinkTime kTimeToReturn{60'000};

    enum class Phase {
        Connecting, ///< The host waits for a guest, or the guest calls the host.
        Connected,  ///< Both players are there, and the host has not begun the first round yet.
        Playing,    ///< There is a round, which may be over.
        Lost,       ///< The connection is lost, and the round waits for it to come back.
        Ended
    };
    enum class Ending {
        PortInUse,
        CannotListen,
        NobodyListens,
        NotPetka,
        OtherVersion,
        WrongPin,
        SeatTaken,
        TooManyWrongPins,
        OtherLeft,
        NeverReturned,
        Drifted
    };

    struct Terms {
        Endpoint endpoint;
        int pin = 0;
        std::string name{};
        /// The mode that this computer hosts. Empty for a guest.
        std::optional<Mode> hosted{};
        Seed seed = 0; ///< The seed of the host's first round. Each rematch adds 1 to it.
        bool computerPlays = false;
    };

    Session(Network& network, Terms terms, LinkTime now);
    /// Tells the remote computer that this player has left.
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    void tick(LinkTime now);
    /// Begins the first round, if this is the host and `phase()` is Connected.
    void begin();
    void setPaused(bool paused);
    /// If this round is over, asks for another, which begins when both players have asked.
    void askForRematch();

    bool hosts() const { return terms_.hosted.has_value(); }
    /// Returns the constructor's `terms`, with a host's port of 0 replaced by the port that the system chose.
    const Terms& terms() const { return terms_; }
    Phase phase() const { return phase_; }
    /// Returns why the session has ended. Meaningful only if `phase()` is Ended.
    Ending ending() const { return ending_; }
    const Mode& mode() const { return mode_; }
    /// Returns the current round, or null before the first round.
    const std::shared_ptr<LinkedRound>& round() const { return round_; }
    /// Returns the remote player's name as it arrived, which may be any bytes.
    const std::string& otherName() const { return otherName_; }
    /// Whether the computer has played in place of either person, as with `--watch`.
    bool computerHasPlayed() const { return computerHasPlayed_; }
    bool otherPaused() const { return otherPaused_; }
    bool asksForRematch() const { return asks_; }
    bool otherAsksForRematch() const { return otherAsks_; }
    LinkTime timeLeftToReturn() const { return lostAt_ + kTimeToReturn - now_; }

private:
    void listenAgain();
    void admitGuest();
    void call();
    void greet();
    void exchangeMessages();
    // These throw message::Bad for a message that the current phase does not allow.
    void receive(const message::Message& message);
    void receiveAnswer(const message::Message& message);
    void receiveState(const message::State& state);
    void receiveInPlay(const message::Message& message);
    void beginRound(int number);
    void send(const message::Message& message);
    void sendState();
    void sendOutgoing();
    void loseLine(Ending ifNeverMet);
    void end(Ending ending);
    bool connected() const { return phase_ == Phase::Connected || phase_ == Phase::Playing; }

    Network& network_;
    Terms terms_;
    Listener listener_;
    Mode mode_;
    Phase phase_ = Phase::Connecting;
    Ending ending_ = Ending::OtherLeft;
    std::optional<Channel> channel_;
    std::shared_ptr<LinkedRound> round_;
    std::string otherName_;
    bool listening_ = false;
    bool welcomed_ = false; ///< The greetings have been exchanged on the current channel.
    bool computerHasPlayed_ = terms_.computerPlays;
    bool paused_ = false;
    bool otherPaused_ = false;
    bool asks_ = false;
    bool otherAsks_ = false;
    LinkTime now_;
    LinkTime beatAt_{};
    LinkTime calledAt_{};
    LinkTime lostAt_{};
};

} // namespace petka::tetris
