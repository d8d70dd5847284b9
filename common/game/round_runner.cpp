#include "common/game/round_runner.h"

#include "common/core/input/mirror.h"
#include "common/input/gamepads.h"
#include "common/storage/settings.h"

#include <QtMath>

namespace petka {
namespace {

constexpr int kCountdownBeats = 3;

/// Rounds a stick's deflection toward zero, to hundredths.
Vec inHundredths(Vec stick) {
    const auto rounded = [](Fixed axis) { return Fixed::ratio(static_cast<int>(100 * axis.real()), 100); };
    return {rounded(stick.x), rounded(stick.y)};
}

double inSeconds(std::chrono::nanoseconds time) {
    return std::chrono::duration<double>(time).count();
}

PlayerInput::Attention attentionIn(RoundRunner::Phase phase) {
    switch (phase) {
    case RoundRunner::Phase::Running: return PlayerInput::Attention::Full;
    case RoundRunner::Phase::Countdown:
    case RoundRunner::Phase::Interlude: return PlayerInput::Attention::HeldOnly;
    default: return PlayerInput::Attention::None;
    }
}

} // namespace

RoundRunner::RoundRunner(const GameInfo& game, const PlayerProfile& profile, const KeyMap& keys,
                         Playfield& playfield)
    : game_(game), profile_(profile), playfield_(playfield),
      person_(playfield, *playfield.parentWidget(), keys),
      store_(game.id, profile, [this](const SavedRound& saved) { return load(saved)->status(); }),
      loop_(playfield, [this](std::chrono::nanoseconds elapsed) { advance(elapsed); }),
      round_(game.rules.start(game.setupOf(game.modes.front().id, 0))) {
    connect(&person_, &PlayerInput::pressed, this, &RoundRunner::answerPress);
    connect(&person_, &PlayerInput::interrupted, this, &RoundRunner::answerInterruption);
    connect(&person_, &PlayerInput::controlPressed, this, &RoundRunner::controlPressed);
    connect(&profile.shared(), &Profile::changed, this, &RoundRunner::followPlayers);
    connect(&person_, &PlayerInput::nudged, this, [this] {
        if (timeInPhase_ >= (phase_ == Phase::Ending ? kEnding : kUnskippable))
            endShow();
    });
}

PlayerProfile RoundRunner::playerIn(Seat seat, const Launch& launch) const {
    const QStringList ids = launch.players.isEmpty() ? QStringList{profile_.id()} : launch.players;
    return {profile_.shared(), ids.value(static_cast<int>(seat))};
}

void RoundRunner::followPlayers() {
    wantedAids_ = aidsFor(launch_);
    for (const Seat seat : kSeats)
        person_.setStickPercent(seat, playerIn(seat, launch_).get(settings::kStickPercent));
}

SeatAids RoundRunner::aidsFor(const Launch& launch) const {
    if (launch.host->computerPlays())
        return launch.setup.aids;
    SeatAids aids{};
    for (std::size_t seat = 0; seat < aids.size(); ++seat) {
        const Aids chosen = launch.host->aidsIn(kSeats[seat], playerIn(kSeats[seat], launch));
        aids[seat] = launch.host->sharesClock() ? chosen.atFullPace() : chosen;
    }
    return aids;
}

void RoundRunner::setPlayers(const QStringList& players) {
    launch_.players = players;
    followPlayers();
}

void RoundRunner::start(Launch launch, std::unique_ptr<AnyRound> round) {
    leave();
    // Playing the same mode again discards the second chance. The lost round has been counted already.
    if (!secondChanceId_.isEmpty() && isSameMode(launch.setup, launch_.setup) && launch.host->saves())
        store_.end(secondChanceId_, nullptr);
    launch.setup.aids = aidsFor(launch);
    begin(launch, round ? std::move(round) : game_.rules.start(launch.setup), newRoundId(), {});
    enter(host().sharesClock() ? Phase::Countdown : Phase::Running);
    emit framed(0);
}

void RoundRunner::begin(const Launch& launch, std::shared_ptr<AnyRound> round, const QString& id,
                        const RoundAccount& account) {
    round_ = std::move(round);
    launch_ = launch;
    account_ = account;
    followPlayers();
    secondChanceId_.clear();
    id_ = id;
    tape_.begin(launch_, id_, *round_);
    verdict_ = {};
    interlude_ = {};
    ending_ = kEnding;
    mirrorAxis_.reset();
    drawnPointer_.reset();
    emit begun();
}

void RoundRunner::abandon() {
    if (!inPlay())
        return;
    enter(Phase::Idle);
    judge();
}

void RoundRunner::leave() {
    if (inPlay() && !game_.describeSetup(launch_.setup).mode.longRun)
        abandon();
    putDown();
}

void RoundRunner::putDown() {
    if (!host().saves())
        abandon();
    save();
    enter(Phase::Idle);
}

void RoundRunner::pause() {
    if (phase_ == Phase::Ending) {
        showResult();
    } else if (inPlay() && phase_ != Phase::Paused) {
        enter(Phase::Paused);
        save();
        emit paused();
    }
}

void RoundRunner::resume() {
    if (phase_ == Phase::Paused)
        enter(interlude_.count() > 0 ? Phase::Interlude : Phase::Countdown);
}

void RoundRunner::hold(std::chrono::nanoseconds time) {
    if (!host().sharesClock())
        hitStop_.hold(time);
}

void RoundRunner::beginInterlude(std::chrono::nanoseconds length) {
    interlude_ = length;
    enter(Phase::Interlude);
}

void RoundRunner::endShow() {
    if (phase_ == Phase::Ending) {
        showResult();
    } else if (phase_ == Phase::Interlude) {
        interlude_ = {};
        playfield_.resetCamera(); // The pointer's aim takes no account of a zoom.
        enter(Phase::Running);
    }
}

void RoundRunner::showResult() {
    enter(Phase::Idle);
    emit framed(0);
    emit ended();
}

void RoundRunner::enter(Phase phase) {
    phase_ = phase;
    timeInPhase_ = unsavedTime_ = {};
    ++saveGeneration_;
    clock_ = {};
    hitStop_ = {};
    sleeping_ = false;
    person_.setAttention(attentionIn(phase));
    playfield_.setCurtain(game_.theme.backdrop, 1, phase == Phase::Countdown ? kCountdownBeats : 0);
    if (phase == Phase::Idle || phase == Phase::Paused)
        playfield_.resetCamera();
    loop_.stop();
    if (phase != Phase::Idle && phase != Phase::Paused)
        loop_.start();
}

// After a pause the curtain fades from the second beat on, so that the player can see the field.
void RoundRunner::countDown(std::chrono::nanoseconds elapsed) {
    const double beatsLeft = kCountdownBeats * (1 - inSeconds(timeInPhase_) / inSeconds(kCountdown));
    const bool rationed = host().rationsFreeLooks() || launch_.setup.mode == kChallenge;
    const bool covered = status().steps == 0 || (rationed && account_.offClock >= kFreeLooks);
    const double cover = covered ? 1 : 2 * beatsLeft - kCountdownBeats;
    if (cover < 1)
        account_.offClock += elapsed;
    if (beatsLeft > 0)
        playfield_.setCurtain(game_.theme.backdrop, cover, qCeil(beatsLeft));
    else
        enter(Phase::Running);
}

// A stall costs no game time. After a long one the player needs time to get ready, so the round pauses.
std::chrono::nanoseconds RoundRunner::spend(std::chrono::nanoseconds elapsed) {
    if (elapsed > GameLoop::kLongStall)
        pause();
    if (elapsed > StepClock::kLongestFrame)
        return {};
    if (phase_ != Phase::Running || host().sharesClock())
        return elapsed;
    unsavedTime_ += elapsed;
    return hitStop_.spend(elapsed) * round_->pacePercent() / 100;
}

void RoundRunner::advance(std::chrono::nanoseconds elapsed) {
    loop_.lap(); // Restarts the loop's timer, since `elapsed` covers the time until now.
    sleeping_ = false;
    elapsed = spend(elapsed);
    timeInPhase_ += elapsed;
    if (phase_ == Phase::Countdown) {
        countDown(elapsed);
    } else if (phase_ == Phase::Running) {
        runSteps(clock_.advance(elapsed));
        if (unsavedTime_ >= (launch_.setup.mode == kChallenge ? kChallengeSaveInterval : kSaveInterval))
            saveInBackground();
        emit framed(inSeconds(elapsed));
    } else if (phase_ == Phase::Interlude || phase_ == Phase::Ending) {
        emit framed(inSeconds(elapsed));
        if (timeLeftInPhase().count() <= 0)
            endShow();
    }
}

void RoundRunner::sleep(int steps) {
    constexpr int kLongestSteps = stepsInMs(125); // a longer sleep that ends late could be taken for a stall
    if (phase_ != Phase::Running || host().computerPlays() || host().sharesClock() || !person_.isIdle() ||
        playfield_.camera().isMoving() || launch_.setup.conditions().measure || steps < stepsInMs(25))
        return;
    sleeping_ = true;
    loop_.delay(std::chrono::milliseconds(1000 * std::min(steps, kLongestSteps) / kStepsPerSecond + 1));
}

// Runs a step at once for a key or a click, without waiting for the next frame.
void RoundRunner::answerPress() {
    std::chrono::nanoseconds elapsed = spend(loop_.lap());
    hitStop_.release();
    int due = clock_.advance(elapsed);
    if (std::exchange(sleeping_, false)) {
        // The steps that fell due during the sleep came before the press, so they get no input.
        for (; due > 0 && phase_ == Phase::Running; --due)
            stepFor({});
        elapsed = {};
        if (loop_.running())
            loop_.schedule();
    }
    runSteps(due == 0 && clock_.borrow() ? 1 : due);
    emit framed(inSeconds(elapsed));
}

// A network game runs on without the focus, but lets go of held keys: their releases go to another window.
void RoundRunner::answerInterruption(bool byOtherWindow) {
    if (!host().sharesClock() || !byOtherWindow) {
        pause();
        return;
    }
    person_.setAttention(PlayerInput::Attention::None);
    person_.setAttention(attentionIn(phase_));
}

void RoundRunner::rumble(Seat seat) const {
    if (host().computerPlays())
        return;
    for (int pad = 0; pad < Gamepads::all().count(); ++pad)
        if (person_.seatOfPad(pad) == seat && profile_.get(settings::kRumble))
            Gamepads::all().rumble(pad);
}

void RoundRunner::runSteps(int count) {
    for (; count > 0 && phase_ == Phase::Running; --count)
        stepFor(person_.take());
}

// Detail that no player can feel is dropped, since a replay has to store it for every step.
void RoundRunner::completeInput(Input& person) {
    if (completeInput_)
        completeInput_(person);
    const auto followsPath = game_.rules.facts.followsPath;
    for (SeatInput& seat : person.seats) {
        if (seat.path.size() > 1 && (followsPath == nullptr || !followsPath(launch_.setup)))
            seat.path = {seat.path.back()};
        seat.move = inHundredths(seat.move);
        seat.aim = inHundredths(seat.aim);
    }
}

void RoundRunner::stepFor(Input person) {
    if (mirrorAxis_ && !host().computerPlays()) {
        for (SeatInput& seat : person.seats)
            mirror(seat, *mirrorAxis_);
        if (const SeatInput& first = person[Seat::First]; !first.path.empty() || !first.held.empty())
            drawnPointer_ = first.path.empty() ? std::nullopt : std::optional(first.path.back());
    }
    if (host().computerPlays())
        person = round_->computerInput();
    else
        completeInput(person);
    if (round_->aids() != wantedAids_)
        person.aids = wantedAids_;
    step(person);
}

void RoundRunner::showStep(const Input& input) {
    if (const SeatInput& first = input[Seat::First]; !first.path.empty())
        drawnPointer_ = first.path.back();
    else if (first.pointerLost)
        drawnPointer_.reset();
    emit stepped(input);
}

void RoundRunner::step(const Input& input) {
    if (!inPlay())
        return;
    const int stepsBefore = status().steps;
    tape_.beforeStep(*round_, input);
    round_->step(input);
    // A slower world helps both players.
    for (std::size_t seat = 0; seat < account_.aided.size() && !host().computerPlays(); ++seat)
        account_.aided[seat] =
            account_.aided[seat] || round_->aids()[seat].any() || round_->pacePercent() < 100;
    // A model may stop its own clock, as Eat or Be Eaten does while the pointer has let go of the ball.
    if (stepsBefore > 0 && status().steps == stepsBefore && !status().over() && !host().sharesClock())
        account_.offClock += std::chrono::nanoseconds(std::chrono::seconds(1)) / kStepsPerSecond;
    emit stepped(input);
    if (!status().over())
        return;
    enter(Phase::Ending);
    judge();
    keepSecondChance();
    if (status().outcome == Outcome::Stopped)
        showResult();
}

} // namespace petka
