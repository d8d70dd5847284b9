#include "games/tetris/view/key_repeat_settings.h"
#include "games/tetris/view/tetris_form.h"
#include "tests/support/rig.h"

#include <QBackingStore>

namespace petka::test {

class TetrisFormTest : public QObject {
    Q_OBJECT

private slots:
    static void neitherPlayerDisturbsTheOther() {
        Rig rig;
        const tetris::Game& game = rig.start<tetris::TetrisForm>("tetris", "duo").game();
        rig.hold(Qt::Key_Left);
        rig.key(Qt::Key_2);
        rig.key(Qt::Key_Up);
        rig.play(50ms);
        QCOMPARE(game.offer().picked, 1);
        rig.click(tetris::GamePainter::offerBox(2).center());
        rig.play(500ms);
        QCOMPARE(game.offer().picked, 2);
        QCOMPARE(game.piece().quarters, 1);
        QVERIFY(!game.field().moved(game.piece(), {-1, 0}));
        QVERIFY(rig.playfield().hasFocus());
    }

    static void repaintingOnlyWhatChangedLeavesNoTrail() {
        Rig rig;
        rig.start("tetris", "solo", 2, true);
        for (int frame = 0; frame < 150; ++frame) {
            rig.play(100ms);
            QApplication::sendPostedEvents();
            // Below the score line: a window smooths text in another way than a grab does.
            const QRect area = rig.playfield().viewport().toWidget(tetris::GamePainter::kField |
                                                                   tetris::GamePainter::offerBox(0));
            const auto* window = static_cast<QImage*>(rig.window.backingStore()->paintDevice());
            const QImage shown = window->copy(area.translated(rig.playfield().mapTo(&rig.window, QPoint())));
            QCOMPARE(shown.convertToFormat(QImage::Format_RGB32),
                     rig.playfield().grab(area).toImage().convertToFormat(QImage::Format_RGB32));
        }
    }

    static void aDuelWaitsForThePlayersToSwapAndNamesTheWinner() {
        Rig rig;
        const tetris::Game& game = rig.start<tetris::TetrisForm>("tetris", "duel").game();
        rig.playOut();
        QCOMPARE(rig.card(), "swap");
        QVERIFY(rig.press("Ready"));
        rig.play(RoundRunner::kCountdown);
        tetris::ComputerPlacer placer;
        while (game.rows() == 0 && rig.card().isEmpty()) {
            SeatInput input;
            placer.decide(game, input);
            rig.runner()->step(input);
        }
        rig.playOut();
        QVERIFY(rig.texts().contains("Player 1 wins!"));
        QCOMPARE(findGame("tetris")->best(rig.profile, *findGame("tetris")->mode("duel")), "10 points");
    }

    static void statisticsCountPeoplesGamesOnly() {
        Rig rig;
        const NumberSetting games{"tetris/statistics/games", 0, 0, 100};
        rig.start("tetris", "solo", 1, true);
        rig.play(10s);
        rig.start("tetris", "solo");
        QCOMPARE(rig.profile.get(games), 0);
        rig.playOut();
        QVERIFY(rig.texts().contains("Final score: 0"));
        QCOMPARE(rig.profile.get(games), 1);
        QVERIFY(rig.choose("Statistics"));
        QVERIFY(rig.window.currentForm() == nullptr && rig.texts().contains("1"));
    }

    static void theGridAndTheKeyRepeatFollowTheirSettings() {
        Rig rig;
        const tetris::Game& game = rig.start<tetris::TetrisForm>("tetris", "solo").game();
        const QImage lined = rig.playfield().grab().toImage();
        QVERIFY(rig.choose("Grid"));
        QVERIFY(rig.playfield().grab().toImage() != lined);
        rig.profile.set(tetris::kRepeatDelay, 400);
        const int x = game.piece().corner.x;
        rig.hold(Qt::Key_Left);
        rig.play(350ms);
        QCOMPARE(game.piece().corner.x, x - 1);
    }

    static void theKeypadPicksWithOrWithoutNumLock() {
        for (const Qt::Key reported : {Qt::Key_2, Qt::Key_Down}) {
            Rig rig;
            const tetris::Game& game = rig.start<tetris::TetrisForm>("tetris", "duo").game();
            rig.send(QEvent::KeyPress, reported, 88, Qt::KeypadModifier);
            rig.play(100ms);
            QCOMPARE(game.offer().picked, 1);
            QCOMPARE(game.piece().corner.y, 0);
        }
    }

    static void aDuelThatWasLeftAtTheSwapAsksForItAgain() {
        const QTemporaryDir folder;
        {
            Rig rig("en", folder.path());
            rig.start("tetris", "duel");
            rig.playOut();
        }
        Rig rig("en", folder.path());
        rig.open("tetris");
        QVERIFY(rig.press("Continue"));
        QCOMPARE(rig.card(), "swap");
    }
};

const bool kTetrisFormAdded = addSuite<TetrisFormTest>("tetris_form");

} // namespace petka::test

#include "tetris_form_test.moc"
