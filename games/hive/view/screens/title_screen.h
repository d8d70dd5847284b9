#pragma once

#include "common/game/game_form.h"
#include "games/hive/view/board/lettering.h"
#include "games/hive/view/puzzles/puzzle.h"

namespace petka::hive {

/// The logo, PLAY, and the ways to more puzzles.
class TitleScreen : public QWidget {
    Q_OBJECT

public:
    explicit TitleScreen(const GameForm& form);

signals:
    void playRequested();
    void dailyRequested();
    void freshRequested();
    void editorRequested();
    void continueRequested(const petka::hive::Puzzle& puzzle);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString dailyNews() const;

    void refresh();

    const GameForm& form_;
    std::vector<WordButton*> words_;
    QTimer midnight_{this};
    QLabel* news_ = makeLabel("note");
    std::vector<std::pair<Puzzle::Source, QPushButton*>> resumers_;
};

} // namespace petka::hive
