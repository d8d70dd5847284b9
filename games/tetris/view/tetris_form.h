#pragma once

#include "common/game/real_time_form.h"
#include "games/tetris/view/link/link.h"
#include "games/tetris/view/play/wells_view.h"

namespace petka::tetris {

class TetrisForm : public FormOf<Game, WellsView> {
    Q_DECLARE_TR_FUNCTIONS(Tetris)

public:
    TetrisForm(const GameInfo& info, const Services& services);

    void openStartCard() override;
    void leavePlay() override;
    Link& link() { return link_; }

protected:
    std::vector<TitleChoice> titleChoices() override;
    std::unique_ptr<WellsView> viewOf(const Game& game) override;
    void answer(const Event& event) override;

private:
    void buildMenus();
    void followSettings();
    std::array<QString, 2> names() const;
    void announceSwap();

    Look look_;
    KeyRepeatRate keyRepeat_;
    Link link_{*this};
};

} // namespace petka::tetris
