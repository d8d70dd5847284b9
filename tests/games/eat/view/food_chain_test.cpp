#include "common/paint/drawing.h"
#include "games/eat/view/campaign/stage_view.h"
#include "games/eat/view/eat_form.h"
#include "games/eat/view/round_painter.h"
#include "games/eat/view/world/creature_art.h"
#include "games/eat/view/world/edge_marks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/pictures.h"
#include "tests/support/rig.h"

namespace petka::test {

class FoodChainTest : public QObject {
    Q_OBJECT

    ManualClock clock_;

    /// How strongly, in levels of grey, the brightness rises and falls with each spike along a creature's
    /// rim.
    static double jaggednessOf(const eat::CreatureLooks& looks, double radius) {
        QImage grey(600, 600, QImage::Format_Grayscale8);
        grey.fill(60);
        QPainter painter(&grey);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        eat::putCreature(painter, {300, 300}, radius, looks);
        QPointF wave;
        for (int degrees = 0; degrees < 360; ++degrees) {
            const QPointF at = polar(0.92 * radius, degrees) + QPointF(300, 300);
            wave += polar(qGray(grey.pixel(static_cast<int>(at.x()), static_cast<int>(at.y()))),
                          eat::kThreatSpikes * degrees);
        }
        return QLineF({}, wave).length() / 180;
    }

    /// Whether the ball's white shows below its face.
    static bool showsTheBall(Playfield& playfield, const eat::StageRound& round) {
        const Vec chin = round.view().toScreen(round.ball().centre + Vec{0, round.ball().size * 3 / 4});
        const QPoint pixel = playfield.viewport().toWidget(toPoint(chin)).toPoint();
        return playfield.rect().contains(pixel) && qGray(playfield.grab().toImage().pixel(pixel)) > 190;
    }

    static eat::Plan planOfGravity() { return eat::readPlan(*findGame("eat")->campaign.stages[18].file); }

private slots:
    static void theBallSwimsTowardThePointerAndAClickOrSpaceDashes() {
        Rig rig;
        const auto& round = modelOf<eat::StageRound>(rig.start<eat::EatForm>("eat", "stage-1").game());
        QVERIFY(!rig.texts().contains("End Game"));
        rig.point({300, 0});
        rig.play(1s);
        QVERIFY(round.ball().centre.x > round.plan().start.x + 120);
        rig.click({300, 0});
        rig.hold(Qt::Key_W);
        rig.play(1s);
        QVERIFY(round.ball().velocity.y < -150);
        rig.key(Qt::Key_Space);
        QCOMPARE(round.result().counts.at("dashes"), 2);
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.card(), "pause");
    }

    static void aPassedStageIsMarkedAndLeadsToTheNext() {
        Rig rig;
        rig.start("eat", "stage-1");
        rig.playLikeAPerson(240s);
        rig.playOut();
        QVERIFY(rig.texts().contains("Do not lose a life"));
        QVERIFY(progress::markOf(rig.profile.values(), "eat", "first-bites") >= kPassMark);
        QVERIFY(rig.press("Next"));
        QCOMPARE(rig.form().launch().mode(), "stage-2");
    }

