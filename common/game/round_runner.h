#pragma once

#include "common/core/step_clock.h"
#include "common/game/verdict.h"
#include "common/input/player_input.h"
#include "common/paint/game_loop.h"
#include "common/storage/round_store.h"

namespace petka {

/// Runs the rounds of a real-time game. It owns the launch, the source of input and the pause, saves a round
/// at every pause and every ten seconds, and ranks it when it ends. `Runner` adds the game's own model.
///
/// Data flows one way: key and pointer events, an Input, a step, the game's events, and then sound, effects
/// and storage. The runner knows nothing of cards: a form gives it commands and hears its signals.
class RoundRunner : public QObject {
    Q_OBJECT

public:
    enum class Phase { Idle, Running, Paused, Countdown, Ending };

    /// A new round's field stays hidden throughout. After a pause it fades in, and that counts toward a
    /// record.
    static constexpr std::chrono::milliseconds kCountdown{1200};
    /// How long the last effects play before the result is shown.
    static constexpr std::chrono::milliseconds kEnding{800};
    /// The real time between two saves of a running round, which is the most that a crash can cost.
    static constexpr std::chrono::seconds kSaveInterval{10};

    /// The share of the usual speed at which a round runs at the relaxed pace.
    static constexpr int kRelaxedPercent = 70;

    /// Leaves the round in play, if there is one, and starts another.
    void start(const Launch& launch);
    /// Brings a saved round back, paused. The round in play is put down. False if the saved one has gone.
    bool pickUp(const QString& id);
    /// Ends the round in play with no result on show, and ranks it like a lost one.
    void abandon();
    /// Puts a long run down to wait, and abandons any other round.
    void leave();
    /// Saves the round in play and lets it wait. One on two computers cannot wait, and is abandoned.
    void putDown();
    /// Stops the clock and saves the round. A round that has just ended shows its result at once instead.
    void pause();
    /// Counts down, and goes on.
    void resume();
    void save();

    /// Lets time pass. The loop calls this once a frame.
    void advance(std::chrono::nanoseconds elapsed);
    /// Runs one step with this input, even in a pause.
    void step(const Input& input);
    /// The form's word that nothing will show for so many steps unless a key is pressed. If none is held, the
    /// frames in between are left out.
    void sleep(int steps);
    /// Lets the form add to a person's input what keys and the pointer do not give, before each step.
    void setInputCompleter(std::function<void(Input&)> complete) { completeInput_ = std::move(complete); }

    void setPadRules(PlayerInput::PadRules rules) { person_.setPadRules(std::move(rules)); }
    /// Shakes the pads of a seat that has taken a hit, unless the player has switched that off.
    void rumble(Seat seat = Seat::First) const;

    /// Names the two who play the round from now on, as in a Launch.
    void setSeats(const QStringList& seats) { launch_.seats = seats; }

    Phase phase() const { return phase_; }
    bool inPlay() const { return phase_ != Phase::Idle && phase_ != Phase::Ending; }
    /// It has no mode before the first round.
    const Launch& launch() const { return launch_; }
    /// Whether any of the round has been played at the relaxed pace.
    bool relaxed() const { return account_.relaxed; }
    /// The id of the saved round that goes on from the one just lost; empty if there is none.
    const QString& secondChance() const { return secondChanceId_; }
    virtual Status status() const = 0;
    /// The model's fields, as JSON.
    std::string saveModel() const { return snapshot()(); }
    /// Of the round that has ended.
    const Verdict& verdict() const { return verdict_; }
    /// The saved rounds besides the one in play, the latest first.
    std::vector<WaitingRound> waiting();
    RoundStore& store() { return store_; }
    Playfield& playfield() const { return playfield_; }

signals:
    /// Another round is in the model, new or saved.
    void begun();
    /// A saved round has begun, and has paused.
    void pickedUp();
    void stepped(const petka::Input& input);
    /// Time to move decoration on by `seconds`, and to repaint what has changed.
    void framed(double seconds);
    void paused();
    /// The round is over, and its result can be shown.
    void ended();
    /// The round is being left unfinished, and is still in the model.
    void abandoned();
    /// A key that is no button of the model has gone down.
    void controlPressed(const QString& id);

protected:
    RoundRunner(const GameInfo& game, const PlayerProfile& profile, const KeyMap& keys, Playfield& playfield);

    const GameInfo& game() const { return game_; }

    virtual void createModel(const Launch& launch) = 0;
    /// Steps the model, and hands its events to the form.
    virtual void stepModel(const Input& input) = 0;
    virtual Input computerInput() = 0;
    /// Copies the model, and returns a function that serialises the copy on any thread.
    virtual std::function<std::string()> snapshot() const = 0;
    /// The status and the fields of the round in which a player who has just lost can go on.
    virtual std::optional<std::pair<Status, std::string>> secondChanceModel() const = 0;
    /// The record, the stage's result and the winner, if the round ended now.
    virtual Finish finish() const = 0;
    /// Both throw ImpossibleState. `inspect` leaves the model in play alone.
    virtual void loadModel(const SavedRound& saved) = 0;
    virtual Status inspect(const SavedRound& saved) const = 0;

private:
    void enter(Phase phase);
    void begin(const Launch& launch, const QString& id, const RoundAccount& account);
    /// Accounts for a span of real time, and returns the game time that it is worth.
    std::chrono::nanoseconds spend(std::chrono::nanoseconds elapsed);
    bool worthSaving() const;
    /// All that is saved of the round in play, except the model's fields.
    WaitingRound header() const;
    void saveInBackground();
    void countDown(std::chrono::nanoseconds elapsed);
    void keepSecondChance();
    void rank();
    void showResult();
    void runSteps(int count);
    void stepFor(Input person);
    void answerPress();
    void answerInterruption(bool byOtherWindow);

    const GameInfo& game_;
    PlayerProfile profile_;
    Playfield& playfield_;
    PlayerInput person_;
    RoundStore store_;
    GameLoop loop_;
    StepClock clock_;
    std::function<void(Input&)> completeInput_;
    Launch launch_;
    QString id_;
    RoundAccount account_;
    QString secondChanceId_;
    bool sleeping_ = false;
    Phase phase_ = Phase::Idle;
    std::chrono::nanoseconds timeInPhase_{};
    std::chrono::nanoseconds unsavedTime_{};
    /// Goes up whenever a snapshot that is still being serialised becomes out of date.
    int saveGeneration_ = 0;
    Verdict verdict_;
};

/// The score and the time of a round, as a record with no name or date yet.
Record recordOf(const Status& status);

} // namespace petka
