#pragma once

#include "common/ui/meter.h"
#include "common/ui/result_card.h"
#include "common/ui/round_driver.h"
#include "games/eat/model/computer.h"
#include "games/eat/view/scene_painter.h"

namespace petka::eat {

class EatForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Eat)

public:
    EatForm(const GameInfo& info, Services services);

    void start(const Launch& launch) override { begin(launch, Grip::Free); }
    void newRound() override;
    bool inPlay() const override { return driver_->inPlay(); }
    Status status() const override { return scene_.status(); }

    const Scene& scene() const { return scene_; }

protected:
    std::optional<Record> record() const override { return recordOf(status()); }
    void escape() override { endRound(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* buildButtonBar();
    QWidget* buildStatusBar();
    void begin(const Launch& launch, Grip grip);
    void fitField();
    void step(const Input& input);
    void refresh();
    void askToEnd();
    void endRound();
    void showResult();

    Scene scene_{kEasy, 0};
    std::optional<Computer> computer_;
    ScenePainter painter_;
    Stage* stage_;
    RoundDriver* driver_;
    QPushButton* endButton_ = nullptr;
    QLabel* food_ = makeLabel("status");
    QLabel* time_ = makeLabel("status");
    QLabel* size_ = makeLabel("status");
    Meter* growth_ = nullptr;
};

} // namespace petka::eat
