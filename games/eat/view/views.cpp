#include "games/eat/view/views.h"

#include "common/game/round_demonstration.h"
#include "games/eat/model/game.h"
#include "games/eat/view/campaign/stage_painter.h"
#include "games/eat/view/round_painter.h"

namespace petka::eat {
namespace {

class OriginalView final : public ViewOf<Event> {
public:
    OriginalView(const Round& round, StatusBar& bar, bool computerPlays)
        : round_(round), bar_(bar), computerPlays_(computerPlays) {}

    Impact show(const Event& event) override { return painter_.show(event, round_); }
    void paint(Canvas& canvas) const override { painter_.paint(canvas, round_); }

    void advance(double seconds, Playfield& playfield) override {
        painter_.advance(seconds, round_);
        bar_.display(round_);
        const bool carried = !round_.status().over() && round_.grip() == Grip::Pointer && !computerPlays_;
        if (const Qt::CursorShape shape = carried ? Qt::BlankCursor : Qt::ArrowCursor;
            playfield.cursor().shape() != shape)
            playfield.setCursor(shape);
        playfield.setWorld(toRect(round_.field()));
        playfield.refreshChanges();
    }

    // The music signals danger while a larger ball is close to the player.
    Tension tension() const override {
        const PlayerBall& player = round_.player();
        const auto looms = [&](const Ball& ball) {
            return player.fears(ball) &&
                   within(ball.centre, player.centre, 2 * (ball.radius + player.radius));
        };
        return {std::ranges::any_of(round_.balls(), looms) ? 1.0 : 0.0};
    }

    Summary summary(const Result& result) const override {
        const Status& status = result.status;
        const Text notWon = status.outcome == Outcome::Lost ? PHRASE("Eat", "You have been eaten!")
                                                            : PHRASE("Eat", "Game ended");
        Summary words{
            status.outcome == Outcome::Won ? PHRASE("Eat", "You won!") : notWon,
            {{PHRASE("Eat", "Food Eaten"), numberText(status.score)},
             {PHRASE("Eat", "Time Alive"), verbatim(minutesAndSeconds(status.steps / kStepsPerSecond))}}};
        if (round_.mode().endless)
            words.figures.push_back({PHRASE("Eat", "Stage"), numberText(round_.level())});
        return words;
    }

private:
    const Round& round_;
    StatusBar& bar_;
    bool computerPlays_;
    RoundPainter painter_;
};

class StageView final : public ViewOf<Event> {
public:
    explicit StageView(const StageRound& round) : round_(round) {}

    Impact show(const Event& event) override { return painter_.show(event, round_); }
    void paint(Canvas& canvas) const override { painter_.paint(canvas, round_); }

    void advance(double seconds, Playfield& playfield) override {
        painter_.advance(seconds, round_);
        // The camera moves in only while the world stands still.
        if (playfield.camera().zoom() > 1 || round_.status().over())
            playfield.refreshChanges();
        else
            playfield.refreshAll();
    }

    std::optional<Entrance> entrance() const override { return painter_.entrance(); }
    Qt::Alignment buttonCorner() const override { return Qt::AlignTop | Qt::AlignHCenter; }

    // The music signals danger on the last life, and in the last seconds.
    Tension tension() const override {
        return {round_.ball().lives == 1 || (round_.isTimed() && round_.stepsLeft() <= 2 * kLowClockSteps)
                    ? 1.0
                    : 0.0,
                isGiant(round_.plan().task.quarry)};
    }

    Summary summary(const Result& result) const override {
        return {round_.ball().lives == 0 ? PHRASE("Stages", "No lives left!") : PHRASE("Eat", "Time is up!"),
                pointsAndTime(result.status)};
    }

private:
    const StageRound& round_;
    StagePainter painter_;
};

} // namespace

StatusBar::StatusBar(const Theme& theme) : growth_(new Meter("#2A2C3A", theme.accent, 1)) {
    setStyleSheet(".QFrame { border-top: 1px solid #55586A; }");
    growth_->setFixedWidth(140);
    setSpokenName(growth_, PHRASE("Eat", "Size"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 7, 14, 7);
    row->setSpacing(18);
    row->addWidget(food_);
    row->addWidget(time_);
    row->addWidget(lives_);
    row->addStretch();
    row->addWidget(size_);
    row->addWidget(growth_);
    setMouseTracking(true);
    for (QWidget* part : findChildren<QWidget*>())
        part->setMouseTracking(true);
}

void StatusBar::display(const Round& round) {
    const int radius = std::min(round.player().radius, kWinRadiusUnits).whole();
    const Status& status = round.status();
    food_->setText(tr("Food Eaten: %1").arg(status.score));
    time_->setText(tr("Time Alive: %1").arg(minutesAndSeconds(status.steps / kStepsPerSecond)));
    lives_->setText(round.spareLives() > 0 ? tr("Spare lives: %1").arg(round.spareLives()) : QString());
    const bool endless = round.mode().endless;
    size_->setText(endless ? tr("Stage %1").arg(round.level())
                           : tr("Size: %1 / %2").arg(radius).arg(kWinRadiusUnits.whole()));
    growth_->setMaximum(endless ? kFoodPerStage : (kWinRadiusUnits - kStartRadiusUnits).whole());
    growth_->setValue(endless ? status.score % kFoodPerStage : radius - kStartRadiusUnits.whole());
}

std::unique_ptr<ViewOf<Event>> makeView(const Round& round, const RealTimeForm& form, StatusBar& bar) {
    // A larger cache would only keep sprites of ball sizes that are no longer in play.
    form.playfield().setCachedScreens(1.75);
    return std::make_unique<OriginalView>(round, bar, form.launch().host->computerPlays());
}

std::unique_ptr<ViewOf<Event>> makeView(const StageRound& round, const RealTimeForm& form,
                                        StatusBar& /*bar*/) {
    form.playfield().setCachedScreens(3);
    form.playfield().setWorld(toRect(kScreen));
    form.playfield().setCursor(Qt::CrossCursor);
    return std::make_unique<StageView>(round);
}

std::unique_ptr<Demonstration> demonstrate(const Showing& showing, Playfield& playfield) {
    playfield.setWorld(toRect(kScreen));
    return std::make_unique<RoundDemonstration<Game>>(
        showing, [](const Game& game, const StageInfo& /*stage*/) {
            return std::make_unique<StageView>(game.as<StageRound>());
        });
}

} // namespace petka::eat
