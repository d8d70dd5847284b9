#include "games/bubbles/view/views.h"

#include "common/game/round_demonstration.h"
#include "games/bubbles/model/game.h"
#include "games/bubbles/view/campaign/boss_painter.h"
#include "games/bubbles/view/campaign/stage_hud.h"
#include "games/bubbles/view/campaign/stage_painter.h"
#include "games/bubbles/view/park_painter.h"
#include "games/bubbles/view/shot_line.h"

namespace petka::bubbles {
namespace {

struct ResultWords {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)
};

void setField(FormParts& parts, const Box& field, std::optional<Fixed> groundOfStage = {}) {
    parts.crosshair = Crosshair(field, groundOfStage);
    parts.scoreboard.setVisible(!groundOfStage);
    parts.playfield.setWorld(toRect(field));
}

/// Returns the crosshair to paint, or null while the computer plays.
const Crosshair* crosshairOf(const FormParts& parts) {
    return parts.form.launch().host->computerPlays() ? nullptr : &parts.crosshair;
}

void paintCrosshair(Canvas& canvas, const Crosshair* crosshair) {
    if (crosshair != nullptr)
        crosshair->paint(canvas);
}

bool isLow(int stepsLeft) {
    return stepsLeft > 0 && stepsLeft <= 2 * kLowTimeSteps;
}

Figure accuracyOf(const Park& park) {
    return {PHRASE("Bubbles", "Accuracy"), verbatim(QString::number(park.accuracyPercent()) + '%')};
}

class OriginalView final : public BalloonView {
public:
    OriginalView(const Round& round, const FormParts& parts) : round_(round), parts_(parts) {}

    Impact show(const Event& event) override { return painter_.show(event, round_, 0); }
    const Chain& chain() const override { return painter_.chain(); }
    Tension tension() const override { return {isLow(round_.stepsLeft()) ? 1.0 : 0.0}; }

    void advance(double seconds, Playfield& playfield) override {
        painter_.advance(seconds);
        parts_.scoreboard.display(round_, 0);
        playfield.refreshChanges();
    }

    void paint(Canvas& canvas) const override {
        painter_.paintOriginal(canvas, round_, parts_.line);
        paintCrosshair(canvas, crosshairOf(parts_));
    }

    Summary summary(const Result& result) const override {
        const bool won = result.status.outcome == Outcome::Won;
        const Text congratulation = [&parts = parts_] {
            const QString name = parts.playerName();
            return name.isEmpty() ? ResultWords::tr("Congratulations!")
                                  : ResultWords::tr("Congratulations, %1!").arg(isolated(name));
        };
        return {.headline = won ? congratulation : PHRASE("Bubbles", "Time is up!"),
                .figures = {{PHRASE("Bubbles", "Shots"), numberText(round_.shots())},
                            accuracyOf(round_),
                            {PHRASE("Bubbles", "Time"),
                             [steps = result.status.steps] { return secondsWithTenths(secondsIn(steps)); }}},
                .remark =
                    [left = static_cast<int>(round_.balloons().size())] {
                        return left == 0 ? ResultWords::tr("You popped every balloon.")
                                         : ResultWords::tr("%n balloon(s) got away.", nullptr, left);
                    },
                .again = won ? PHRASE("Round", "Play Again") : PHRASE("Bubbles", "Try Again"),
                .decorate =
                    [this, won](Card& card) {
                        if (won)
                            offerNextLevel(card);
                    }};
    }

private:
    void offerNextLevel(Card& card) const {
        GameForm& form = parts_.form;
        const ModeInfo& next = *std::next(form.info().mode(form.launch().mode()));
        if (next.id.toStdString() != kMarathon.id)
            card.addButton(Symbol::Play, PHRASE("Bubbles", "Next Level"), [&form, &next] {
                Launch harder = form.launch();
                harder.setup = form.info().setupOf(next.id);
                harder.origin = Launch::Origin::Again;
                form.start(harder);
            });
    }

    const Round& round_;
    const FormParts& parts_;
    ParkPainter painter_;
};

class MarathonView final : public BalloonView {
public:
    MarathonView(const Marathon& marathon, const FormParts& parts) : marathon_(marathon), parts_(parts) {}

    Impact show(const Event& event) override { return painter_.show(event, marathon_, marathon_.wave()); }
    const Chain& chain() const override { return painter_.chain(); }
    Tension tension() const override { return {isLow(marathon_.stepsLeft()) ? 1.0 : 0.0}; }

    void advance(double seconds, Playfield& playfield) override {
        painter_.advance(seconds);
        parts_.scoreboard.display(marathon_, marathon_.wave());
        playfield.refreshChanges();
    }

    void paint(Canvas& canvas) const override {
        painter_.paintMarathon(canvas, marathon_, parts_.line.color());
        paintCrosshair(canvas, crosshairOf(parts_));
    }

