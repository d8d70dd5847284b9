#include "common/storage/settings.h"
#include "games/bubbles/view/bubbles_form.h"
#include "games/bubbles/view/shot_line.h"
#include "tests/support/manual_clock.h"
#include "tests/support/rig.h"

#include <QLineEdit>

namespace petka::test {

class BubblesFormTest : public QObject {
    Q_OBJECT

    ManualClock clock_;

private slots:
    static void aimingDuringCountdownsWinsNoTime() {
        constexpr int kPauses = 4;
        Rig rig;
        rig.start("bubbles", "light");
        rig.play(100ms);
        for (int pause = 0; pause < kPauses; ++pause) {
            rig.key(Qt::Key_P);
            rig.key(Qt::Key_P);
            rig.play(RoundRunner::kCountdown);
        }
        rig.playLikeAPerson(60s);
        rig.playOut();
        const GameInfo& game = rig.form().info();
        const int addedMs = game.records(*game.mode("light")).read(rig.profile).at(0).ms -
                            qRound(1000 * secondsIn(rig.form().status().steps));
        QVERIFY(std::abs(addedMs - kPauses * 800) < kPauses * 40);
        QCOMPARE(rig.texts().filter("The record includes 3.").size(), 1);
    }

    static void aNameIsRequiredRememberedAndShownAsTyped() {
        const QTemporaryDir parent;
        const QString folder = parent.filePath("Тест Ѓ ќ");
        const QString name = R"(Ѕвезда, "ѝ" <b>%1)";
        {
            Rig rig("en", folder);
            rig.open("bubbles");
            QVERIFY(rig.pressNamed("choice-original"));
            QCOMPARE(rig.form().findChild<QLineEdit*>()->text(), "Player 1");
            rig.key(Qt::Key_Backspace);
            rig.key(Qt::Key_Return);
            QCOMPARE(rig.card(), "start");
            rig.form().findChild<QLineEdit*>()->setText(name);
            rig.key(Qt::Key_Return);
            QVERIFY(rig.form().inPlay());
        }
        Rig rig("en", folder);
        const auto& round = modelOf<bubbles::Park>(rig.start<bubbles::BubblesForm>("bubbles").game());
        while (!round.balloons().empty()) {
            rig.click(toPoint(round.balloons().back().centre));
            rig.play(20ms);
        }
        rig.playOut();
        QVERIFY(rig.texts().contains("Congratulations, " + isolated(name) + '!'));
        for (const QLabel* label : rig.form().findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        QVERIFY(rig.press("Next Level"));
        QCOMPARE(rig.form().launch().mode(), "moderate");
    }

    static void theLineIsChosenInAPauseAndRemembered() {
        Rig rig;
        rig.start("bubbles");
        QVERIFY(rig.choose("Colour…"));
        QCOMPARE(rig.runner()->phase(), RoundRunner::Phase::Paused);
        QVERIFY(rig.press("Black") && rig.choose("Width…") && rig.press("10") && rig.press("Done"));
        const QPen pen = bubbles::shotLine(Stored(rig.savedFolder()).player);
        QCOMPARE(pen.color(), QColor(Qt::black));
        QCOMPARE(pen.width(), 10);
    }

    static void lowTimeShowsWithoutColourAndTheGroundEndsPureRed() {
        Rig rig;
        rig.start("bubbles");
        const auto edgesOnBar = [&] {
            const QImage bar = rig.form().findChild<QWidget*>("meter")->grab().toImage();
            int edges = 0;
            for (int x = 12; x < bar.width() / 4; ++x)
                edges += std::abs(qGray(bar.pixel(x, 8)) - qGray(bar.pixel(x - 2, 8))) > 25 ? 1 : 0;
            return edges;
        };
        rig.play(39s);
        QCOMPARE(edgesOnBar(), 0);
        rig.play(2s);
        QVERIFY(edgesOnBar() > 20);
        rig.playOut();
        QVERIFY(rig.texts().contains("Time is up!"));
        const QPoint ground = rig.playfield().viewport().toWidget(QPointF(16, 420)).toPoint();
        QCOMPARE(rig.playfield().grab().toImage().pixelColor(ground), QColor(Qt::red));
    }

    static void withReducedMotionLowTimeKeepsOneColour() {
        Rig rig;
        rig.start("bubbles");
        rig.play(41s);
        const auto leftOfBar = [&] {
            return rig.form().findChild<QWidget*>("meter")->grab({0, 0, 60, 16}).toImage();
        };
        for (const bool reduced : {false, true}) {
            rig.profile.set(settings::kReducedMotion, reduced);
            rig.play(1s);
            const QImage first = leftOfBar();
            rig.play(500ms);
            QCOMPARE(leftOfBar() == first, reduced);
        }
    }

    static void theLastModeOffersNoNextLevel() {
        Rig rig;
        const GameForm& form = rig.start("bubbles", "brutal", 1, true);
        rig.playOut();
        QCOMPARE(form.status().outcome, Outcome::Won);
        QVERIFY(rig.texts().contains("Play Again") && !rig.texts().contains("Next Level"));
    }
};

const bool kBubblesFormAdded = addSuite<BubblesFormTest>("bubbles_form");

} // namespace petka::test

#include "bubbles_form_test.moc"
