#pragma once

#include "common/game/runner.h"
#include "common/widgets/meter.h"
#include "games/eat/model/computer.h"
#include "games/eat/view/round_painter.h"

namespace petka::eat {

class EatForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Eat)

public:
    EatForm(const GameInfo& info, const Services& services);

    void newRound() override;

    const Round& round() const { return runner_.round(); }
    void paint(Canvas& canvas) const { painter_.paint(canvas, round()); }
    void answer(const Event& event);

protected:
    void showResult() override;
    void escape() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* buildButtonBar();
    QWidget* buildStatusBar();
    Vec fieldShape() const;
    void refresh();
    void askToEnd();
    void endRound();

    RoundPainter painter_;
    Runner<Round, Computer> runner_{*this, kModes, toRect({0, 0, kFieldUnits.x, kFieldUnits.y})};
    QPushButton* endButton_ = nullptr;
    QLabel* food_ = makeLabel("status");
    QLabel* time_ = makeLabel("status");
    QLabel* size_ = makeLabel("status");
    Meter* growth_ = nullptr;
};

} // namespace petka::eat
