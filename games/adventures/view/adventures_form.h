#pragma once

#include "common/game/runner.h"
#include "games/adventures/model/game.h"
#include "games/adventures/view/campaign/stage_hud.h"
#include "games/adventures/view/campaign/stage_painter.h"
#include "games/adventures/view/original/frame.h"

namespace petka::adventures {

class AdventuresForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Adventures)

public:
    AdventuresForm(const GameInfo& info, const Services& services);

    void newRound() override;
    void playStage(int stage) override;
    void prepare() override;
    void offerSecondChance(Card& result) override;

    const Game& game() const { return runner_.round(); }
    const Fight& fight() const;
    void paint(Canvas& canvas) const;
    void answer(const Event& event);

protected:
    void showResult() override;
    Music music() const override;
    void showOriginal() override { showMenu(); }
    void escape() override;

private:
    Game makeRound(const Launch& launch);
    std::optional<Game> secondChanceAfter(const Game& lost) const;
    void takeSecondChance();
    void beginPainting();
    void showMenu();

    FightPainter fightPainter_;
    // In a stage.
    std::optional<StagePainter> stagePainter_;
    std::optional<StageHud> hud_;

    std::array<int, kSeats.size()>
        healths_{}; ///< after the last step, since an event does not say who is hurt
    bool hitBoxes_ = false;
    Runner<Game, GameComputer> runner_{*this, kModes, kFramedView};
};

} // namespace petka::adventures
