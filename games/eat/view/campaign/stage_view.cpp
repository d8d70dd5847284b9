#include "games/eat/view/campaign/stage_view.h"

#include "common/game/screens/goal_progress.h"

#include <QtMath>

namespace petka::eat {

// The music signals danger on the last life, and in the last seconds.
Tension StageView::tension() const {
    return {round_.ball().lives == 1 || (round_.isTimed() && round_.stepsLeft() <= 2 * kLowClockSteps) ? 1.0
                                                                                                       : 0.0,
            isGiant(round_.plan().task.quarry)};
}

Summary StageView::summary(const Result& result) const {
    return {round_.ball().lives == 0 ? PHRASE("Stages", "No lives left!") : PHRASE("Eat", "Time is up!"),
            pointsAndTime(result.status)};
}

Progress StageView::sizeProgress(Fixed wanted) const {
    const Fixed size = round_.ball().size;
    return {tr("Size: %1 / %2").arg(size.whole()).arg(qCeil(wanted.real())),
            (size - kLeastSize).real() / std::max(1.0, (wanted - kLeastSize).real())};
}

Progress StageView::eatingProgress() const {
    const Task& task = round_.plan().task;
    if (!isUnique(task.quarry))
        return {tr("Caught: %1 / %2").arg(round_.tally().quarry).arg(task.amount),
                static_cast<double>(round_.tally().quarry) / task.amount};
    if (const Creature* giant = round_.habitat().giant(); giant != nullptr && giant->species == task.quarry)
        return progressAgainst(*giant);
    Fixed smallest = 2 * kGreatestSize;
    for (const Creature& creature : round_.habitat().creatures())
        if (creature.alive && creature.species == task.quarry)
            smallest = std::min(smallest, creature.size);
    if (round_.status().outcome == Outcome::Won)
        return {tr("You won!"), 1};
    return smallest > round_.ball().size ? sizeProgress(smallest) : Progress{tr("Now eat it!"), 1, kAmber};
}

Progress StageView::progress() const {
    const Plan& plan = round_.plan();
    switch (plan.task.kind) {
    case Task::Kind::Grow: return sizeProgress(plan.task.amount);
    case Task::Kind::Eat: return eatingProgress();
    case Task::Kind::Last: return {tr("Hold out!"), secondsIn(round_.status().steps) / plan.seconds};
    default: break;
    }
    const double nearness = round_.nearness().real();
    if (round_.isTooBig())
        return {tr("Too big: dash to shrink"), 1, kCoral};
    if (const Creature* young = round_.habitat().young())
        return young->mood == Mood::Resting ? Progress{tr("Go back for the little one"), nearness, kCoral}
                                            : Progress{tr("To the flag, together"), nearness};
    if (plan.largestThatFits > 2 * plan.firstSize || round_.ball().size > plan.largestThatFits)
        return {tr("To the flag"), nearness};
    Progress filled = sizeProgress(plan.largestThatFits);
    filled.words =
        tr("Size: %1, at most %2").arg(round_.ball().size.whole()).arg(plan.largestThatFits.whole());
    filled.colour = kAmber;
    return filled;
}

Panels StageView::paintHud(Canvas& canvas) const {
    const Plan& plan = round_.plan();
    const Task::Kind task = plan.task.kind;
    Panels panels;
    std::optional<int> seconds;
    if (!plan.conditions.measure) {
        Progress shown = progress();
        if (task == Task::Kind::Eat)
            shown.portrait = plan.task.quarry;
        panels[0] = paintProgress(canvas, shown, plan.realm);
        seconds = round_.isTimed() ? secondsOnClock(round_.stepsLeft()) : round_.steps() / kStepsPerSecond;
    }
    if (form_ != nullptr && seconds && !standsStill())
        panels[0] |= paintGoalProgress(canvas, panels[0].bottomLeft() + QPointF(0, 4), form_->played(),
                                       round_.result(), Qt::Vertical);
    panels[1] = paintLivesAndClock(canvas, round_.ball().lives, seconds,
                                   round_.isTimed() && round_.stepsLeft() <= kLowClockSteps &&
                                       task != Task::Kind::Last);
    if (plan.conditions.showsPoints())
        panels[2] = paintScore(canvas, round_.status().score, round_.ball(),
                               seconds && (task == Task::Kind::Last || task == Task::Kind::Guard));
    panels[3] = paintSmallMap(canvas, round_);
    return panels;
}

} // namespace petka::eat
