#include "games/hive/view/hive_form.h"

#include "games/hive/model/generator.h"
#include "games/hive/view/title_screen.h"

namespace petka::hive {
namespace {

constexpr int kAdmireMs = 1300;

} // namespace

HiveForm::HiveForm(const GameInfo& info, Services services)
    : GameForm(info, services), title_(new TitleScreen([this] { newRound(); })),
      select_(new LevelSelect(
          profile(), [this](int number) { start({QString::number(number)}); }, [this] { welcome(); })),
      level_(new LevelScreen(keys(), sound(),
                             {.moved = [this] { onMove(); }, .levelsRequested = [this] { newRound(); }})) {
    screens_ = new QStackedLayout(body());
    screens_->addWidget(title_);
    screens_->addWidget(select_);
    screens_->addWidget(level_);
    buildMenu();
    next_.setSingleShot(true);
    next_.setInterval(kAdmireMs);
    connect(&next_, &QTimer::timeout, this, &HiveForm::advance);
    connect(&cards(), &CardStack::changed, this, &HiveForm::followAttention);
}

void HiveForm::buildMenu() {
    QMenu* menu = menus().first();
    const auto onBoard = [this](void (Attempt::*edit)()) {
        return [this, edit] {
            if (inPlay() && cards().empty())
                level_->change(edit);
        };
    };
    menu->addSeparator();
    addCommand(menu, [] { return tr("Undo"); }, onBoard(&Attempt::undo), Qt::CTRL | Qt::Key_Z);
    addCommand(
        menu, [] { return tr("Redo"); }, onBoard(&Attempt::redo))
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    addCommand(menu, [] { return tr("Restart"); }, onBoard(&Attempt::restart));
    menu->addSeparator();
    addCommand(menu, [] { return tr("Reset Progress…"); }, [this] { askToReset(); });
}

void HiveForm::showScreen(QWidget* screen) {
    screens_->setCurrentWidget(screen);
    body()->setFocusProxy(screen);
    cards().closeAll();
}

void HiveForm::start(const Launch& launch) {
    watching_ = launch.watch;
    openLevel(launch.mode.toInt());
}

void HiveForm::newRound() {
    keepAttempt();
    select_->refresh();
    showScreen(select_);
}

void HiveForm::openLevel(int number) {
    next_.stop();
    level_->load(number, watching_ ? Attempt(Board(progress::level(number)))
                                   : progress::attemptAt(profile(), number));
    showScreen(level_);
}

Status HiveForm::status() const {
    const Board& board = level_->attempt().board();
    return {board.full() ? Outcome::Won : Outcome::Playing, board.honey().size(),
            stepsInSeconds(kHintSeconds - level_->attempt().hints().secondsLeft)};
}

void HiveForm::followAttention() {
    const bool shown = inPlay() && cards().empty() && isVisible() && !window()->isMinimized();
    level_->setWatched(shown && isActiveWindow());
    if (!shown || (!watching_ && !status().over()))
        next_.stop();
    else if (!next_.isActive())
        next_.start();
}

void HiveForm::onMove() {
    const Attempt& attempt = level_->attempt();
    followAttention();
    keepAttempt();
    if (watching_ || !attempt.board().full())
        return;
    const int number = level_->number();
    const progress::Mark mark =
        attempt.hints().taken == 0 ? progress::Mark::Unhinted : progress::Mark::Hinted;
    const bool firstUnhinted =
        mark == progress::Mark::Unhinted && progress::markOf(profile(), number) != mark;
    progress::pass(profile(), number, mark);
    if (firstUnhinted)
        info().records(info().rankedModes().front()).add(profile(), {.won = true, .score = number});
}

void HiveForm::keepAttempt() {
    if (inPlay() && !watching_ && !status().over())
        progress::keep(profile(), level_->number(), level_->attempt());
}

void HiveForm::advance() {
    const int number = level_->number();
    if (!status().over()) {
        level_->change([](Attempt& attempt) { attempt.showSolution(attempt.board().drops().size() + 1); });
    } else if (watching_) {
        // The computer gives away only the level that was asked for.
        newRound();
    } else if (number < kCampaignLevels) {
        openLevel(number + 1);
        level_->announcePassed(number);
    } else {
        newRound();
        auto* card = new Card("result", [] { return tr("Congratulations, you passed all levels!"); });
        card->addWidget(
            new PictureView([last = level_->attempt().board()](
                                QPainter& painter) { drawBoard(painter, QRectF({}, kPictureSize), last); },
                            220));
        card->addButton([] { return tr("Close"); });
        card->guard();
        cards().open(card);
    }
}

void HiveForm::askToReset() {
    auto* card = new Card("reset", [] { return tr("Reset progress?"); });
    card->addText(
        [] { return tr("Every level but the first will be locked again. This cannot be undone."); });
    card->addButton([] { return tr("Cancel"); });
    card->addButton([] { return tr("Reset"); },
                    [this] {
                        welcome();
                        progress::reset(profile());
                        newRound();
                    });
    cards().open(card);
}

void HiveForm::escape() {
    if (!inPlay())
        welcome();
    else if (!level_->board().putBack())
        newRound();
}

bool HiveForm::event(QEvent* event) {
    const bool handled = GameForm::event(event);
    const QEvent::Type type = event->type();
    if (!screens_)
        return handled;
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::WindowActivate ||
        type == QEvent::WindowDeactivate)
        followAttention();
    if (type == QEvent::Hide)
        keepAttempt();
    return handled;
}

} // namespace petka::hive
