#pragma once

#include "common/game/runner.h"
#include "games/tetris/model/computer.h"
#include "games/tetris/view/link/link.h"
#include "games/tetris/view/play/play_painter.h"

namespace petka::tetris {

class TetrisForm : public GameForm {
    Q_DECLARE_TR_FUNCTIONS(Tetris)

public:
    TetrisForm(const GameInfo& info, const Services& services);

    void start(const Launch& launch) override;
    void newRound() override;
    void askToLeave(const std::function<void()>& leave) override;
    void addKeySummary(Card& ready) const override;
    Text lossHeadline() const override;

    const Game& play() const { return runner_.round(); }
    const Layout& playLayout() const { return painter_.layout(); }
    Link& link() { return link_; }
    void paint(Canvas& canvas) const;
    void answer(const Event& event);

protected:
    void leavePlay() override;
    std::vector<TitleChoice> titleChoices() override;
    void showResult() override;
    Music music() const override;

private:
    void buildMenus();
    Game makePlay(const Launch& launch) const;
    void beginPainting();
    void followSettings();
    std::array<QString, 2> names() const;
    void completeInput(Input& input) const;
    void countGame() const;
    void announceSwap();

    PlayPainter painter_;
    Look look_;
    KeyRepeatRate keyRepeat_;
    bool gameWasOver_ = false; ///< after the last step
    Runner<Game, Computer> runner_{*this, kModes, layoutOf({kDuo, 0}).world};
    Link link_{*this};
};

} // namespace petka::tetris
