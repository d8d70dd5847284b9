#include "games/bubbles/view/views.h"

#include "common/game/round_demonstration.h"
#include "games/bubbles/model/game.h"
#include "games/bubbles/view/campaign/stage_view.h"
#include "games/bubbles/view/modes/contest_view.h"
#include "games/bubbles/view/modes/tricks_view.h"
#include "games/bubbles/view/park_painter.h"
#include "games/bubbles/view/shot_line.h"

namespace petka::bubbles {
namespace {

struct ResultWords {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)
};

void setField(FormParts& parts, const Box& field, std::optional<Fixed> groundOfStage = {}) {
    parts.seating.begin(field, groundOfStage);
    parts.scoreboard.setVisible(!groundOfStage);
    parts.playfield.setWorld(toRect(field));
}

constexpr QPointF kParkHintAt(320, 275);

bool isLow(int stepsLeft) {
    return stepsLeft > 0 && stepsLeft <= 2 * kLowTimeSteps;
}

Figure accuracyOf(const Park& park) {
    return {PHRASE("Bubbles", "Accuracy"), verbatim(QString::number(park.accuracyPercent()) + '%')};
}

class OriginalView final : public BalloonView {
public:
    OriginalView(const Round& round, const FormParts& parts) : round_(round), parts_(parts) {}

    Impact show(const Event& event) override { return painter_.show(event, round_.man(), 0); }
    std::vector<Fixed> stands() const override { return {round_.man().x}; }
    const Chain& chain() const override { return painter_.chain(); }
    Tension tension() const override { return {isLow(round_.stepsLeft()) ? 1.0 : 0.0}; }

    void advance(double seconds, Playfield& playfield) override {
        painter_.advance(seconds);
        parts_.scoreboard.display(round_, 0);
        playfield.refreshChanges();
    }

    void paint(Canvas& canvas) const override {
        painter_.paintOriginal(canvas, round_, parts_.line);
        parts_.seating.paint(canvas, kParkHintAt);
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
        if (!next.picture)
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

    Impact show(const Event& event) override {
        return painter_.show(event, marathon_.man(event.seat), marathon_.wave());
    }
    const Chain& chain() const override { return painter_.chain(); }
    Tension tension() const override { return {isLow(marathon_.stepsLeft()) ? 1.0 : 0.0}; }

    std::vector<Fixed> stands() const override {
        std::vector<Fixed> all;
        for (const Seat seat : marathon_.seats())
            all.push_back(marathon_.man(seat).x);
        return all;
    }

    bool brief(Card& ready, const Theme& /*theme*/) const override {
        parts_.seating.brief(ready);
        return false;
    }

    void advance(double seconds, Playfield& playfield) override {
        painter_.advance(seconds);
        parts_.scoreboard.display(marathon_, marathon_.wave());
        playfield.refreshChanges();
    }

    void paint(Canvas& canvas) const override {
        painter_.paintMarathon(canvas, marathon_, parts_.line.color());
        parts_.seating.paint(canvas, kParkHintAt);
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

} // namespace

QString FormParts::playerName() const {
    const Launch& launch = form.launch();
    if (!launch.names.isEmpty())
        return fittedName(shownRecordName(launch.names.first()));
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
    return std::make_unique<StageView>(round, parts.line, &parts);
}

std::unique_ptr<BalloonView> makeView(const Tricks& tricks, FormParts& parts) {
    setField(parts, kTourField, kTourGroundUnits);
    return std::make_unique<TricksView>(tricks, parts);
}

std::unique_ptr<BalloonView> makeView(const Contest& contest, FormParts& parts) {
    setField(parts, kTourField, kTourGroundUnits);
    return std::make_unique<ContestView>(contest, parts.line, &parts);
}

std::unique_ptr<Demonstration> demonstrate(const Showing& showing, Playfield& playfield) {
    playfield.setWorld(toRect(kTourField));
    return std::make_unique<RoundDemonstration<Game>>(
        showing,
        [line = shotLine(showing.player)](const Game& game,
                                          const StageInfo& stage) -> std::unique_ptr<BalloonView> {
            if (stage.mode.forTwo)
                return std::make_unique<ContestView>(game.as<Contest>(), line, nullptr);
            return std::make_unique<StageView>(game.as<StageRound>(), line, nullptr);
        });
}

} // namespace petka::bubbles
