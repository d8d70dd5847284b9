#include "games/hive/view/level_screen.h"

#include "games/hive/view/lettering.h"
#include "games/hive/view/progress.h"
#include "games/hive/view/sounds.h"

namespace petka::hive {
namespace {

constexpr int kSecondMs = 1000;
constexpr int kBannerMs = 2500;

} // namespace

LevelScreen::LevelScreen(const KeyMap& keys, Sound& sound, Listener listener)
    : keys_(keys), listener_(std::move(listener)), attempt_(Board(progress::level(1))),
      board_(new BoardView(attempt_.board(), sound, [this](const Board& next) {
          change([&](Attempt& attempt) { attempt.play(next); });
      })) {
    lesson_ = makeParagraph([this] { return lesson(); });
    banner_->setStyleSheet("background: #FF9600; color: #3A2000; border-radius: 10px; padding: 4px 16px;");
    banner_->hide();
    auto* heading = new QHBoxLayout;
    heading->addSpacing(8);
    heading->addWidget(title_);
    heading->addStretch();
    heading->addWidget(banner_);
    heading->addStretch();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 10, 14, 12);
    grid->setHorizontalSpacing(18);
    grid->addLayout(heading, 0, 0);
    grid->addWidget(board_, 1, 0);
    grid->addWidget(lesson_, 2, 0);
    grid->addWidget(buildSide(), 0, 1, 3, 1);
    setFocusProxy(board_);
    setSpokenName(board_, [] { return tr("The Hive"); });

    bannerTimer_.setSingleShot(true);
    connect(&bannerTimer_, &QTimer::timeout, banner_, &QWidget::hide);
    // Counting ticks, not reading a clock, means that a stopped process earns no hint.
    clock_.setSingleShot(true);
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, [this, &sound] {
        attempt_.passSecond();
        if (!attempt_.waitingForHint())
            sound.play(soundOf(Cue::HintReady));
        msToTick_ = kSecondMs;
        refreshHint();
    });
    whenTranslated(this, [this] { refresh(); });
}

QWidget* LevelScreen::buildSide() {
    auto* side = new QWidget;
    side->setFixedWidth(210);
    side->setStyleSheet(
        "QPushButton, QPushButton[role=\"main\"]:disabled { background: #FBE9A0; border-color: #EBCB6E; }"
        "QPushButton:enabled:hover, QPushButton[role=\"main\"]:enabled { background: #FFB733; }"
        "QPushButton:focus { border-color: #4A2C08; }");
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(new WordButton([] { return tr("LEVELS"); }, 26, listener_.levelsRequested), 0,
                      Qt::AlignRight);
    column->addWidget(new WordButton([] { return tr("RESTART"); }, 26, [this] { change(&Attempt::restart); }),
                      0, Qt::AlignRight);
    column->addStretch();
    undo_ = captioned(new QPushButton, [] { return tr("Undo"); });
    redo_ = captioned(new QPushButton, [] { return tr("Redo"); });
    const auto add = [&](QPushButton* button, std::function<void(Attempt&)> edit) {
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, edit = std::move(edit)] { change(edit); });
        column->addWidget(button);
    };
    add(undo_, &Attempt::undo);
    add(redo_, &Attempt::redo);
    column->addSpacing(12);
    hint_->setProperty("role", "main");
    hint_->setStyleSheet(":disabled { color: #7D5E2E; }");
    add(hint_, &Attempt::showHint);
    return side;
}

void LevelScreen::load(int number, Attempt attempt) {
    number_ = number;
    attempt_ = std::move(attempt);
    clock_.stop();
    msToTick_ = kSecondMs;
    banner_->hide();
    board_->load(attempt_.board());
    refresh();
}

void LevelScreen::announcePassed(int number) {
    banner_->setText(tr("Level %1 passed!").arg(number));
    banner_->show();
    bannerTimer_.start(kBannerMs);
}

void LevelScreen::setWatched(bool watched) {
    watched_ = watched;
    refreshHint();
}

void LevelScreen::change(const std::function<void(Attempt&)>& edit) {
    if (attempt_.board().full())
        return;
    edit(attempt_);
    board_->setFocus();
    board_->display(attempt_.board());
    refresh();
    listener_.moved();
}

QString LevelScreen::lesson() const {
    switch (number_) {
    case 1: return tr("Drop each bee on an empty cell. Honey runs along its arrows; fill the whole comb.");
    case 2: return tr("Honey never crosses a gap. Click a bee to move it, or right-click to send it back.");
    case 3: return tr("Start from a cell at the rim: which bee could reach it, and from where?");
    case 4: return tr("No bee lands on honey. If one stands in another's path, drop it first.");
    case 5: return tr("Honey stops at a bee that is already there.");
    default: return {};
    }
}

void LevelScreen::refresh() {
    title_->setText(tr("Level %1").arg(number_));
    lesson_->setText(lesson());
    undo_->setEnabled(attempt_.canUndo());
    redo_->setEnabled(attempt_.canRedo());
    refreshHint();
}

void LevelScreen::refreshHint() {
    const bool waiting = attempt_.waitingForHint();
    if (waiting)
        hint_->setText(tr("Hint in %1").arg(minutesAndSeconds(attempt_.hints().secondsLeft).mid(1)));
    else
        hint_->setText(attempt_.hintsRemain() ? tr("Hint ready") : tr("Repeat hint"));
    hint_->setEnabled(!waiting);

    const bool running = watched_ && waiting && !attempt_.board().full();
    if (running && !clock_.isActive()) {
        clock_.start(msToTick_);
    } else if (!running && clock_.isActive()) {
        msToTick_ = clock_.remainingTime();
        clock_.stop();
    }
}

void LevelScreen::keyPressEvent(QKeyEvent* event) {
    const Control* control = keys_.controlFor(*event);
    const QString id = control ? control->id : QString();
    const int digit = physicalKey(*event) - Qt::Key_1;
    // Of the keys that are held down, only the arrows repeat.
    if (event->isAutoRepeat() && QStringList{"drop", "next", "return", "hint", "restart"}.contains(id))
        return;
    if (id == "hint")
        hint_->click();
    else if (id == "restart")
        change(&Attempt::restart);
    else if (control == nullptr && digit >= 0 && digit < kMostBees &&
             !event->modifiers().testFlag(Qt::ControlModifier))
        board_->takeByKey(digit);
    else if (auto* button = qobject_cast<QPushButton*>(focusWidget()); button && pressesButton(*event))
        button->click();
    else if (!board_->act(id))
        event->ignore();
}

} // namespace petka::hive
