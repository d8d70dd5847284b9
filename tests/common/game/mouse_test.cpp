#include "app/shell/catalog.h"
#include "common/storage/player_aids.h"
#include "games/adventures/view/adventures_form.h"
#include "games/bubbles/view/bubbles_form.h"
#include "games/tetris/view/tetris_form.h"
#include "tests/support/manual_clock.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

#include <QTest>

namespace petka::test {

/// How the mouse takes over what the keys do, and hands it back.
class MouseTest : public QObject {
    Q_OBJECT

    ManualClock clock_;

private slots:
    static void theStudentFollowsThePointerUntilAKeyWalksAndAgainAfterAClickOnThem() {
        Rig rig;
        auto& form = static_cast<adventures::AdventuresForm&>(rig.open("adventures"));
        form.playStage(0);
        rig.getReady();
        const auto student = [&form] { return form.fight().leader().centre; };
        const auto onScreen = [&] {
            return toPoint(student() - form.game().as<adventures::StageRound>().view().corner()) -
                   form.view().lead();
        };
        const auto follows = [&] {
            const Vec before = student();
            rig.point(onScreen() + QPointF(0, 150));
            rig.play(100ms);
            return student() != before;
        };
        QVERIFY(follows());
        rig.click(onScreen() + QPointF(200, 0), Qt::RightButton);
        rig.play(20ms);
        QVERIFY(form.fight().leader().dodging());
        rig.play(1s);
        rig.hold(Qt::Key_W);
        rig.play(500ms);
        rig.release(Qt::Key_W);
        QVERIFY(!follows());
        rig.click(onScreen());
        rig.play(20ms);
        QVERIFY(follows());
    }

    static void theManWalksToARightClickAndToAClickOnTheGround() {
        Rig rig;
        const auto& stage =
            rig.start<bubbles::BubblesForm>("bubbles", "stage-1").game().as<bubbles::StageRound>();
        rig.point({200, 100});
        rig.click({200, 100}, Qt::RightButton);
        rig.play(2s);
        QVERIFY(abs(stage.court().traveller().man.x - 200) < 5);
        rig.click({330, 430});
        rig.play(2s);
        QVERIFY(abs(stage.court().traveller().man.x - 330) < 5);
        QCOMPARE(stage.court().tally()[bubbles::Count::Darts], 0);
    }

    static void aPieceFollowsOnlyAMouseThatHasClickedInTheWell() {
        Rig rig;
        setAids(rig.profile, {.sturdy = 1});
        const auto& form = rig.start<tetris::TetrisForm>("tetris", "duo");
        const tetris::Well& well = form.game().as<tetris::Round>().board().well();
        const QPointF atWall = form.view().scene().layout.stations[0].well.topLeft() + QPointF(2, 100);
        const auto leftmost = [&well] { return std::ranges::min(well.piece().squares()).x; };
        const int atFirst = leftmost();
        rig.point(atWall);
        rig.play(200ms);
        QCOMPARE(leftmost(), atFirst);
        rig.click(atWall, Qt::RightButton);
        rig.play(200ms);
        QCOMPARE(well.piece().quarters, 0);
        rig.click(atWall);
        rig.play(200ms);
        QVERIFY(leftmost() == 0 && well.counts().pieces() == 0);
        rig.click(atWall);
        rig.play(200ms);
        QVERIFY(leftmost() == 0 && well.counts().pieces() == 1);
        QVERIFY(rig.pressNamed("take-back"));
        rig.play(200ms);
        QCOMPARE(well.counts().pieces(), 0);
        rig.key(Qt::Key_Right);
        rig.play(200ms);
        QCOMPARE(leftmost(), 1);
    }

    static void aloneThePieceFollowsThePointerAtOnceUnlessAKeyHasSteered() {
        Rig rig;
        for (const bool keyHasSteered : {false, true}) {
            const auto& form = rig.start<tetris::TetrisForm>("tetris", "sprint");
            rig.point(form.view().scene().layout.stations[0].well.topLeft() +
                      QPointF(2, keyHasSteered ? 101 : 100));
            rig.play(200ms);
            const auto steered = form.view().steeredWell();
            QVERIFY(steered && (std::ranges::min(steered->well.piece().squares()).x > 0) == keyHasSteered);
            rig.key(Qt::Key_Right);
            rig.play(100ms);
        }
    }
};

const bool kMouseAdded = addSuite<MouseTest>("mouse");

} // namespace petka::test

#include "mouse_test.moc"
