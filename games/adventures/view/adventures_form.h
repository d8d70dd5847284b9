#pragma once

#include "common/game/runner.h"
#include "games/adventures/model/computer.h"
#include "games/adventures/view/frame.h"
#include "games/adventures/view/round_painter.h"

namespace petka::adventures {

class AdventuresForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Adventures)

public:
    AdventuresForm(const GameInfo& info, const Services& services);

    void newRound() override;

    const Round& round() const { return runner_.round(); }
    void paint(Canvas& canvas) const;
    void answer(const Event& event);

protected:
    void showResult() override;
    void showOriginal() override { showMenu(); }
    void escape() override { showMenu(); }

private:
    void showMenu();

    RoundPainter painter_;
    bool hitBoxes_ = false;
    Runner<Round, Computer> runner_{*this, kModes, kFramedView};
};

} // namespace petka::adventures
