#include "games/tetris/model/link/session.h"

#include <algorithm>

namespace petka::tetris {
namespace {

constexpr LinkTime kBetweenCalls{500};

} // namespace

Session::Session(Network& network, Terms terms, LinkTime now)
    : network_(network), terms_(std::move(terms)), listener_(network, terms_.pin, terms_.endpoint.reach()),
      mode_(terms_.hosted.value_or(kDuo)), now_(now) {
    if (!hosts()) {
        call();
        return;
    }
    const Network::Listening listening = network_.listen(terms_.endpoint);
    listening_ = listening == Network::Listening::Yes;
    if (!listening_)
        end(listening == Network::Listening::PortInUse ? Ending::PortInUse : Ending::CannotListen);
}

// The round's last steps are sent before Leave, so that the remote computer gets the result.
Session::~Session() { // NOLINT(bugprone-exception-escape): a Message is never valueless
    sendOutgoing();
    if (welcomed_)
        send(message::Signal::Leave);
    listener_.close();
}

void Session::tick(LinkTime now) {
    now_ = now;
    if (phase_ == Phase::Lost && timeLeftToReturn() <= LinkTime())
        end(Ending::NeverReturned);
    if (phase_ == Phase::Ended)
        return;
    if (hosts())
        admitGuest();
    else if (!channel_ && now_ - calledAt_ >= kBetweenCalls)
        call();
    try {
        exchangeMessages();
    } catch (const message::Bad&) {
        loseLine(Ending::NotPetka);
    } catch (const ImpossibleState&) {
        loseLine(Ending::NotPetka);
    }
}

void Session::listenAgain() {
    listening_ = listening_ || network_.listen(terms_.endpoint) == Network::Listening::Yes;
}

// After a lost connection, only a guest with the same name may rejoin the round.
void Session::admitGuest() {
    if (phase_ == Phase::Playing)
        return;
    listenAgain();
    std::optional<Listener::Guest> guest = listener_.admit(now_, [this](const std::string& name) {
        return phase_ == Phase::Lost ? name == otherName_ : !channel_;
    });
    if (!guest)
        return;
    channel_ = std::move(guest->channel);
    otherName_ = guest->hello.name;
    computerHasPlayed_ = computerHasPlayed_ || guest->hello.computerPlays;
    const auto& modes = message::Welcome::kLinkedModes;
    send(message::Welcome{static_cast<int>(std::ranges::find(modes, mode_.id, &Mode::id) - modes.begin()),
                          terms_.name, terms_.computerPlays});
    greet();
}

void Session::call() {
    calledAt_ = now_;
    channel_.emplace(network_.call(terms_.endpoint), now_);
    send(message::Hello{.pin = terms_.pin, .name = terms_.name, .computerPlays = terms_.computerPlays});
}

// Both computers send their copy of the round, since either may have been restarted.
void Session::greet() {
    welcomed_ = true;
    sendState();
    send(message::Pause{paused_});
}

void Session::send(const message::Message& message) {
    if (channel_)
        channel_->send(message);
}

void Session::sendState() {
    send(round_ ? message::State{round_->number(), stateOf(*round_)} : message::State{});
}

void Session::sendOutgoing() {
    if (phase_ == Phase::Playing)
        for (const message::Message& outgoing : round_->takeOutgoing())
            send(outgoing);
}

void Session::exchangeMessages() {
    if (channel_)
        channel_->read();
    while (channel_) {
        const std::optional<message::Message> message = channel_->next(now_);
        if (!message)
            break;
        receive(*message);
    }
    if (!channel_)
        return;
    if (round_ && round_->drifted()) {
        send(message::Signal::Drift);
        end(Ending::Drifted);
        return;
    }
    const bool firstCall = phase_ == Phase::Connecting && !hosts();
    if (channel_->isDead(now_, firstCall ? kPatienceWithHost : kSilence) ||
        (round_ && round_->refusedInput())) {
        loseLine(Ending::NobodyListens);
        return;
    }
    sendOutgoing();
    if (connected() && now_ - beatAt_ >= kBeat) {
        beatAt_ = now_;
        send(message::Signal::Beat);
    }
    if (hosts() && asks_ && otherAsks_)
        beginRound(round_->number() + 1);
}

void Session::receive(const message::Message& message) {
    if (!welcomed_)
        receiveAnswer(message);
    else if (const auto* state = std::get_if<message::State>(&message))
        receiveState(*state);
    else if (const auto* pause = std::get_if<message::Pause>(&message))
        otherPaused_ = pause->paused;
    else if (message == message::Message(message::Signal::Leave) && hosts() && !round_)
        loseLine(Ending::OtherLeft);
    else if (message == message::Message(message::Signal::Leave))
        end(Ending::OtherLeft);
    else if (!connected() || message != message::Message(message::Signal::Beat))
        receiveInPlay(message);
}

void Session::receiveAnswer(const message::Message& message) {
    if (const auto* refusal = std::get_if<message::Refusal>(&message)) {
        // The endings are in the order of Refusal::Cause.
        constexpr std::array kEndings{Ending::OtherVersion, Ending::WrongPin, Ending::SeatTaken,
                                      Ending::TooManyWrongPins};
        if (phase_ == Phase::Lost && refusal->cause == message::Refusal::Cause::Wait)
            channel_.reset();
        else
            end(kEndings[static_cast<std::size_t>(refusal->cause)]);
        return;
    }
    const auto* welcome = std::get_if<message::Welcome>(&message);
    if (welcome == nullptr)
        throw message::Bad("no answer");
    const Mode& mode = message::Welcome::kLinkedModes[welcome->mode];
    if (round_ && mode.id != mode_.id) {
        end(Ending::OtherLeft);
        return;
    }
    mode_ = mode;
    otherName_ = welcome->name;
    computerHasPlayed_ = computerHasPlayed_ || welcome->computerPlays;
    greet();
}

// Only the host begins a round, but a restarted host takes over the guest's round.
void Session::receiveState(const message::State& state) {
    const int own = round_ ? round_->number() : 0;
    const bool newer = state.round > own;
    if ((connected() && (hosts() || !newer)) || (hosts() && round_ && newer))
        throw message::Bad("a round out of turn");
    if (state.round > 0 && state.round >= own) {
        auto copy = std::make_shared<LinkedRound>(mode_, 0, hosts() ? 0 : 1, state.round);
        copy->load(state.fields);
        if (newer)
            round_ = copy;
        else
            round_->catchUpWith(*copy);
    }
    asks_ = otherAsks_ = false;
    phase_ = round_ ? Phase::Playing : Phase::Connected;
    if (round_) {
        round_->thaw();
        listener_.close();
        listening_ = false;
    }
}

void Session::receiveInPlay(const message::Message& message) {
    if (phase_ != Phase::Playing)
        throw message::Bad("no round is in play");
    if (const auto* steps = std::get_if<message::Steps>(&message))
        round_->receive(*steps);
    else if (const auto* pick = std::get_if<message::Pick>(&message))
        round_->receive(*pick);
    else if (message == message::Message(message::Signal::Again))
        otherAsks_ = true;
    else if (message == message::Message(message::Signal::Drift))
        end(Ending::Drifted);
    else
        throw message::Bad("a greeting in play");
}

void Session::begin() {
    if (hosts() && phase_ == Phase::Connected)
        beginRound(1);
}

void Session::beginRound(int number) {
    round_ = std::make_shared<LinkedRound>(mode_, terms_.seed + number - 1, 0, number);
    asks_ = otherAsks_ = false;
    phase_ = Phase::Playing;
    listener_.close();
    listening_ = false;
    sendState();
}

void Session::setPaused(bool paused) {
    if (std::exchange(paused_, paused) != paused && welcomed_)
        send(message::Pause{paused});
}

void Session::askForRematch() {
    if (phase_ != Phase::Playing || !round_->status().over() || asks_)
        return;
    sendOutgoing();
    asks_ = true;
    send(message::Signal::Again);
}

// The round is kept, whatever broke the connection, so that play can go on after reconnecting.
void Session::loseLine(Ending ifNeverMet) {
    const bool hadMet = phase_ == Phase::Connected;
    channel_.reset();
    welcomed_ = otherPaused_ = asks_ = otherAsks_ = false;
    if (round_) {
        round_->freeze();
        lostAt_ = phase_ == Phase::Lost ? lostAt_ : now_;
        phase_ = Phase::Lost;
        if (hosts())
            listenAgain(); // The host listens at once, since a restarted guest tries to connect only once.
    } else if (hosts()) {
        phase_ = Phase::Connecting;
        computerHasPlayed_ = terms_.computerPlays;
    } else {
        end(hadMet ? Ending::OtherLeft : ifNeverMet);
    }
}

void Session::end(Ending ending) {
    phase_ = Phase::Ended;
    ending_ = ending;
    channel_.reset();
    listener_.close();
}

} // namespace petka::tetris
