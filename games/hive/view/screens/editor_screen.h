#pragma once

#include "common/core/history.h"
#include "common/game/game_form.h"
#include "games/hive/model/solver.h"
#include "games/hive/view/board/draft_view.h"
#include "games/hive/view/puzzles/background_task.h"
#include "games/hive/view/puzzles/puzzle.h"
#include "games/hive/view/screens/editor_tools.h"
#include "games/hive/view/screens/screen.h"

namespace petka::hive {

/// The level editor, which saves the draft to the profile and counts its solutions as it is edited.
class EditorScreen : public Screen {
    Q_OBJECT

public:
    explicit EditorScreen(const GameForm& form);

    const Level& draft() const { return history_.now(); }
    void replace(const Level& level);
    void undo();
    void redo();

    DraftView& grid() const { return *grid_; }

signals:
    void backRequested();
    void copyRequested();
    void shelfRequested();
    void tryRequested(const petka::hive::Puzzle& draft);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { count(draft()); }
    void hideEvent(QHideEvent* event) override;

private:
    void buildSide();
    void addBee(Bee bee);
    void suggestBees();
    void makeUnique();
    QString adviceText() const;
    void followHistory();
    void count(const Level& level);
    QString verdict() const;
    void refresh();

    const GameForm& form_;
    History<Level> history_;
    Level saved_ = history_.now();
    DraftView* grid_;
    QLabel* verdict_ = makeLabel("heading");
    QAbstractButton* back_ = nullptr;
    QAbstractButton* try_ = nullptr;
    BrushBar* brushes_ = new BrushBar(form_.info().theme);
    BeePalette* bees_ = nullptr;
    QPushButton* suggest_ = nullptr;
    QPushButton* unique_ = nullptr;
    QAbstractButton* undo_ = nullptr;
    QAbstractButton* redo_ = nullptr;
    QPushButton* copy_ = nullptr;
    Level counted_;
    std::optional<Solutions> solutions_; ///< The solutions of `counted_`, once they are known.
    /// The message left by the Suggest Bees or Leave One Solution button, until the level or brush changes.
    Text remark_;
    Seed searches_ = 0; ///< Counts the searches, and seeds each, so asking again can give a new answer.
    Worker worker_;
    BackgroundTask aid_{form_};
};

} // namespace petka::hive
