#include "games/hive/view/screens/editor_screen.h"

#include "common/paint/drawing.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/board/lettering.h"
#include "games/hive/view/board/sounds.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/puzzles/unfinished.h"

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

EditorScreen::EditorScreen(const GameForm& form)
    : form_(form), history_(unfinished::draft(form.profile())), grid_(new DraftView) {
    connect(grid_, &DraftView::stroked, this, [this](const Level& level) {
        form_.sound().play(soundOf(Cue::Painted));
        count(level);
    });
    connect(grid_, &DraftView::finished, this, &EditorScreen::replace);
    setComb(grid_);
    setSpokenName(grid_, PHRASE("Hive", "Editor"));
    captioned(&heading(), PHRASE("Hive", "Editor"));
    captioned(
        &advice(),
        PHRASE("Hive", "Click or drag to add and erase cells. Click a bee in the top row to remove it."));
    buildSide();
    grid_->display(draft());
    whenTranslated(this, [this] { refresh(); });
}

void EditorScreen::buildSide() {
    side().addWidget(new WordButton(PHRASE("Hive", "BACK"), 26, [this] { emit backRequested(); }), 0,
                     Qt::AlignRight);
    side().addWidget(makeParagraph(PHRASE("Hive", "Add a bee:"), "note"));
    side().addLayout(buildPalette());
    verdict_->setWordWrap(true);
    verdict_->setAlignment(Qt::AlignCenter);
    side().addWidget(verdict_, 1);
    try_ = addButton(PHRASE("Hive", "Try It"), [this] {
        emit tryRequested({Puzzle::Source::Draft, counted_, solutions_.value_or(Solutions{}).first});
    });
    try_->setProperty("role", "main");
    copy_ = addButton(PHRASE("Hive", "Copy as Text"), [this] { emit copyRequested(); });
    side().addSpacing(12);
    undo_ = addButton(PHRASE("Hive", "Undo"), [this] { undo(); });
    redo_ = addButton(PHRASE("Hive", "Redo"), [this] { redo(); });
    addButton(PHRASE("Hive", "Clear All"), [this] { replace({}); });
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
            button->setAccessibleName(Words::tr("Add this bee (key %1)").arg(place + 1));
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
        return Words::tr("Paint some cells");
    if (counted_.bees.empty())
        return Words::tr("Now add bees");
    if (!solutions_)
        return Words::tr("Counting…");
    const int found = solutions_->count();
    if (!solutions_->complete)
        return found == 0
                   ? Words::tr("Too hard to count")
                   : Words::tr("At least %n solution(s)", nullptr, std::min(found, SearchLimits().solutions));
    if (found == 0)
        return Words::tr("No solution");
    return found == 1 ? "★ " + Words::tr("Exactly one solution")
                      : Words::tr("%n solution(s)", nullptr, found);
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
