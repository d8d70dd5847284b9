#pragma once

#include "common/core/hit_stop.h"
#include "common/core/step_clock.h"
#include "common/game/host.h"
#include "common/game/rivals/tape.h"
#include "common/input/player_input.h"
#include "common/paint/game_loop.h"
#include "common/storage/round_store.h"

namespace petka {

/// Runs the rounds of a real-time game: owns the model, the clock and the pause, and takes input from the
/// players or the computer. If the round's Host allows, it saves on pausing and every kSaveInterval of play.
class RoundRunner : public QObject {
    Q_OBJECT

public:
    /// In an Interlude, such as a boss's entrance, the model stands still while the picture moves.
    enum class Phase { Idle, Running, Paused, Countdown, Interlude, Ending };

    /// The length of the 3-2-1 countdown that precedes play after a pause, and at a network round's start.
    static constexpr std::chrono::milliseconds kCountdown{1200};
    /// With `Host::rationsFreeLooks`, how long countdowns may show the field while its clock stands still.
    static constexpr std::chrono::seconds kFreeLooks{2};
    /// How long the final animations run at least, before the result is shown. After that a key skips them.
    static constexpr std::chrono::milliseconds kEnding{800};
    /// A key skips an Interlude only after this long, since it may have been pressed for play.
    static constexpr std::chrono::milliseconds kUnskippable{500};
    /// The real time between two automatic saves of a running round.
    static constexpr std::chrono::seconds kSaveInterval{10};
    /// The same in a daily challenge, so that ending Petka by force takes back little of its one try.
    static constexpr std::chrono::seconds kChallengeSaveInterval{1};

    RoundRunner(const GameInfo& game, const PlayerProfile& profile, const KeyMap& keys, Playfield& playfield);

    /// Calls `leave`, then starts a round. If the model `round` is null, it is made from `launch`.
    void start(Launch launch, std::unique_ptr<AnyRound> round = nullptr);
    /// Calls `putDown` and loads the saved round `id`, paused. Returns false instead if `id` is unavailable.
    bool pickUp(const QString& id);
    /// Ends the round in play, if any, and has the Host judge it as it stands. No result is shown.
    void abandon();
    /// Like `putDown`, but abandons the round if `ModeInfo::longRun` is false.
    void leave();
    /// Stops the round in play and saves it for later. Abandons it if `Host::saves` is false.
    void putDown();
    /// Pauses and saves a running round. In Phase::Ending it skips to the result instead.
    void pause();
    /// Starts the countdown, or an interrupted Interlude, after which a paused round goes on.
    void resume();
    void save();

    /// Shows a round that the caller steps, as a replay's viewer does. The runner stays in Phase::Idle, and
    /// the caller reports each step with `showStep` and each frame with `showFrame`.
    void show(const Launch& launch, std::shared_ptr<AnyRound> round) {
        begin(launch, std::move(round), {}, {});
    }
    void showStep(const Input& input);
    void showFrame(double seconds) { emit framed(seconds); }

    /// Runs the steps that are due after `elapsed` real time. The loop calls this once a frame.
    void advance(std::chrono::nanoseconds elapsed);
    /// Runs one step with this input, even in a pause. Does nothing if no round is in play.
    void step(const Input& input);
    /// Holds the steps back for `time`, as a hit stop. A key or click ends it, and a network round has none.
    void hold(std::chrono::nanoseconds time);
    void beginInterlude(std::chrono::nanoseconds length);
    /// Sets how long this round's final animations run, unless a key skips them.
    void setEnding(std::chrono::nanoseconds length) { ending_ = length; }
    /// Saves CPU in idle, local, human play by delaying the next frame for `steps` steps, up to about 125 ms.
    /// A key or click ends the delay. Delays under 25 ms are skipped.
    void sleep(int steps);
    /// Sets a function that may change the human players' Input before each step of the model.
    void setInputCompleter(std::function<void(Input&)> complete) { completeInput_ = std::move(complete); }

    void setPadRules(PlayerInput::PadRules rules) { person_.setPadRules(std::move(rules)); }
    void setMouseActionRule(std::function<bool()> acts) { person_.setMouseActionRule(std::move(acts)); }
    /// Mirrors the players' input in the line x = `axis`, for the round that has just begun.
    void setMirror(Fixed axis) { mirrorAxis_ = axis; }
    /// Returns where the model takes the pointer to be, if the system's pointer is elsewhere: in a mirror or
    /// a replay.
    std::optional<Vec> drawnPointer() const { return drawnPointer_; }
    /// Shakes the pads of a seat that has taken a hit, if the settings allow.
    void rumble(Seat seat = Seat::First) const;

