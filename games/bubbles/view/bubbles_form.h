#pragma once

#include "common/ui/round_driver.h"
#include "games/bubbles/model/computer.h"
#include "games/bubbles/view/round_painter.h"
#include "games/bubbles/view/scoreboard.h"

namespace petka::bubbles {

class BubblesForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    BubblesForm(const GameInfo& info, Services services);

    void start(const Launch& launch) override;
    void newRound() override;
    bool inPlay() const override { return driver_->inPlay(); }
    Status status() const override { return round_.status(); }

    const Round& round() const { return round_; }

protected:
    std::optional<Record> record() const override;

private:
    QString playerName() const;
    void step(const Input& input);
    void refresh();
    void showResult();
    Card* makeRoundResult();
    Card* makeMarathonResult();

    Round round_{kLight, 5};
    std::optional<Computer> computer_;
    RoundPainter painter_;
    Stage* stage_;
    RoundDriver* driver_;
    Scoreboard* scoreboard_ = new Scoreboard;
};

} // namespace petka::bubbles
