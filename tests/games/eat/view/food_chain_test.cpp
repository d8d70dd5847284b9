#include "common/paint/drawing.h"
#include "games/eat/view/chain/creature_art.h"
#include "games/eat/view/chain/edge_marks.h"
#include "games/eat/view/eat_form.h"
#include "tests/support/rig.h"

namespace petka::test {

class FoodChainTest : public QObject {
    Q_OBJECT

    /// How strongly, in levels of grey, the brightness rises and falls with each spike along a creature's
    /// rim.
    static double jaggednessOf(const eat::CreatureLooks& looks, double radius) {
        QImage grey(600, 600, QImage::Format_Grayscale8);
        grey.fill(60);
        QPainter painter(&grey);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        eat::putCreature(painter, {300, 300}, radius, looks);
        const int spikes = eat::isGiant(looks.species) ? eat::kGiantSpikes : eat::kThreatSpikes;
        QPointF wave;
        for (int degrees = 0; degrees < 360; ++degrees) {
            const QPointF at = polar(0.92 * radius, degrees) + QPointF(300, 300);
            wave += polar(qGray(grey.pixel(static_cast<int>(at.x()), static_cast<int>(at.y()))),
                          spikes * degrees);
        }
        return QLineF({}, wave).length() / 180;
    }

private slots:
    static void theBallSwimsTowardThePointerAndAClickOrSpaceDashes() {
        Rig rig;
        const eat::StageRound& round = *rig.start<eat::EatForm>("eat", "stage-1").stage();
        QVERIFY(!rig.texts().contains("End Game"));
        rig.point({300, 0});
        rig.play(1s);
        QVERIFY(round.ball().centre.x > round.plan().start.x + 120);
        rig.click({300, 0});
        rig.hold(Qt::Key_W);
        rig.play(1s);
        QVERIFY(round.ball().velocity.y < -150);
        rig.key(Qt::Key_Space);
        QCOMPARE(round.count("dashes"), 2);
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
        QCOMPARE(rig.form().launch().mode, "stage-2");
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

    static void anyWindowShowsAsMuchOfTheWorld() {
        Rig rig;
        rig.start("eat", "stage-1");
        for (const QSize size :
             {MainWindow::kSmallest, QSize(3840, 2160), QSize(5120, 700), QSize(900, 1400)}) {
            rig.resize(size);
            rig.play(20ms);
            const QSizeF seen = rig.playfield().viewport().visible().size();
            QVERIFY(std::abs(seen.width() * seen.height() / (eat::kFieldUnits.x * eat::kFieldUnits.y).real() -
                             1) < 0.01);
        }
    }

    static void theWaterHasNoSeamAtAnyHeight() {
        Rig rig;
        rig.start("eat", "stage-1");
        for (int height = 600; height < 760; ++height) {
            rig.resize({1024, height});
            const QImage seen = rig.playfield().grab().toImage();
            for (int row = 0; row < seen.height(); ++row)
                QVERIFY2(qGray(seen.pixel(seen.width() - 2, row)) > 0, qPrintable(QString::number(height)));
        }
    }

    // A threat is larger than the ball, which is never under 11 pixels in radius.
    static void atAnySizeOnlyAThreatHasAJaggedRim() {
        for (std::size_t species = 1; species < eat::kTraits.size(); ++species) {
            for (const double radius : {11.0, 20.0, 60.0, 120.0}) {
                eat::CreatureLooks looks{static_cast<eat::Species>(species),
                                         static_cast<eat::Realm>(species % 4)};
                const double asFood = jaggednessOf(looks, eat::isGiant(looks.species) ? 2 * radius : radius);
                looks.threat = true;
                const double asThreat =
                    jaggednessOf(looks, eat::isGiant(looks.species) ? 2 * radius : radius);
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
