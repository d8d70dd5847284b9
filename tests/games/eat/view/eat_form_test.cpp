#include "common/paint/drawing.h"
#include "games/eat/view/art.h"
#include "games/eat/view/eat_form.h"
#include "tests/support/manual_clock.h"
#include "tests/support/rig.h"

namespace petka::test {

class EatFormTest : public QObject {
    Q_OBJECT

    ManualClock clock_;

private slots:
    static void aFieldThatWaitsForThePointerIsOnTheRankedClock() {
        Rig rig;
        rig.start("eat", "easy");
        rig.point(
            toPoint(modelOf<eat::Round>(static_cast<eat::EatForm&>(rig.form()).game()).player().centre));
        rig.play(100ms);
        rig.runner()->step(SeatInput{.pointerLost = true});
        const int steps = rig.form().status().steps;
        rig.play(3s);
        QCOMPARE(rig.form().status().steps, steps);
        rig.form().showTitle();
        QCOMPARE(
            std::chrono::round<std::chrono::seconds>(rig.runner()->waiting().at(0).saved.account.offClock),
            3s);
    }

    static void enterStartsARoundAndEscapeEndsIt() {
        Rig rig;
        rig.open("eat");
        QVERIFY(rig.pressNamed("choice-original"));
        rig.key(Qt::Key_Return);
        rig.play(1s);
        QVERIFY(rig.texts().contains("Time Alive: 00:00"));
        rig.key(Qt::Key_Left);
        rig.play(1500ms);
        QVERIFY(rig.texts().contains("Time Alive: 00:01"));
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.card(), "start");
        rig.key(Qt::Key_Escape);
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.card(), "pause"); // the second press came in the countdown
        rig.key(Qt::Key_Escape);
        rig.play(RoundRunner::kCountdown + 50ms);
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.form().status().outcome, Outcome::Stopped);
        QVERIFY(rig.texts().contains("Game ended"));
    }

    static void theButtonsStandClearOfTheFieldAndAStrayClickEndsNothing() {
        Rig rig;
        const auto& round = modelOf<eat::Round>(rig.start<eat::EatForm>("eat").game());
        rig.point(toPoint(round.player().centre));
        const QPoint button = rig.middleOf("End Game");
        QVERIFY(!rig.playfield().rect().contains(rig.playfield().mapFrom(&rig.window, button)));
        QTest::mouseMove(rig.window.windowHandle(), button);
        rig.play(10ms);
        QCOMPARE(round.player().centre.y, Fixed(0));
        rig.clickInWindow(button, 2);
        QCOMPARE(rig.card(), "question");
        rig.key(Qt::Key_Return);
        QVERIFY(rig.form().inPlay() && rig.card().isEmpty());
        rig.clickInWindow(button);
        QVERIFY(rig.press("End Game") && rig.texts().contains("Game ended"));
    }

    static void aThreatHasAJaggedRimInGreyToo() {
        for (int colour = 0; colour < eat::kColours; ++colour) {
            for (const eat::Temper temper : {eat::Temper::Prey, eat::Temper::Threat}) {
                QImage grey(200, 200, QImage::Format_Grayscale8);
                grey.fill(0);
                QPainter painter(&grey);
                painter.translate(100, 100);
                painter.scale(4, 4);
                eat::drawBall(painter, 21, {colour, temper, eat::Habit::Drift}, {});
                const auto rim = [&](int degrees) {
                    return qGray(grey.pixel((polar(74, degrees) + QPointF(100, 100)).toPoint()));
                };
                int edges = 0;
                for (int degrees = 0; degrees < 360; degrees += 3)
                    edges += std::abs(rim(degrees) - rim(degrees + 3)) > 120 ? 1 : 0;
                QCOMPARE(edges >= 20, temper == eat::Temper::Threat);
            }
        }
    }
};

const bool kEatFormAdded = addSuite<EatFormTest>("eat_form");

} // namespace petka::test

#include "eat_form_test.moc"
