#include "common/ui/round_driver.h"

namespace petka {
namespace {

double inSeconds(std::chrono::nanoseconds time) {
    return std::chrono::duration<double>(time).count();
}

} // namespace

RoundDriver::RoundDriver(GameForm& form, Stage& stage)
    : QObject(&form), form_(form), stage_(stage),
      loop_(stage, [this](std::chrono::nanoseconds elapsed) { advance(elapsed); }) {
    stage.installEventFilter(this);
    // The pointer is followed over buttons and status bars too.
    stage.parentWidget()->installEventFilter(this);
    stage.parentWidget()->setMouseTracking(true);
    stage.parentWidget()->setFocusProxy(&stage);
    setSpokenName(&stage, form.info().title);
    connect(&form.cards(), &CardStack::changed, this, &RoundDriver::followCards);
}

void RoundDriver::begin() {
    enter(Phase::Idle);
    form_.cards().closeAll();
    input_.reset();
    enter(Phase::Running);
    emit framed(0);
}

void RoundDriver::finish(std::function<void()> showResult) {
    showResult_ = std::move(showResult);
    enter(Phase::Ending);
}

void RoundDriver::abandon() {
    enter(Phase::Idle);
}

void RoundDriver::enter(Phase phase) {
    phase_ = phase;
    timeInPhase_ = {};
    clock_ = {};
    stage_.setCurtain(form_.info().theme.backdrop, 1, phase == Phase::Countdown ? 3 : 0);
    loop_.stop();
    if (phase != Phase::Idle && phase != Phase::Held)
        loop_.start();
}

// The player has not seen the game for a while, and needs time to get ready.
std::chrono::nanoseconds RoundDriver::withoutStall(std::chrono::nanoseconds elapsed) {
    if (elapsed > GameLoop::kLongStall && inPlay())
        form_.pause();
    return elapsed > StepClock::kLongestFrame ? std::chrono::nanoseconds() : elapsed;
}

void RoundDriver::advance(std::chrono::nanoseconds elapsed) {
    loop_.lap();
    elapsed = withoutStall(elapsed);
    timeInPhase_ += elapsed;
    if (phase_ == Phase::Countdown) {
        const double left = 1 - inSeconds(timeInPhase_) / inSeconds(kCountdown);
        // The field stays hidden for the first beat, so that tapping pause shows nothing.
        if (left > 0)
            stage_.setCurtain(form_.info().theme.backdrop, 3 * left - 1, qCeil(3 * left));
        else
            enter(Phase::Running);
    } else if (phase_ == Phase::Running) {
        runSteps(clock_.advance(elapsed));
        emit framed(inSeconds(elapsed));
    } else if (phase_ == Phase::Ending) {
        emit framed(inSeconds(elapsed));
        if (timeInPhase_ >= kEnding)
            showResult();
    }
}

void RoundDriver::runSteps(int count) {
    for (; count > 0 && phase_ == Phase::Running; --count)
        emit stepped(input_.take());
}

void RoundDriver::answerNow() {
    if (phase_ != Phase::Running)
        return;
    const std::chrono::nanoseconds elapsed = withoutStall(loop_.lap());
    const int due = clock_.advance(elapsed);
    runSteps(due == 0 && clock_.borrow() ? 1 : due);
    emit framed(inSeconds(elapsed));
}

void RoundDriver::followCards() {
    if (form_.cards().empty()) {
        if (phase_ == Phase::Held)
            enter(Phase::Countdown);
    } else if (inPlay()) {
        input_.reset();
        enter(Phase::Held);
    } else if (phase_ == Phase::Ending) {
        showResult();
    }
}

void RoundDriver::interrupt() {
    if (phase_ == Phase::Ending)
        showResult();
    else if (inPlay())
        form_.pause();
}

void RoundDriver::showResult() {
    enter(Phase::Idle);
    std::exchange(showResult_, {})();
}

bool RoundDriver::eventFilter(QObject* watched, QEvent* event) {
    const bool onStage = watched == &stage_;
    switch (event->type()) {
    case QEvent::FocusOut:
    case QEvent::Hide:
        if (onStage)
            interrupt();
        return false;
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return onStage && handleKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease: handleMouse(*static_cast<QMouseEvent*>(event), onStage); return true;
    case QEvent::Leave:
        if (!onStage)
            input_.losePointer();
        return false;
    default: return false;
    }
}

bool RoundDriver::handleKey(QKeyEvent& event) {
    if (event.type() == QEvent::KeyRelease) {
        if (inPlay() && !event.isAutoRepeat())
            input_.release(physicalKey(event).toCombined());
        return false;
    }
    const Control* control = form_.keys().controlFor(event);
    if (!control || control->id == KeyMap::kPause)
        return false;
    if (event.isAutoRepeat())
        return true;
    if (!control->button) {
        emit controlPressed(control->id);
    } else if (inPlay()) {
        // A key that goes down in the countdown is held when play goes on; a tap there is dropped.
        input_.press(physicalKey(event).toCombined(), *control->button);
        if (phase_ == Phase::Countdown)
            input_.dropPresses();
        answerNow();
    }
    return true;
}

void RoundDriver::handleMouse(const QMouseEvent& event, bool onStage) {
    if (phase_ != Phase::Running && phase_ != Phase::Countdown)
        return;
    const QPointF inStage = onStage ? event.position() : event.position() - stage_.pos();
    const Vec at = toVec(stage_.viewport().toWorld(inStage));
    if (event.type() == QEvent::MouseMove) {
        // Nothing sees a way taken in the countdown, or one taken outside with a button down.
        const QWidget& body = *stage_.parentWidget();
        const bool inside = body.rect().contains(stage_.mapTo(&body, inStage).toPoint());
        if (phase_ == Phase::Countdown || !inside)
            input_.losePointer();
        if (inside)
            input_.movePointer(at);
    } else if (event.button() != Qt::LeftButton) {
        return;
    } else if (event.type() == QEvent::MouseButtonRelease) {
        input_.releasePointer();
    } else {
        input_.pressPointer(at);
        if (phase_ == Phase::Countdown)
            input_.dropPresses();
        answerNow();
    }
}

} // namespace petka
