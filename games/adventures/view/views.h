#pragma once

#include "common/game/round_view.h"
#include "games/adventures/model/game.h"
#include "games/adventures/view/fight_painter.h"

namespace petka::adventures {

/// The base of the views for the original modes and for the stages, which both show a Fight.
class FightView : public ViewOf<Event> {
public:
    explicit FightView(const Fight& fight) : fight_(fight) {}

    const Fight& fight() const { return fight_; }
    void show(const Event& event) override { painter_.show(event, fight_); }
    void advance(double seconds, Playfield& playfield) override;
    Tension tension() const override;
    Qt::Alignment buttonCorner() const override { return Qt::AlignBottom | Qt::AlignRight; }

protected:
    const FightPainter& painter() const { return painter_; }

private:
    const Fight& fight_;
    FightPainter painter_;
};

/// Makes the round's view, which keeps a reference to `hitBoxes` and draws hit boxes while it is true.
std::unique_ptr<FightView> makeView(const Round& round, const GameForm& form, Playfield& playfield,
                                    const bool& hitBoxes);
std::unique_ptr<FightView> makeView(const StageRound& round, const GameForm& form, Playfield& playfield,
                                    const bool& hitBoxes);

std::unique_ptr<Demonstration> demonstrate(const Showing& showing, Playfield& playfield);

} // namespace petka::adventures
