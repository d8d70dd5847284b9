#include "app/shell/rivals/replay_viewer.h"

#include "common/game/screens/cup_art.h"
#include "common/game/screens/replay_words.h"
#include "common/input/keyboard.h"
#include "common/widgets/zoom.h"

namespace petka {
namespace {

constexpr auto kStepTime = std::chrono::nanoseconds(std::chrono::seconds(1)) / kStepsPerSecond;
/// How long the viewer keeps animating after the replay's last step, before it pauses.
constexpr std::chrono::seconds kAfterglow{3};

} // namespace

ReplayViewer::ReplayViewer(const GameInfo& game, const Services& services, const SharedReplay& replay)
    : game_(game), services_(services), replay_(replay), playback_(game.forEvents().rules, replay),
      form_(static_cast<RealTimeForm*>(
          game.forEvents().createForm(game.forEvents(), {services.profile, services.sound}))) {
    setObjectName("viewer");
    setPalette(QPalette(kCupTheme.backdrop));
    setAutoFillBackground(true);
    form_->setAttribute(Qt::WA_TransparentForMouseEvents);
    form_->playfield().setFocusPolicy(Qt::NoFocus);
    auto* column = makeLayout<QVBoxLayout>(this, 0);
    column->addWidget(top_);
    column->addWidget(form_, 1);
    column->addWidget(bottom_);
    buildTopBar();
    buildBottomBar();
    setFocusProxy(timeLine_);
    connect(timeLine_, &QAbstractSlider::actionTriggered, this,
            [this] { seek(timeLine_->sliderPosition()); });
    showRound();
    whenTranslated(this, [this] { followPosition(); });
}

// The form calls the viewer, its Host, as it hides. So it is deleted while the viewer is still whole.
ReplayViewer::~ReplayViewer() {
    hide();
    delete form_;
}

void ReplayViewer::showRound() {
    form_->runner().show({.setup = playback_.setup(),
                          .host = this,
                          .origin = Launch::Origin::Again,
                          .names = replay_->header.names},
                         playback_.round());
}

void ReplayViewer::setPlaying(bool playing) {
    if (playing && playback_.atEnd())
        seek(0);
    if (playing)
        loop_.start();
    else
        loop_.stop();
    play_->setSymbol(playing ? Symbol::Pause : Symbol::Play);
    play_->update();
}

// The pace of the aids and twists is kept, so that the run is seen as it was played.
void ReplayViewer::advance(std::chrono::nanoseconds elapsed) {
    elapsed = std::min<std::chrono::nanoseconds>(elapsed, StepClock::kLongestFrame);
    if (timeLine_->isSliderDown())
        return;
    if (playback_.atEnd()) {
        form_->runner().showFrame(std::chrono::duration<double>(elapsed).count());
        sinceEnd_ += elapsed;
        if (sinceEnd_ > kAfterglow)
            setPlaying(false);
        return;
    }
    owed_ += elapsed * kSpeedPercents[speed_] * playback_.round()->pacePercent() / (100 * 100);
    play(static_cast<int>(std::exchange(owed_, owed_ % kStepTime) / kStepTime));
}

void ReplayViewer::play(int steps) {
    try {
        for (int left = steps; left > 0 && !playback_.atEnd(); --left) {
            if (playback_.step())
                form_->runner().showStep(playback_.input());
            else
                showRound();
            pressed_->follow(playback_.input());
        }
    } catch (const BadReplay& bad) {
        fail(bad);
    }
    form_->runner().showFrame(secondsIn(steps));
    followPosition();
}

void ReplayViewer::seek(int step) {
    try {
        playback_.seek(step);
    } catch (const BadReplay& bad) {
        fail(bad);
    }
    sinceEnd_ = {};
    pressed_->clear();
    showRound();
    form_->runner().showFrame(0);
    followPosition();
}

void ReplayViewer::stepFrame(int frames) {
    setPlaying(false);
    if (frames > 0)
        play(frames * kStepsPerFrame);
    else
        seek(playback_.position() + frames * kStepsPerFrame);
}

void ReplayViewer::changeSpeed(int by) {
    speed_ = std::clamp(speed_ + by, 0, static_cast<int>(kSpeedPercents.size()) - 1);
    followPosition();
}

void ReplayViewer::followPosition() {
    const int speed = playback_.setup().conditions().speed();
    const auto time = [speed](int steps) { return minutesAndSeconds(steps / speed / kStepsPerSecond); };
    timeLine_->setValue(playback_.position());
    clock_->setText(time(playback_.position()) + " / " + time(playback_.length()));
    speedLabel_->setText("×" + QLocale().toString(kSpeedPercents[speed_] / 100.0));
    note_->setVisible(!playback_.isExact());
}

void ReplayViewer::fail(const BadReplay& bad) {
    setPlaying(false);
    emit failed(causeOf(bad));
}

bool ReplayViewer::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == kTextScaleChange) {
        applyZoom(*top_, zoomFor(size()));
        applyZoom(*bottom_, zoomFor(size()));
    } else if (event->type() == QEvent::Hide) {
        setPlaying(false);
    }
    return QWidget::event(event);
}

// The keys for frames and speed go by position, so that they work in any layout.
void ReplayViewer::keyPressEvent(QKeyEvent* event) {
    switch ((event->modifiers() & Qt::ControlModifier) != 0 ? Qt::Key_unknown : physicalKey(*event).key()) {
    case Qt::Key_Escape: emit backRequested(); break;
    case Qt::Key_Space:
    case Qt::Key_Return: setPlaying(!loop_.running()); break;
    case Qt::Key_Comma: stepFrame(-1); break;
    case Qt::Key_Period: stepFrame(1); break;
    case Qt::Key_Minus: changeSpeed(-1); break;
    case Qt::Key_Equal:
    case Qt::Key_Plus: changeSpeed(1); break;
    default: event->setAccepted(moveFocusByArrow(*this, *event));
    }
}

} // namespace petka
