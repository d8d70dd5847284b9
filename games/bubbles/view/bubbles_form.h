#pragma once

#include "common/game/real_time_form.h"
#include "games/bubbles/view/views.h"

namespace petka::bubbles {

class BubblesForm : public FormOf<Game, BalloonView> {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    BubblesForm(const GameInfo& info, const Services& services);

    void openStartCard() override;
    const Crosshair& crosshair(Seat seat = Seat::First) const { return parts_.seating.crosshair(seat); }

protected:
    std::unique_ptr<BalloonView> viewOf(const Game& game) override;
    void answer(const Event& event) override;

private:
    void followProfile();
    void addGiveUpButton();

    FormParts parts_{*this, playfield(), *new Scoreboard};
    bool givesUp_ = false; ///< The button has been clicked since the last step.
};

} // namespace petka::bubbles