    static void theArrowsAndSpaceChooseAMutation() {
        Rig rig;
        const auto& form = rig.start<eat::EatForm>("eat", "evolution");
        const auto run = [&form]() -> const eat::Evolution& { return form.game().as<eat::Evolution>(); };
        for (int second = 0; second < 60 && run().phase() != eat::Evolution::Phase::Choosing; ++second)
            rig.playLikeAPerson(1s);
        rig.play(1s);
        const eat::Mutation wanted = run().offer().front();
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Space}) {
            rig.key(key);
            rig.play(50ms);
        }
        QCOMPARE(run().line(), std::vector{wanted});
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.card(), "pause");
    }

    static void everyMutationRealmAndAgeShowsOnTheBall() {
        std::vector<eat::HeroLooks> all;
        all.reserve(eat::kMutationKeys.size());
        for (std::size_t mutation = 0; mutation < eat::kMutationKeys.size(); ++mutation)
            all.push_back({.body = {static_cast<eat::Mutation>(mutation)}});
        for (int form = 0; form < 12; ++form)
            all.push_back({static_cast<eat::Realm>(form / 3), form % 3});
        std::vector<QImage> pictures;
        for (const eat::HeroLooks& looks : all) {
            QImage picture(70, 70, QImage::Format_RGB32);
            picture.fill(Qt::darkBlue);
            QPainter painter(&picture);
            eat::putHero(painter, {35, 35}, 15, looks);
            painter.end();
            QVERIFY(std::ranges::find(pictures, picture) == pictures.end());
            pictures.push_back(picture);
        }
    }

    static void inTheArenaEachPlayerHasHalfOfTheKeyboard() {
        Rig rig;
        const eat::World& world =
            modelOf<eat::Arena>(rig.start<eat::EatForm>("eat", "arena-two").game()).world();
        rig.hold(Qt::Key_W);
        rig.hold(Qt::Key_Down);
        rig.play(200ms);
        QVERIFY(world.ball(Seat::First).velocity.y < -50 && world.ball(Seat::Second).velocity.y > 50);
        rig.key(Qt::Key_M);
        QVERIFY(world.ball(Seat::Second).dashing() && !world.ball(Seat::First).dashing());
    }

    static void aWarningNeverCoversAPanel() {
        const eat::Panels panels{QRectF(-392, -267, 220, 36), QRectF(262, -267, 130, 28),
                                 QRectF(-392, 207, 124, 60), QRectF(266, 197, 126, 70)};
        QCOMPARE(eat::clearOf(panels, {-300, -264}, 11), QPointF(-300, -220));
        QCOMPARE(eat::clearOf(panels, {389, 250}, 11), QPointF(389, 186));
        QCOMPARE(eat::clearOf(panels, {0, -264}, 11), QPointF(0, -264));
    }

    static void aLossNamesItsCause() {
        Rig rig;
        rig.start("eat", "stage-14");
        rig.playOut();
        QVERIFY(rig.texts().contains("No lives left!"));
    }

    // The model keeps the ball inside its view and births outside it, so the window has to show just that
    // view.
    static void everyShapeOfWindowShowsTheBallAndTheSameView() {
        Rig rig;
        const auto& round = modelOf<eat::StageRound>(rig.start<eat::EatForm>("eat", "stage-1").game());
        rig.hold(Qt::Key_Left);
        rig.play(10s);
        QVERIFY(round.ball().centre.x < round.ball().size + 1);
        for (const QSize size : kWindowShapes) {
            rig.resize(size);
            rig.play(20ms);
            QVERIFY(showsOnly(rig.playfield(), toRect(eat::kScreen), Qt::black));
            QVERIFY(showsTheBall(rig.playfield(), round));
        }
    }

    static void noPanelHidesTheBallInACorner() {
        eat::Plan plan = planOfGravity();
        plan.start = {plan.terrain.bounds().right - plan.firstSize,
                      plan.terrain.bounds().bottom - plan.firstSize};
        const eat::StageRound round(plan, 1);
        Playfield playfield(toRect(eat::kScreen),
                            [&](Canvas& canvas) { eat::StageView(round, nullptr).paint(canvas); });
        playfield.resize(800, 450);
        QVERIFY(showsTheBall(playfield, round));
    }

    static void theWaterHasNoSeamAtAnyHeight() {
        Rig rig;
        rig.start("eat", "stage-1");
        for (int height = 600; height < 760; ++height) {
            rig.resize({1400, height});
            const QImage seen = pictureOfArea(rig.playfield(), {396, -223, 1, 446});
            for (int row = 0; row < seen.height(); ++row)
                QVERIFY2(qGray(seen.pixel(0, row)) > 0, qPrintable(QString::number(height)));
        }
    }

    static void anArrowPointsToTheNextPlanet() {
        eat::Plan plan = planOfGravity();
        plan.firstSize = 20;
        const eat::StageRound round(plan, 1);
        const QImage marks = frameOf(toRect(eat::kScreen), [&](Canvas& canvas) {
            canvas.fill(canvas.viewport().visible(), Qt::black);
            eat::paintEdgeMarks(canvas, round, {});
        });
        bool found = false;
        for (int y = 0; y < marks.height(); ++y)
            found = found || marks.pixelColor(650, y) == eat::kAmber;
        QVERIFY(found);
    }

    static void withReducedMotionTheInvitationDoesNotPulse() {
        const eat::Round round(eat::kEasy, 1, eat::Grip::Waiting);
        for (const bool reduced : {false, true}) {
            eat::RoundPainter painter;
            const auto paint = [&](Canvas& canvas) { painter.paint(canvas, round); };
            const QImage first = frameOf(toRect(round.field()), paint, reduced);
            painter.advance(0.3, round);
            QCOMPARE(frameOf(toRect(round.field()), paint, reduced) == first, reduced);
        }
    }

    // A threat is larger than the ball, which is never under 11 pixels in radius. A giant is always a threat.
    static void atAnySizeOnlyAThreatHasAJaggedRim() {
        for (std::size_t species = 1; !eat::isGiant(static_cast<eat::Species>(species)); ++species) {
            for (const double radius : {11.0, 20.0, 60.0, 120.0}) {
                eat::CreatureLooks looks{static_cast<eat::Species>(species),
                                         static_cast<eat::Realm>(species % 4)};
                const double asFood = jaggednessOf(looks, radius);
                looks.threat = true;
                const double asThreat = jaggednessOf(looks, radius);
                QVERIFY2(asThreat > 35 && asThreat > 2 * asFood,
                         qPrintable(QString("species %1 at %2: %3, %4")
                                        .arg(species)
                                        .arg(radius)
                                        .arg(asFood)
                                        .arg(asThreat)));
            }
        }
    }
};

const bool kFoodChainAdded = addSuite<FoodChainTest>("food_chain");

} // namespace petka::test

#include "food_chain_test.moc"
#include "games/eat/view/world/hero_art.h"
