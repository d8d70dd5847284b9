#pragma once

#include "common/game/runner.h"
#include "games/bubbles/model/game.h"
#include "games/bubbles/view/campaign/stage_hud.h"
#include "games/bubbles/view/pad_sight.h"
#include "games/bubbles/view/park_painter.h"
#include "games/bubbles/view/scoreboard.h"

namespace petka::bubbles {

class BubblesForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    BubblesForm(const GameInfo& info, const Services& services);

    void newRound() override;
    Text lossHeadline() const override;

    const Game& game() const { return runner_.round(); }
    const PadSight& sight() const { return sight_; }
    void paint(Canvas& canvas) const;
    void answer(const Event& event);

protected:
    void showResult() override;
    Music music() const override;

private:
    QString playerName() const;
    /// 0 unless this is a marathon.
    int wave() const;
    void followProfile();
    void beginPainting();
    void refresh();
    Card* makeRoundResult(const Round& round);
    Card* makeMarathonResult(const Marathon& marathon);

    QPen line_;
    PadSight sight_{kField};
    ParkPainter parkPainter_;
    StageHud stageHud_;
    Runner<Game, GameComputer> runner_{*this, kModes, toRect(kField)};
    Scoreboard* scoreboard_ = new Scoreboard;
};

} // namespace petka::bubbles
