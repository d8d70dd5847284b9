#pragma once

#include "app/shell/rivals/input_display.h"
#include "app/shell/rivals/time_line.h"
#include "common/game/real_time_form.h"
#include "common/replay/playback.h"

namespace petka {

/// The page that plays a replay in a form of its own, with the time line and the buttons around it.
class ReplayViewer : public QWidget, private Host {
    Q_OBJECT

public:
    static constexpr std::array kSpeedPercents{25, 50, 100, 200, 400, 800};
    static constexpr int kStepsPerFrame = kStepsPerSecond / 60;

    /// `game` is the catalog's entry for the replay's game. Throws BadReplay.
    ReplayViewer(const GameInfo& game, const Services& services, const SharedReplay& replay);
    ~ReplayViewer() override;
    Q_DISABLE_COPY_MOVE(ReplayViewer)

    /// Plays for `elapsed` real time. The loop calls this once a frame.
    void advance(std::chrono::nanoseconds elapsed);
    void seek(int step);
    void setPlaying(bool playing);

    const Playback& playback() const { return playback_; }
    RealTimeForm& form() const { return *form_; }

signals:
    void backRequested();
    /// The replay has turned out to be faulty in the middle.
    void failed(const petka::Text& cause);
    void noticeRaised(const petka::Text& words);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool computerPlays() const override { return true; }
    bool replays() const override { return true; }

    Pill* addButton(QBoxLayout& row, const char* name, Symbol symbol, const Text& words, bool showsWords,
                    std::function<void()> action);
    void buildTopBar();
    void buildBottomBar();
    void showRound();
    /// Runs `steps` steps, and shows them as one frame.
    void play(int steps);
    void stepFrame(int frames);
    void changeSpeed(int by);
    void followPosition();
    void togglePin();
    void saveAsFile();
    void fail(const BadReplay& bad);

    const GameInfo& game_;
    Services services_;
    SharedReplay replay_;
    Playback playback_;
    RealTimeForm* form_;
    QWidget* top_ = new QWidget;
    QWidget* bottom_ = new QWidget;
    TimeLine* timeLine_ = new TimeLine(*replay_);
    InputDisplay* pressed_ = new InputDisplay(form_->info().controls);
    QLabel* clock_ = makeLabel("value");
    QLabel* speedLabel_ = makeLabel("value");
    QLabel* note_ = makeLabel("small");
    Pill* play_ = nullptr;
    Pill* pin_ = nullptr;
    GameLoop loop_{*this, [this](std::chrono::nanoseconds elapsed) { advance(elapsed); }};
    std::chrono::nanoseconds owed_{}; ///< The game time that has passed, but is less than a step.
    int speed_ = 2;                   ///< An index of kSpeedPercents.
    std::chrono::nanoseconds sinceEnd_{};
};

} // namespace petka
