#include "games/eat/view/views.h"

#include "common/game/round_demonstration.h"
#include "games/eat/model/game.h"
#include "games/eat/view/campaign/stage_view.h"
#include "games/eat/view/modes/arena_view.h"
#include "games/eat/view/modes/evolution_view.h"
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

void setWorldField(Playfield& playfield, double cachedScreens) {
    playfield.setCachedScreens(cachedScreens);
    playfield.setWorld(toRect(kScreen));
    playfield.setCursor(Qt::CrossCursor);
}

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
    setWorldField(form.playfield(), 4);
    return std::make_unique<StageView>(round, &form);
}

// In a passage the cache holds the far pictures of two realms.
std::unique_ptr<ViewOf<Event>> makeView(const Evolution& run, const RealTimeForm& form, StatusBar& /*bar*/) {
    setWorldField(form.playfield(), 5);
    return std::make_unique<EvolutionView>(run);
}

std::unique_ptr<ViewOf<Event>> makeView(const Arena& arena, const RealTimeForm& form, StatusBar& /*bar*/) {
    setWorldField(form.playfield(), 3);
    return std::make_unique<ArenaView>(arena, &form);
}

std::unique_ptr<Demonstration> demonstrate(const Showing& showing, Playfield& playfield) {
    playfield.setWorld(toRect(kScreen));
    return std::make_unique<RoundDemonstration<Game>>(
        showing, [](const Game& game, const StageInfo& stage) -> std::unique_ptr<ViewOf<Event>> {
            if (stage.mode.forTwo)
                return std::make_unique<ArenaView>(game.as<Arena>(), nullptr);
            return std::make_unique<StageView>(game.as<StageRound>(), nullptr);
        });
}

} // namespace petka::eat
