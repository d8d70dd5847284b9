#pragma once

#include "common/game/runner.h"
#include "games/bubbles/model/computer.h"
#include "games/bubbles/view/round_painter.h"
#include "games/bubbles/view/scoreboard.h"

namespace petka::bubbles {

class BubblesForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    BubblesForm(const GameInfo& info, const Services& services);

    void newRound() override;

    const Round& round() const { return runner_.round(); }
    void paint(Canvas& canvas) const;
    void answer(const Event& event);

protected:
    void showResult() override;

private:
    QString playerName() const;
    void refresh();
    Card* makeRoundResult();
    Card* makeMarathonResult();

    RoundPainter painter_;
    Runner<Round, Computer> runner_{*this, kModes, toRect(kField)};
    Scoreboard* scoreboard_ = new Scoreboard;
};

} // namespace petka::bubbles
