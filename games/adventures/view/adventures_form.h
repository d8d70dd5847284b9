#pragma once

#include "common/game/real_time_form.h"
#include "games/adventures/view/mouse_walk.h"
#include "games/adventures/view/views.h"

namespace petka::adventures {

class AdventuresForm : public FormOf<Game, FightView> {
    Q_DECLARE_TR_FUNCTIONS(Adventures)

public:
    AdventuresForm(const GameInfo& info, const Services& services);

    void openStartCard() override;
    const Fight& fight() const { return view().fight(); }

protected:
    RoundOptions optionsFor(const Launch& launch) const override;
    std::unique_ptr<FightView> viewOf(const Game& game) override;
    void answer(const Event& event) override;
    void escape() override;
    void describeRound(Card& pause) const override;

private:
    void showMenu();
    bool playsSemester() const { return showsPlay() && launch().setup.mode == kSemester.id; }

    /// Each player's health after the last step, to tell whose gamepad should rumble for a hit.
    std::array<int, kSeats.size()> healths_{};
    bool hitBoxes_ = false;
    MouseWalk mouseWalk_{profile()};
};

} // namespace petka::adventures
