#pragma once

#include "common/ui/round_driver.h"
#include "games/adventures/model/computer.h"
#include "games/adventures/view/scene_painter.h"

namespace petka::adventures {

class AdventuresForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Adventures)

public:
    AdventuresForm(const GameInfo& info, Services services);

    void welcome() override { showMenu(); }
    void start(const Launch& launch) override;
    void newRound() override;
    bool inPlay() const override { return driver_->inPlay(); }
    Status status() const override { return scene_.status(); }

    const Scene& scene() const { return scene_; }

protected:
    std::optional<Record> record() const override;
    void escape() override { showMenu(); }

private:
    void showMenu();
    /// A run that does not own the saved run's place is played in one sitting.
    void begin(const Launch& launch, const Checkpoint& from, bool ownsSavedRun);
    void startAfterAsking(const Launch& launch);
    void keepRun();
    void paint(Canvas& canvas) const;
    void step(const Input& input);
    void showResult();

    Scene scene_{kNormal, 0};
    std::optional<Computer> computer_;
    ScenePainter painter_;
    bool hitBoxes_ = false;
    bool ownsSavedRun_ = false;
    Stage* stage_;
    RoundDriver* driver_;
};

} // namespace petka::adventures