    Summary summary(const Result& result) const override {
        return {PHRASE("Bubbles", "Time is up!"),
                {{PHRASE("Bubbles", "Points"), numberText(result.status.score)},
                 {PHRASE("Bubbles", "Waves cleared"), numberText(result.counts.at("waves"))},
                 accuracyOf(marathon_)}};
    }

private:
    const Marathon& marathon_;
    const FormParts& parts_;
    ParkPainter painter_;
};

class StageView final : public BalloonView {
public:
    StageView(const StageRound& round, const QPen& line, const Crosshair* crosshair)
        : round_(round), line_(line), crosshair_(crosshair) {
        if (const std::optional<Boss>& boss = round.air().boss)
            follow(boss_.emplace(roleOf(*boss->kind), effects_), *boss);
    }

    Impact show(const Event& event) override {
        StageHud::tell(event, round_, effects_);
        if (isLink(event))
            lastPop_ = toPoint(event.at);
        if (event.kind == Event::Kind::Hurt)
            traveller_.strike();
        if (event.kind == Event::Kind::Shot)
            traveller_.squash(0.25);
        if (event.kind == Event::Kind::BossHit && boss_)
            boss_->flinch();
        return event.kind == Event::Kind::Won ? showWin() : effects_.show(event);
    }

    const Chain& chain() const override { return effects_.chain(); }
    std::optional<Entrance> entrance() const override {
        return boss_ ? std::optional(entranceOf(*boss_)) : std::nullopt;
    }

    void advance(double seconds, Playfield& playfield) override {
        effects_.advance(seconds);
        traveller_.advance(seconds);
        if (const std::optional<Boss>& boss = round_.air().boss; boss && boss_) {
            follow(*boss_, *boss);
            boss_->advance(seconds);
        }
        playfield.refreshChanges();
    }

    // The effects come before the action, so that they cover nothing dangerous.
    void paint(Canvas& canvas) const override {
        paintTown(canvas, round_);
        effects_.paintDebris(canvas);
        paintSetting(canvas, round_, boss_ ? &*boss_ : nullptr);
        effects_.paint(canvas);
        paintAction(canvas, round_, line_.color(), traveller_.posture());
        canvas.beginOverlay();
        effects_.paintCount(canvas);
        StageHud::paintFigures(canvas, round_);
        paintCrosshair(canvas, round_.status().over() ? nullptr : crosshair_);
    }

    Tension tension() const override {
        return {round_.traveller().lives == 1 ||
                        (round_.isTimed() && round_.stepsLeft() <= 2 * kLowStageSteps)
                    ? 1.0
                    : 0.0,
                round_.plan().boss != nullptr};
    }

    Summary summary(const Result& result) const override {
        const Text ranOut = round_.plan().trickShot() ? PHRASE("Bubbles", "No darts left!")
                                                      : PHRASE("Bubbles", "Time is up!");
        return {round_.traveller().lives == 0 ? PHRASE("Stages", "No lives left!") : ranOut,
                pointsAndTime(result.status)};
    }

private:
    Impact showWin() {
        if (boss_)
            boss_->die();
        effects_.after(boss_ ? BossAct::kDeathSeconds : effects_.chain().delay(),
                       [](Effects& effects) { effects.confetti(toRect(kTourField)); });
        return {.excitement = 1,
                .climax = Impact::Climax{boss_ ? boss_->centre() : lastPop_, boss_.has_value()}};
    }

    const StageRound& round_;
    const QPen& line_;
    const Crosshair* crosshair_;
    EventEffects effects_{toRect(kTourField), kTourGroundUnits.real()};
    Jolt traveller_;
    std::optional<BossAct> boss_;
    QPointF lastPop_ = toRect(kTourField).center();
};

} // namespace

QString FormParts::playerName() const {
    const Launch& launch = form.launch();
    if (launch.host->computerPlays())
        return ResultWords::tr("Computer");
    return fittedName(launch.signature.isEmpty() ? form.profile().name() : launch.signature);
}

std::unique_ptr<BalloonView> makeView(const Round& round, FormParts& parts) {
    setField(parts, kField);
    return std::make_unique<OriginalView>(round, parts);
}

std::unique_ptr<BalloonView> makeView(const Marathon& marathon, FormParts& parts) {
    setField(parts, kField);
    return std::make_unique<MarathonView>(marathon, parts);
}

std::unique_ptr<BalloonView> makeView(const StageRound& round, FormParts& parts) {
    setField(parts, kTourField, kTourGroundUnits);
    if (round.plan().conditions.has(Twist::Mirror))
        parts.crosshair.mirror();
    const bool throws = !round.plan().conditions.has(Twist::TiedHands);
    return std::make_unique<StageView>(round, parts.line, throws ? crosshairOf(parts) : nullptr);
}

std::unique_ptr<Demonstration> demonstrate(const Showing& showing, Playfield& playfield) {
    playfield.setWorld(toRect(kTourField));
    return std::make_unique<RoundDemonstration<Game>>(
        showing, [line = shotLine(showing.player)](const Game& game, const StageInfo& /*stage*/) {
            return std::make_unique<StageView>(game.as<StageRound>(), line, nullptr);
        });
}

} // namespace petka::bubbles
