#include "games/adventures/view/views.h"

#include "common/game/round_demonstration.h"
#include "games/adventures/model/game.h"
#include "games/adventures/view/campaign/stage_hud.h"
#include "games/adventures/view/campaign/stage_painter.h"
#include "games/adventures/view/original/frame.h"
#include "games/adventures/view/original/round_painter.h"

namespace petka::adventures {
namespace {

class OriginalView final : public FightView {
    Q_DECLARE_TR_FUNCTIONS(Adventures)

public:
    OriginalView(const Round& round, const KeyMap& keys, const bool& hitBoxes)
        : FightView(round.fight()), round_(round), keys_(keys), hitBoxes_(hitBoxes) {}

    std::size_t artVersion() const override { return round_.checkpoint().level; }

    void paint(Canvas& canvas) const override {
        canvas.scrollTo(toPoint(round_.view().corner()));
        paintRound(canvas, round_, painter(), hitBoxes_);
        canvas.scrollTo({});
        canvas.beginOverlay();
        paintFrame(canvas, round_, keys_);
    }

    Summary summary(const Result& result) const override {
        const bool won = result.status.outcome == Outcome::Won;
        const Text headline = [won, score = result.status.score, resit = round_.mode().resit] {
            if (resit)
                return tr("The resit is over, colleague!");
            return won ? tr("Colleague, you have passed the exam with %n point(s) in all!", nullptr, score)
                       : tr("Sorry, colleague, you did not pass the exam!");
        };
        const Text remark = [round = round_, retry = result.secondChance || round_.checkpoint().retried,
                             won] {
            const QString where =
                !won && round.fight().anyoneStands() ? tr("The map has eaten you.") : levelCaption(round);
            return retry ? where + '\n' + tr("A run with a second try is not ranked.") : where;
        };
        return {.headline = headline,
                .figures = pointsAndTime(result.status),
                .remark = remark,
                .newGame = PHRASE("Adventures", "Game Menu"),
                .secondChance = PHRASE("Adventures", "Retry the Level"),
                .decorate = [won](Card& card) {
                    if (won)
                        card.setStyleSheet("QLabel[role=\"title\"] { color: #4CE07A; }");
                }};
    }

private:
    const Round& round_;
    const KeyMap& keys_;
    const bool& hitBoxes_;
};

class StageView final : public FightView {
public:
    StageView(const StageRound& round, const KeyMap& keys, Text name, const bool& hitBoxes)
        : FightView(round.fight()), round_(round), map_(round), hud_(round, keys, std::move(name)),
          hitBoxes_(hitBoxes) {}

    Impact show(const Event& event) override {
        Impact impact = FightView::show(event);
        map_.show(event);
        hud_.show(event);
        if (impact.climax)
            impact.climax->at -= map_.corner();
        return impact;
    }

    std::optional<Entrance> entrance() const override {
        std::optional<Entrance> entrance = painter().entrance();
        if (entrance)
            entrance->at -= map_.corner();
        return entrance;
    }

    QPointF lead() const override { return map_.lead(); }
    QPointF positionOf(Vec pointer) const override { return toPoint(pointer) - lead(); }
    std::optional<QPointF> ghostAt(QPointF position) const override { return position - map_.corner(); }

    void advance(double seconds, Playfield& playfield) override {
        map_.advance(seconds, !playfield.reducedMotion() && !followsPointer());
        hud_.advance(seconds);
        FightView::advance(seconds, playfield);
    }

    void paint(Canvas& canvas) const override {
        map_.paint(canvas, painter(), hitBoxes_);
        canvas.beginOverlay();
        hud_.paint(canvas, round_.status(), taskOf(round_));
    }

    Summary summary(const Result& result) const override {
        return {.headline = PHRASE("Stages", "Not this time"),
                .figures = pointsAndTime(result.status),
                .secondChance = PHRASE("Adventures", "From the Checkpoint")};
    }

private:
    const StageRound& round_;
    StagePainter map_;
    StageHud hud_;
    const bool& hitBoxes_;
};

} // namespace

void setUpForStage(Playfield& playfield) {
    playfield.setWorld(kStageView | kHintStrip);
    playfield.setCellSize(kTileUnits / 2.0);
}

void FightView::advance(double seconds, Playfield& playfield) {
    painter_.advance(seconds, fight_);
    playfield.refreshChanges();
}

// The music's danger rises from 0 once the healthiest player is down to half health.
Tension FightView::tension() const {
    const int health = std::ranges::max_element(fight_.players, {}, &Player::health)->health;
    return {1 - 2.0 * health / kPlayer.health, fight_.boss() != nullptr};
}

std::unique_ptr<FightView> makeView(const Round& round, const GameForm& form, Playfield& playfield,
                                    const bool& hitBoxes) {
    playfield.setWorld(kFramedView);
    playfield.setCellSize(0);
    return std::make_unique<OriginalView>(round, form.keys(), hitBoxes);
}

std::unique_ptr<FightView> makeView(const StageRound& round, const GameForm& form, Playfield& playfield,
                                    const bool& hitBoxes) {
    setUpForStage(playfield);
    return std::make_unique<StageView>(round, form.keys(), form.mode().title, hitBoxes);
}

std::unique_ptr<Demonstration> demonstrate(const Showing& showing, Playfield& playfield) {
    static constexpr bool kNoHitBoxes = false;
    setUpForStage(playfield);
    return std::make_unique<RoundDemonstration<Game>>(
        showing, [&keys = showing.keys](const Game& game, const StageInfo& stage) {
            return std::make_unique<StageView>(game.as<StageRound>(), keys, stage.mode.title, kNoHitBoxes);
        });
}

} // namespace petka::adventures
