#include "games/hive/view/screens/editor_screen.h"

#include "games/hive/view/board/lettering.h"
#include "games/hive/view/board/sounds.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/puzzles/draft.h"
#include "games/hive/view/screens/advice.h"

namespace petka::hive {

EditorScreen::EditorScreen(const GameForm& form)
    : Screen(form.info().theme), form_(form), history_(storedDraft(form.profile())), grid_(new DraftView) {
    connect(grid_, &DraftView::stroked, this, [this](const Level& level) {
        form_.sound().play(soundOf(Cue::Painted));
        count(level);
    });
    connect(grid_, &DraftView::finished, this, &EditorScreen::replace);
    connect(brushes_, &BrushBar::changed, this, [this] {
        grid_->setTools(brushes_->brush(), brushes_->mirrors());
        remark_ = {};
        refresh();
    });
    setComb(grid_, brushes_);
    setSpokenName(grid_, PHRASE("Hive", "Editor"));
    captioned(&heading(), PHRASE("Hive", "Editor"));
    buildSide();
    grid_->display(draft());
    whenTranslated(this, [this] { refresh(); });
}

void EditorScreen::buildSide() {
    undo_ = addIconButton(corner(), drawingOf(Symbol::Undo), PHRASE("Hive", "Undo"), [this] { undo(); });
    redo_ = addIconButton(corner(), drawingOf(Symbol::Redo), PHRASE("Hive", "Redo"), [this] { redo(); });
    addIconButton(corner(), drawingOf(Icon::Bin), PHRASE("Hive", "Clear All"), [this] { replace({}); });

    back_ = new WordButton(Symbol::Back, PHRASE("Hive", "BACK"), 24, [this] { emit backRequested(); });
    side().addWidget(back_, 0, Qt::AlignRight);
    side().addWidget(makeParagraph(PHRASE("Hive", "Add a bee:"), "note"));
    bees_ = new BeePalette(form_.info().theme, [this](Bee bee) { addBee(bee); });
    side().addWidget(bees_);
    suggest_ = addButton(Icon::Bee, PHRASE("Hive", "Suggest Bees"), [this] { suggestBees(); });
    verdict_->setWordWrap(true);
    verdict_->setAlignment(Qt::AlignCenter);
    side().addWidget(verdict_, 1);
    unique_ = addButton(Icon::OneSolution, PHRASE("Hive", "Leave One Solution"), [this] { makeUnique(); });
    try_ = addButton(Symbol::Play, PHRASE("Hive", "Try It"), [this] {
        emit tryRequested({Puzzle::Source::Draft, counted_, solutions_.value_or(Solutions{})});
    });
    try_->setProperty("role", "main");
    copy_ = addButton(Icon::Sheets, PHRASE("Hive", "Copy as Text"), [this] { emit copyRequested(); });
    addButton(Symbol::Shelf, PHRASE("Workshop", "Workshop"), [this] { emit shelfRequested(); });
}

void EditorScreen::suggestBees() {
    aid_.run(
        PHRASE("Hive", "Looking for bees…"),
        [comb = draft().comb, seed = ++searches_](const SearchWatch& watch) {
            Random random(seed);
            return hive::suggestBees(comb, random, watch);
        },
        [this](const std::optional<Level>& found) {
            replace(found.value_or(draft()));
            remark_ = found ? PHRASE("Hive", "These bees can fill the comb. Ask again for others, or Undo.")
                            : PHRASE("Hive",
                                     "No bees were found that fill this comb. Try a smaller or rounder one.");
            refresh();
        });
}

void EditorScreen::makeUnique() {
    aid_.run(
        PHRASE("Hive", "Changing the comb…"),
        [level = draft(), mirrors = brushes_->mirrors(), seed = ++searches_](const SearchWatch& watch) {
            Random random(seed);
            return hive::makeUnique(level, mirrors ? std::optional(DraftView::kMirrorX) : std::nullopt,
                                    random, watch);
        },
        [this](const std::optional<Level>& found) {
            replace(found.value_or(draft()));
            remark_ =
                found
                    ? PHRASE("Hive",
                             "The comb was changed so that one solution is left. Undo brings yours back.")
                    : PHRASE(
                          "Hive",
                          "No small change was found that leaves one solution. Try again, with fewer bees, or without the mirror.");
            refresh();
        });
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
    aid_.cancel();
    remark_ = {};
    grid_->display(draft());
    // Save only after a real change, since another copy of Petka may have saved a newer draft.
    if (std::exchange(saved_, draft()) != draft())
        keepDraft(form_.profile(), draft());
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

QString EditorScreen::adviceText() const {
    if (poursOnLarva(draft().comb))
        return Words::tr("A flower beside a larva, or a chute that points at one, always wets it.");
    if (remark_)
        return remark_();
    if (brushes_->brush() == CellKind::Plain)
        return Words::tr("Click or drag to add and erase cells. Click a bee in the top row to remove it.");
    return ruleOf(brushes_->brush()) + ". " +
           (brushes_->brush() == CellKind::Chute
                ? Words::tr("Click it again to turn it, or right-click to erase it.")
                : Words::tr("Click it again for a plain cell."));
}

QString EditorScreen::verdict() const {
    if (counted_.comb.toFill().empty())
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
    advice().setText(adviceText());
    const bool solvable = counted_.whole() && solutions_ && solutions_->count() > 0;
    try_->setEnabled(solvable);
    unique_->setEnabled(solvable && (solutions_->count() > 1 || !solutions_->complete));
    suggest_->setEnabled(!draft().comb.toFill().empty() && !poursOnLarva(draft().comb));
    copy_->setEnabled(draft().whole());
    undo_->setEnabled(history_.canUndo());
    redo_->setEnabled(history_.canRedo());
    bees_->setUsable(draft().bees.size() < kMostBees);
    if (focused != nullptr && !focused->isEnabled() && isEnabled())
        grid_->setFocus();
}

void EditorScreen::keyPressEvent(QKeyEvent* event) {
    const Press key = keyOf(*event, form_.keys());
    const bool atRightEdge = grid_->cursorCell().value_or(Cell()).column == kSide - 1;
    if (event->isAutoRepeat() && !arrowOf(key.control))
        event->ignore();
    else if (useButtons(*event, key.control) || (atRightEdge && leaveComb(*event, *back_)))
        return;
    else if (key.digit && *key.digit < Bee::kKinds)
        bees_->press(*key.digit);
    else if (key.control == "next")
        brushes_->chooseNextBrush();
    else if (key.control == "pencil")
        brushes_->toggleMirror();
    else
        event->setAccepted(grid_->act(key.control));
}

void EditorScreen::hideEvent(QHideEvent* /*event*/) {
    worker_.cancel();
    aid_.cancel();
}

} // namespace petka::hive
