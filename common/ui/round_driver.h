#pragma once

#include "common/core/input_queue.h"
#include "common/ui/game_form.h"
#include "common/ui/game_loop.h"
#include "common/ui/stage.h"

namespace petka {

/// Runs a real-time round for a form: turns keys and the pointer into steps, stands still under any card,
/// pauses when the focus goes, and counts down before going on.
class RoundDriver : public QObject {
    Q_OBJECT

public:
    enum class Phase { Idle, Running, Held, Countdown, Ending };
    static constexpr std::chrono::milliseconds kCountdown{1200};
    /// How long the last effects play before the result is shown.
    static constexpr std::chrono::milliseconds kEnding{800};

    RoundDriver(GameForm& form, Stage& stage);

    /// Closes every card and starts stepping.
    void begin();
    /// Stops stepping, lets the effects play out, and calls `showResult`.
    void finish(std::function<void()> showResult);
    /// Drops the round with no result.
    void abandon();
    /// Lets time pass. The loop calls this once a frame.
    void advance(std::chrono::nanoseconds elapsed);

    Phase phase() const { return phase_; }
    bool inPlay() const { return phase_ != Phase::Idle && phase_ != Phase::Ending; }

signals:
    void stepped(const petka::Input& input);
    /// Time to move decoration on by `seconds`, and to repaint what has changed.
    void framed(double seconds);
    /// A key that the form handles itself went down.
    void controlPressed(const QString& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enter(Phase phase);
    void followCards();
    void interrupt();
    void showResult();
    std::chrono::nanoseconds withoutStall(std::chrono::nanoseconds elapsed);
    void runSteps(int count);
    void answerNow();
    bool handleKey(QKeyEvent& event);
    void handleMouse(const QMouseEvent& event, bool onStage);

    GameForm& form_;
    Stage& stage_;
    GameLoop loop_;
    StepClock clock_;
    InputQueue input_;
    Phase phase_ = Phase::Idle;
    std::chrono::nanoseconds timeInPhase_{};
    std::function<void()> showResult_;
};

} // namespace petka
