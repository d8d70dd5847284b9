#pragma once

#include "common/game/runner.h"
#include "games/tetris/model/computer.h"
#include "games/tetris/view/game_painter.h"

namespace petka::tetris {

class TetrisForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Tetris)

public:
    TetrisForm(const GameInfo& info, const Services& services);

    void newRound() override;

    const Game& game() const { return runner_.round().game(); }
    void paint(Canvas& canvas) const;
    void answer(const Event& event);

protected:
    void showResult() override;

private:
    void buildMenus();
    void followSettings();
    /// The name of Player 1 or Player 2, from 0.
    QString nameOf(int player) const;
    void completeInput(Input& input) const;
    void countGame() const;
    void announceSwap();
    Card* makeGameResult();
    Card* makeDuelResult(int firstScore);

    GamePainter painter_;
    GamePainter::Look look_;
    KeyRepeatRate keyRepeat_;
    Runner<Round, Computer> runner_{*this, kModes, GamePainter::kWorld};
};

} // namespace petka::tetris
