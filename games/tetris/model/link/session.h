#pragma once

#include "games/tetris/model/link/linked_round.h"
#include "games/tetris/model/link/listener.h"

namespace petka::tetris {

/// One computer's part in play between two: meeting, rounds, pauses, a lost link, and parting. It has no
/// clock of its own, and changes only in `tick` and in the commands below.
class Session {
public:
    static constexpr LinkTime kBeat{400};
    static constexpr LinkTime kSilence{2500};
    static constexpr LinkTime kPatienceWithHost{8000};
    static constexpr LinkTime kTimeToReturn{60'000};

    enum class Phase {
        Meeting, ///< the host waits, or the guest calls
        Met,     ///< both are there, and the host has yet to begin
        Playing, ///< there is a round, which may be over
        Lost,    ///< the link; the round waits for it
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
        NeverReturned
    };

    struct Terms {
        Endpoint place;
        int pin = 0;
        std::string name{};
        /// The mode that this computer hosts, which is one of the linked ones. A guest has none.
        std::optional<Mode> hosted{};
        Seed seed = 0; ///< of the host's first round; each rematch takes the next
    };

    Session(Network& network, Terms terms, LinkTime now);
    /// Tells the other that this player has left.
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    void tick(LinkTime now);
    /// The host begins the first round, once they have met.
    void begin();
    void setPaused(bool paused);
    /// After a round. The next begins when both have asked.
    void askForRematch();

    bool hosts() const { return terms_.hosted.has_value(); }
    /// With the port that the host really has.
    const Terms& terms() const { return terms_; }
    Phase phase() const { return phase_; }
    /// Why it has ended.
    Ending ending() const { return ending_; }
    const Mode& mode() const { return mode_; }
    /// Null before the first.
    const std::shared_ptr<LinkedRound>& round() const { return round_; }
    /// As it arrived: any bytes.
    const std::string& otherName() const { return otherName_; }
    bool otherPaused() const { return otherPaused_; }
    bool asksForRematch() const { return asks_; }
    bool otherAsksForRematch() const { return otherAsks_; }
    LinkTime timeLeftToReturn() const { return lostAt_ + kTimeToReturn - now_; }

private:
    void listenAgain();
    void admitGuest();
    void call();
    void greet();
    void converse();
    // These throw message::Bad at a message that is out of place.
    void receive(const message::Message& message);
    void receiveAnswer(const message::Message& message);
    void receiveState(const message::State& state);
    void receiveInPlay(const message::Message& message);
    void beginRound(int number);
    void sendState();
    void sendNews();
    void loseLine(Ending ifNeverMet);
    void end(Ending ending);
    bool connected() const { return phase_ == Phase::Met || phase_ == Phase::Playing; }

    Network& network_;
    Terms terms_;
    Listener listener_;
    Mode mode_;
    Phase phase_ = Phase::Meeting;
    Ending ending_ = Ending::OtherLeft;
    std::optional<Channel> channel_;
    std::shared_ptr<LinkedRound> round_;
    std::string otherName_;
    bool listening_ = false;
    bool welcomed_ = false; ///< on this channel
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
