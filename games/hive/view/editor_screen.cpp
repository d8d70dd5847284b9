#include "games/hive/view/editor_screen.h"

#include "common/ui/drawing.h"
#include "games/hive/view/art.h"
#include "games/hive/view/lettering.h"
#include "games/hive/view/sounds.h"
#include "games/hive/view/unfinished.h"

namespace petka::hive {
namespace {

/// In the order of their digits.
constexpr std::array<Bee, Bee::kKinds> kPalette{{{Bee::kLevel},
                                                 {Bee::kFalling},
                                                 {Bee::kRising},
                                                 {Bee::kLevel | Bee::kFalling},
                                                 {Bee::kLevel | Bee::kRising},
                                                 {Bee::kFalling | Bee::kRising},
                                                 {Bee::kLevel | Bee::kFalling | Bee::kRising}}};
constexpr int kIconPixels = 42;

QIcon iconOf(int place) {
    QPixmap picture(3 * kIconPixels, 3 * kIconPixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawFittedText(painter, {0, -6, 26, 48}, QString::number(place + 1), 32, kBrown);
    painter.translate(QRectF(picture.rect()).center());
    drawBee(painter, kPalette[place], 0.54 * picture.width());
    painter.end();
    return picture;
}

} // namespace

EditorScreen::EditorScreen(const GameForm& form, const Listener& listener)
    : form_(form), history_(unfinished::draft(form.profile())),
      grid_(new DraftView({.stroked =
                               [this](const Level& level) {
                                   form_.sound().play(soundOf(Cue::Painted));
                                   count(level);
                               },
                           .finished = [this](const Level& level) { replace(level); }})) {
    setComb(grid_);
    setSpokenName(grid_, [] { return tr("Editor"); });
    captioned(&heading(), [] { return tr("Editor"); });
    captioned(&advice(), [] {
        return tr("Click or drag to add and erase cells. Click a bee in the top row to remove it.");
    });
    buildSide(listener);
    grid_->display(draft());
    whenTranslated(this, [this] { refresh(); });
}

void EditorScreen::buildSide(const Listener& listener) {
    side().addWidget(new WordButton([] { return tr("BACK"); }, 26, listener.backRequested), 0,
                     Qt::AlignRight);
    side().addWidget(makeParagraph([] { return tr("Add a bee:"); }, "note"));
    side().addLayout(buildPalette());
    verdict_->setWordWrap(true);
    verdict_->setAlignment(Qt::AlignCenter);
    side().addWidget(verdict_, 1);
    try_ = addButton([] { return tr("Try It"); },
                     [this, play = listener.tryRequested] {
                         play({Puzzle::Source::Draft, counted_, solutions_.value_or(Solutions{}).first});
                     });
    try_->setProperty("role", "main");
    copy_ = addButton([] { return tr("Copy as Text"); }, listener.copyRequested);
    side().addSpacing(12);
    undo_ = addButton([] { return tr("Undo"); }, [this] { undo(); });
    redo_ = addButton([] { return tr("Redo"); }, [this] { redo(); });
    addButton([] { return tr("Clear All"); }, [this] { replace({}); });
}

QLayout* EditorScreen::buildPalette() {
    auto* palette = new QGridLayout;
    palette->setSpacing(3);
    for (int place = 0; place < Bee::kKinds; ++place) {
        auto* button = new QPushButton;
        button->setIcon(iconOf(place));
        button->setIconSize({kIconPixels, kIconPixels});
        button->setStyleSheet("QPushButton { padding: 0; }");
        button->setFocusPolicy(Qt::TabFocus);
        whenTranslated(button, [button, place] {
            button->setAccessibleName(tr("Add this bee (key %1)").arg(place + 1));
            button->setToolTip(button->accessibleName());
        });
        connect(button, &QPushButton::clicked, this, [this, place] { addBee(kPalette[place]); });
        palette->addWidget(button, place / 4, place % 4);
        palette_ << button;
    }
    return palette;
}

void EditorScreen::addBee(Bee bee) {
    Level next = draft();
    next.bees.push_back(bee);
    form_.sound().play(soundOf(Cue::Taken));
    replace(next);
}

void EditorScreen::replace(const Level& level) {
    history_.push(level);
    followHistory();
}

void EditorScreen::undo() {
    history_.undo();
    followHistory();
}

void EditorScreen::redo() {
    history_.redo();
    followHistory();
}

void EditorScreen::followHistory() {
    grid_->display(draft());
    // Only after a real change: another copy of Petka may have saved a draft since.
    if (std::exchange(saved_, draft()) != draft())
        unfinished::keepDraft(form_.profile(), draft());
    count(draft());
}

void EditorScreen::count(const Level& level) {
    if (level != counted_ || !solutions_) {
        counted_ = level;
        solutions_.reset();
        worker_.run([level](const std::stop_token& stop) { return solve(level, {.stop = stop}); },
                    [this](const Solutions& found) {
                        solutions_ = found;
                        refresh();
                    });
    }
    refresh();
}

QString EditorScreen::verdict() const {
    if (counted_.comb.empty())
        return tr("Paint some cells");
    if (counted_.bees.empty())
        return tr("Now add bees");
    if (!solutions_)
        return tr("Counting…");
    const int found = solutions_->count();
    if (!solutions_->complete)
        return found == 0 ? tr("Too hard to count")
                          : tr("At least %n solution(s)", nullptr, std::min(found, SearchLimits().solutions));
    if (found == 0)
        return tr("No solution");
    return found == 1 ? "★ " + tr("Exactly one solution") : tr("%n solution(s)", nullptr, found);
}

void EditorScreen::refresh() {
    const QWidget* focused = focusWidget();
    verdict_->setText(verdict());
    try_->setEnabled(solutions_ && !solutions_->first.empty() && !counted_.comb.empty());
    copy_->setEnabled(!draft().comb.empty() && !draft().bees.empty());
    undo_->setEnabled(history_.canUndo());
    redo_->setEnabled(history_.canRedo());
    for (QPushButton* button : palette_)
        button->setEnabled(draft().bees.size() < kMostBees);
    if (focused != nullptr && !focused->isEnabled() && isEnabled())
        grid_->setFocus();
}

void EditorScreen::keyPressEvent(QKeyEvent* event) {
    const Press key = keyOf(*event, form_.keys());
    if (event->isAutoRepeat() && !arrowOf(key.control))
        event->ignore();
    else if (key.digit && *key.digit < Bee::kKinds)
        palette_[*key.digit]->click();
    else if (!pressFocusedButton(*this, *event))
        event->setAccepted(grid_->act(key.control));
}

void EditorScreen::showEvent(QShowEvent* /*event*/) {
    count(draft());
}

void EditorScreen::hideEvent(QHideEvent* /*event*/) {
    worker_.cancel();
}

} // namespace petka::hive
