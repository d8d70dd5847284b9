#pragma once

#include "common/ui/round_driver.h"
#include "games/tetris/model/computer.h"
#include "games/tetris/view/game_painter.h"

namespace petka::tetris {

class TetrisForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Tetris)

public:
    TetrisForm(const GameInfo& info, Services services);

    void start(const Launch& launch) override;
    void newRound() override;
    bool inPlay() const override { return driver_->inPlay(); }
    Status status() const override { return match_.status(); }

    const Game& game() const { return match_.game(); }

    void leave() override;

protected:
    std::optional<Record> record() const override;

private:
    void buildMenus();
    void applyLookAndHandling();
    void paint(Canvas& canvas) const;
    void step(Input input);
    void countGame();
    void announceSwap();
    void showResult();
    Card* makeGameResult();
    Card* makeDuelResult(int firstScore);

    Match match_{kDuo, 0};
    std::optional<Computer> computer_;
    bool uncounted_ = false;
    GamePainter painter_;
    GamePainter::Look look_;
    Stage* stage_;
    RoundDriver* driver_;
};

} // namespace petka::tetris
