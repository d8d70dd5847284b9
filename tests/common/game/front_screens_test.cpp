#include "tests/common/game/screen_tour.h"

#include <QDialog>
#include <QMenuBar>

namespace petka::test {

/// The screens around play.
class FrontScreensTest : public QObject {
    Q_OBJECT

    static QMenuBar& tuckedBar(Rig& rig) {
        rig.key(Qt::Key_F11);
        QApplication::processEvents();
        return *rig.window.menuBar();
    }

private slots:
    static void nothingIsClippedTinyOrEnglish_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("textPercent");
        for (const QString& language : translations())
            for (const QSize size : {MainWindow::kSmallest, QSize(1920, 1080), QSize(3840, 2160)})
                if (!kSanitized || size == MainWindow::kSmallest)
                    QTest::addRow("%s-%d", qPrintable(language), size.height()) << language << size << 100;
        QTest::newRow("ru-580-large") << "ru" << MainWindow::kSmallest << 150;
        if (!kSanitized)
            QTest::newRow("ru-1080-large") << "ru" << QSize(1920, 1080) << 150;
    }

    static void nothingIsClippedTinyOrEnglish() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(int, textPercent);
        ScreenTour tour(language, size, textPercent);
        for (const GameInfo& game : catalog())
            tour.throughGame(game);
        tour.throughCampaigns();
        tour.throughTheBeesYear();
        tour.throughFourYears();
        tour.throughBalloonTour();
        tour.throughFoodChain();
        tour.throughExamSession();
        tour.throughHome();
        QVERIFY2(tour.faults().isEmpty(), qPrintable(tour.faults().join('\n')));
    }

    static void someoneAloneIsInARoundAfterThreePresses_data() { addGameRows(); }
    static void someoneAloneIsInARoundAfterThreePresses() {
        QFETCH(QString, game);
        for (const bool firstVisit : {true, false}) {
            Rig rig;
            rig.profile.set(settings::kPlayerName, "Ана"); // one original asks for a name
            rig.profile.set(settings::helpSeen(game), !firstVisit);
            QVERIFY(rig.pressNamed("tile-" + game));
            rig.key(Qt::Key_Return);
            rig.key(Qt::Key_Return);
            QVERIFY(rig.form().inPlay());
            QCOMPARE(rig.card(), rig.form().launch().setup.stage ? "ready" : "");
        }
    }

    static void everyModeHasATileOrIsInTheOriginalsDialog_data() { addGameRows(true); }
    static void everyModeHasATileOrIsInTheOriginalsDialog() {
        QFETCH(QString, game);
        Rig rig;
        QCOMPARE(rig.open(game).findChild<QWidget*>("choice-campaign") != nullptr,
                 findGame(game)->hasCampaign());
        for (const ModeInfo& mode : findGame(game)->modes) {
            rig.form().showTitle();
            QVERIFY(rig.pressNamed(mode.picture ? "choice-" + mode.id : "choice-original"));
            QVERIFY(rig.card().isEmpty()
                        ? rig.form().launch().mode() == mode.id
                        : rig.texts().contains(mode.title()) || findGame(game)->originalModes().size() == 1);
        }
    }

    static void escapeAndAButtonLeadBackToTheHomePage() {
        for (const bool byKey : {true, false}) {
            Rig rig;
            rig.open("hive");
            QVERIFY(rig.press("The Honey Trail") && rig.choose("Record Book"));
            for (const auto& [button, shown] : {std::pair{"Back", "1. The Meadow"},
                                                {"Back", "The Original Game"},
                                                {"All Games", "Tetris"}}) {
                if (byKey)
                    rig.key(Qt::Key_Escape);
                else
                    rig.clickInWindow(rig.middleOf(button));
                QVERIFY2(rig.texts().contains(shown), shown);
            }
        }
    }

    static void theHomePageTellsWhatIsNextAndContinueContinues() {
        const QTemporaryDir folder;
        {
            Rig rig("en", folder.path());
            passHiveLevels(rig.profile, 12);
            passStages(rig.profile, "eat", 24);
            rig.start("tetris", "solo");
            rig.play(1s);
            rig.window.close();
        }
        Rig next("en", folder.path());
        const auto news = [&next](const char* tile) {
            return next.window.findChild<QWidget*>(tile)->accessibleDescription();
        };
        QCOMPARE(news("tile-hive"), "12 / 200\nNext: Level 13");
        QVERIFY(news("tile-eat").contains("Go for a 5: ") && news("tile-tetris").contains("waiting"));
        QVERIFY(!next.window.findChild<QWidget*>("continue-eat")->isVisible());
        QVERIFY(next.pressNamed("continue-tetris"));
        QCOMPARE(next.card(), "pause");
        QVERIFY(next.form().status().steps > 0);
        next.window.goHome();
        QVERIFY(next.pressNamed("daily-hive"));
        QTRY_VERIFY_WITH_TIMEOUT(next.form().inPlay() && next.form().launch().mode() == "daily", 60'000);
    }

    static void noTimerRunsOnAnIdleScreen() {
        Rig rig;
        const QList<std::function<void()>> ways{[&] { rig.open("hive"); }, [&] { rig.form().showMap(); },
                                                [&] { rig.window.openBook(); }, [&] { rig.open("eat"); },
                                                [&] { rig.window.goHome(); }};
        for (const auto& go : ways) {
            go();
            QTRY_VERIFY(!rig.anyTimerRuns());
        }
    }

    static void inFullScreenTheMenuBarComesOnlyWhenCalled() {
        Rig rig;
        const QMenuBar& bar = tuckedBar(rig);
        QCOMPARE(bar.height(), 0);
        rig.key(Qt::Key_F10);
        QVERIFY(bar.height() > 0 && rig.window.centralWidget()->y() == 0);
        QApplication::activePopupWidget()->close();
        rig.window.goHome();
        QTRY_COMPARE(bar.height(), 0);

        QTest::keyPress(rig.window.windowHandle(), Qt::Key_Alt);
        QVERIFY(bar.height() > 0);
        QTest::keyClick(rig.window.windowHandle(), Qt::Key_Left, Qt::AltModifier);
        QTRY_COMPARE(bar.height(), 0);

        QTest::mouseMove(rig.window.windowHandle(), {400, 0});
        QTRY_VERIFY(bar.height() > 0);
        QTest::mouseMove(rig.window.windowHandle(), {400, 300});
        QTRY_COMPARE(bar.height(), 0);
        rig.key(Qt::Key_F11);
        QTRY_VERIFY(bar.height() > 0);
    }
};

const bool kFrontScreensAdded = addSuite<FrontScreensTest>("front_screens");

} // namespace petka::test

#include "front_screens_test.moc"