    /// Sets the ids of the players who get credit for the round in play, as when a second player joins.
    void setPlayers(const QStringList& players);

    Phase phase() const { return phase_; }
    std::chrono::nanoseconds timeInPhase() const { return timeInPhase_; }
    /// Returns the time until an Interlude or the Ending is over.
    std::chrono::nanoseconds timeLeftInPhase() const {
        return (phase_ == Phase::Ending ? ending_ : interlude_) - timeInPhase_;
    }
    bool inPlay() const { return phase_ != Phase::Idle && phase_ != Phase::Ending; }
    const Launch& launch() const { return launch_; }
    const QString& roundId() const { return id_; }
    const RoundAccount& account() const { return account_; }
    const AnyRound& round() const { return *round_; }
    /// Returns the id of the checkpoint save from which a lost round can be retried. Empty if none.
    const QString& secondChance() const { return secondChanceId_; }
    const Verdict& verdict() const { return verdict_; }
    /// Returns the saved rounds other than the round in play, the latest first.
    std::vector<WaitingRound> waiting();
    RoundStore& store() { return store_; }

signals:
    /// A new or saved round has replaced the model.
    void begun();
    /// A saved round has been loaded, and is paused.
    void pickedUp();
    void stepped(const petka::Input& input);
    /// The round has ended or been abandoned, and `verdict()` now returns its outcome.
    void judged();
    /// Asks the form to advance its animations by `seconds`, and to repaint what has changed.
    void framed(double seconds);
    void paused();
    /// The round is over, and its result can be shown.
    void ended();
    /// The player pressed the Control `id`, which has no Button for the model and is left to the form.
    void controlPressed(const QString& id);

private:
    void enter(Phase phase);
    Status status() const { return round_->status(); }
    const Host& host() const { return *launch_.host; }
    /// Makes the model of a saved round. Throws ImpossibleState if the round does not fit the rules.
    std::unique_ptr<AnyRound> load(const SavedRound& saved) const;
    void begin(const Launch& launch, std::shared_ptr<AnyRound> round, const QString& id,
               const RoundAccount& account);
    /// Converts real time to game time: less with a pace aid, and 0 for a frame that took too long.
    /// Pauses play if `elapsed` exceeds GameLoop::kLongStall.
    std::chrono::nanoseconds spend(std::chrono::nanoseconds elapsed);
    /// Returns the player in `seat`. A guest has a profile with no values.
    PlayerProfile playerIn(Seat seat, const Launch& launch) const;
    /// Takes the aids and the sticks' sensitivity from the profiles of the round's players.
    void followPlayers();
    /// Returns the aids that the players of `launch` have chosen. The computer keeps those of the setup.
    SeatAids aidsFor(const Launch& launch) const;
    bool worthSaving() const;
    /// Returns everything that is saved of the round in play, except the model's state.
    WaitingRound header() const;
    void saveInBackground();
    void countDown(std::chrono::nanoseconds elapsed);
    void keepSecondChance();
    void judge();
    void showResult();
    void runSteps(int count);
    void completeInput(Input& person);
    void stepFor(Input person);
    void answerPress();
    /// Ends an Interlude or the Ending.
    void endShow();
    void answerInterruption(bool byOtherWindow);

    const GameInfo& game_;
    PlayerProfile profile_;
    Playfield& playfield_;
    PlayerInput person_;
    RoundStore store_;
    GameLoop loop_;
    StepClock clock_;
    HitStop hitStop_;
    std::function<void(Input&)> completeInput_;
    std::optional<Fixed> mirrorAxis_;
    std::optional<Vec> drawnPointer_;
    Launch launch_;
    std::shared_ptr<AnyRound> round_;
    Tape tape_{game_.rules, profile_};
    QString id_;
    RoundAccount account_;
    SeatAids wantedAids_{}; ///< Passed to the model with the next step, if it has other aids.
    QString secondChanceId_;
    bool sleeping_ = false;
    Phase phase_ = Phase::Idle;
    std::chrono::nanoseconds timeInPhase_{};
    std::chrono::nanoseconds interlude_{}; ///< The length of the Interlude that is yet to end, or 0.
    std::chrono::nanoseconds ending_ = kEnding;
    std::chrono::nanoseconds unsavedTime_{};
    /// Rises at each `save` and each change of phase, so that an outdated background save can be discarded.
    int saveGeneration_ = 0;
    Verdict verdict_;
};

} // namespace petka
