#pragma once

#include "games/hive/view/level_screen.h"
#include "games/hive/view/level_select.h"
#include "games/hive/view/progress.h"

#include <QStackedLayout>

namespace petka::hive {

/// Leads through the three screens, and keeps the progress.
class HiveForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Hive)

public:
    HiveForm(const GameInfo& info, Services services);

    void welcome() override { showScreen(title_); }
    void start(const Launch& launch) override;
    void newRound() override;
    bool inPlay() const override { return screens_->currentWidget() == level_; }
    Status status() const override;

    const LevelScreen& level() const { return *level_; }

protected:
    void escape() override;
    bool event(QEvent* event) override;

private:
    void buildMenu();
    void showScreen(QWidget* screen);
    void openLevel(int number);
    void followAttention();
    void onMove();
    void keepAttempt();
    void advance();
    void askToReset();

    QStackedLayout* screens_ = nullptr;
    QWidget* title_;
    LevelSelect* select_;
    LevelScreen* level_;
    /// Paces what happens by itself: the next level after a win, and the computer's drops.
    QTimer next_{this};
    bool watching_ = false;
};

} // namespace petka::hive
