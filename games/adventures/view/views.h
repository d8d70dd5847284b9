#pragma once

#include "common/game/round_view.h"
#include "games/adventures/model/game.h"
#include "games/adventures/view/fight_painter.h"

namespace petka::adventures {

/// The base of the views for the original modes, the stages and the semester, which all show a Fight.
class FightView : public ViewOf<Event> {
public:
    explicit FightView(const Fight& fight) : fight_(fight) {}

    const Fight& fight() const { return fight_; }
    Impact show(const Event& event) override { return painter_.show(event, fight_); }
    void advance(double seconds, Playfield& playfield) override;
    Tension tension() const override;
    Qt::Alignment buttonCorner() const override { return Qt::AlignBottom | Qt::AlignRight; }
    /// Returns how far the picture is scrolled ahead of the model's view, in the direction of the aim.
    virtual QPointF lead() const { return {}; }
    /// A student who follows the pointer must not slide away from it, so then the camera does not lead.
    void setFollowsPointer(bool follows) { followsPointer_ = follows; }

protected:
    const FightPainter& painter() const { return painter_; }
    bool followsPointer() const { return followsPointer_; }

private:
    const Fight& fight_;
    FightPainter painter_;
    bool followsPointer_ = false;
};

/// Makes the round's view, which keeps a reference to `hitBoxes` and draws hit boxes while it is true.
std::unique_ptr<FightView> makeView(const Round& round, const GameForm& form, Playfield& playfield,
                                    const bool& hitBoxes);
std::unique_ptr<FightView> makeView(const StageRound& round, const GameForm& form, Playfield& playfield,
                                    const bool& hitBoxes);

std::unique_ptr<FightView> makeView(const Semester& semester, const GameForm& form, Playfield& playfield,
                                    const bool& hitBoxes);
void setUpForStage(Playfield& playfield);

std::unique_ptr<Demonstration> demonstrate(const Showing& showing, Playfield& playfield);

} // namespace petka::adventures
