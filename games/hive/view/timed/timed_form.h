#pragma once

#include "common/game/real_time_form.h"
#include "games/hive/view/timed/timed_view.h"

namespace petka::hive {

/// The form in which The Hive plays against the clock, in the Family Cup.
class TimedForm : public FormOf<Game, TimedView> {
public:
    TimedForm(const GameInfo& info, const Services& services);

protected:
    std::unique_ptr<TimedView> viewOf(const Game& game) override;
    void answer(const Event& event) override;

private:
    /// Turns the mouse and the arrows into the pointer of the model, which counts cells.
    void pointAtCells(SeatInput& input);
    /// Returns the way in which the arrows move the cursor in this step, if they do. A held arrow repeats.
    std::optional<QPoint> arrowIn(const SeatInput& input);

    int arrowSteps_ = 0;
    int wantedX_ = 0;
};

/// Returns The Hive's entry with the rules, the controls and the form of timed play in place of its own.
GameInfo timedEntryOf(GameInfo hive);

} // namespace petka::hive
