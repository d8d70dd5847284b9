#pragma once

#include "common/ui/game_form.h"
#include "games/hive/view/lettering.h"
#include "games/hive/view/puzzle.h"

namespace petka::hive {

/// The logo, PLAY, and the ways to more puzzles.
class TitleScreen : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Hive)

public:
    struct Listener {
        std::function<void()> play;
        std::function<void()> daily;
        std::function<void()> fresh;
        std::function<void()> editor;
        std::function<void(const Puzzle&)> resume;
    };

    TitleScreen(const GameForm& form, const Listener& listener);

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
