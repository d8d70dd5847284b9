#pragma once

#include "common/game/runner.h"
#include "common/widgets/meter.h"
#include "games/eat/model/game.h"
#include "games/eat/view/campaign/stage_painter.h"
#include "games/eat/view/round_painter.h"

namespace petka::eat {

class EatForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Eat)

public:
    EatForm(const GameInfo& info, const Services& services);

    void newRound() override;
    Text lossHeadline() const override;

    /// One of the two is null.
    const Round* round() const { return runner_.round().as<Round>(); }
    const StageRound* stage() const { return runner_.round().as<StageRound>(); }
    void paint(Canvas& canvas) const;
    void answer(const Event& event);

protected:
    void showResult() override;
    Music music() const override;
    void escape() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* buildButtonBar();
    QWidget* buildStatusBar();
    Vec fieldShape() const;
    Game makeRound(const Launch& launch) const;
    void beginPainting();
    void refresh();
    void refreshBars(const Round& round);
    void askToEnd();
    void endRound();

    RoundPainter painter_;
    StagePainter stagePainter_;
    Runner<Game, GameComputer> runner_{*this, kModes, toRect({0, 0, kFieldUnits.x, kFieldUnits.y})};
    QPushButton* endButton_ = nullptr;
    QLabel* food_ = makeLabel("status");
    QLabel* time_ = makeLabel("status");
    QLabel* size_ = makeLabel("status");
    Meter* growth_ = nullptr;
    /// These belong to the modes. A stage paints its figures itself.
    QWidget* buttonBar_ = buildButtonBar();
    QWidget* statusBar_ = buildStatusBar();
};

} // namespace petka::eat
