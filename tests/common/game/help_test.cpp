#include "app/shell/catalog.h"
#include "common/game/cards/live_help.h"
#include "common/storage/progress.h"
#include "tests/support/manual_clock.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

#include <QTest>

namespace petka::test {

/// Help that needs no reading: the live page, Show Me, and the pictures on buttons.
class HelpTest : public QObject {
    Q_OBJECT

    static bool everyButtonHasAPicture(const Rig& rig) {
        return std::ranges::none_of(rig.form().cards().top()->findChildren<QPushButton*>(),
                                    [](const QPushButton* button) { return button->icon().isNull(); });
    }

private slots:
    static void helpOpensWithTheComputerPlayingAndLightsWhatItUses_data() { addGameRows(); }
    static void helpOpensWithTheComputerPlayingAndLightsWhatItUses() {
        QFETCH(QString, game);
        const ManualClock clock;
        Rig rig;
        rig.open(game).showHelp();
        auto* live = dynamic_cast<LiveHelp*>(rig.form().findChild<QWidget*>("live-help"));
        QVERIFY(live != nullptr);
        const ProfileValues before = rig.profile.values();
        const QImage atFirst = live->findChild<Playfield*>()->grab().toImage();
        QSet<const GestureRow*> lit;
        for (int frame = 0; frame < 200 && lit.size() < 2; ++frame) {
            live->advance(100ms);
            for (const GestureRow* row : live->rows())
                if (row->isLit())
                    lit << row;
        }
        QVERIFY(lit.size() >= (game == "eat" ? 1 : 2));
        QVERIFY(live->findChild<Playfield*>()->grab().toImage() != atFirst);
        QCOMPARE(rig.profile.values(), before);
        rig.key(Qt::Key_Escape);
        QTRY_VERIFY(!rig.anyTimerRuns());
    }

    static void showMePassesTheStageEarnsNothingAndHandsOver_data() { addStageGameRows(); }
    static void showMePassesTheStageEarnsNothingAndHandsOver() {
        QFETCH(QString, game);
        Rig rig;
        rig.open(game).showMap();
        QVERIFY(rig.press("Show Me"));
        QVERIFY(rig.texts().contains("My Turn"));
        rig.playOut();
        QCOMPARE(rig.form().status().outcome, Outcome::Won);
        QCOMPARE(rig.card(), "your-turn");
        QCOMPARE(progress::stagesPassed(rig.profile.values()) + progress::roundsPlayed(rig.profile.values()),
                 0);
        QVERIFY(rig.press("Play"));
        QVERIFY(rig.card() == "ready" && rig.form().launch().host == &rankedHost() &&
                !rig.texts().contains("My Turn"));
        QCOMPARE(rig.runner()->round().aids(), SeatAids{});
    }

    static void theThirdLossInARowOffersTheAidsOnce() {
        Rig rig;
        rig.start("tetris", "stage-1");
        for (int loss = 1; loss <= 4; ++loss) {
            rig.playOut();
            QVERIFY(rig.texts().contains("Show Me") && everyButtonHasAPicture(rig));
            QCOMPARE(rig.texts().contains("Aids"), loss == 3);
            rig.form().playAgain();
        }
    }

    static void theThirdLossToTheComputerOffersTheAidsToo() {
        Rig rig;
        rig.start("tetris", "versus");
        for (int loss = 1; loss <= 3; ++loss) {
            rig.playOut();
            QVERIFY(!rig.texts().contains("Show Me"));
            QCOMPARE(rig.texts().contains("Aids"), loss == 3);
            rig.form().playAgain();
        }
    }

    static void showMeLeavesNoRoundToContinue() {
        Rig rig;
        rig.open("tetris").showMe(0);
        QVERIFY(rig.form().inPlay() && !rig.form().awaitsPlayer());
    }

    static void playHasAPauseButtonAndThePauseHasPictures_data() { addGameRows(true); }
    static void playHasAPauseButtonAndThePauseHasPictures() {
        QFETCH(QString, game);
        Rig rig;
        const QWidget* button = rig.start(game).findChild<QWidget*>("pause-button");
        rig.clickInWindow(button->mapTo(&rig.window, button->rect().center()));
        QCOMPARE(rig.card(), "pause");
        QVERIFY(everyButtonHasAPicture(rig));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            rig.key(key);
        QCOMPARE(rig.card(), "aids");
    }

    static void everyScreenShowsAWayOutOfFullScreen() {
        Rig rig;
        const QList<std::function<void()>> screens{[] {},
                                                   [&] { rig.open("eat"); },
                                                   [&] { rig.form().showMap(); },
                                                   [&] { rig.start("eat"); },
                                                   [&] { rig.start("hive"); },
                                                   [&] { rig.window.openBook(); }};
        for (const auto& show : screens) {
            rig.key(Qt::Key_F11);
            show();
            QVERIFY(rig.window.isFullScreen() && rig.pressNamed("leave-full-screen"));
            QVERIFY(!rig.window.isFullScreen());
        }
    }
};

const bool kHelpAdded = addSuite<HelpTest>("help");

} // namespace petka::test

#include "help_test.moc"
