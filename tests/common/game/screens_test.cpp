#include "common/game/cards/continue_card.h"
#include "common/storage/settings.h"
#include "tests/support/inspection.h"

#include <QDialog>
#include <QMenuBar>
#include <QRadioButton>

namespace petka::test {

/// What every game has to look like. A game inherits these by being in the catalog.
class ScreensTest : public QObject {
    Q_OBJECT

    /// Opens whatever each entry of the menus opens, and looks at it.
    static QStringList faultsBehindMenus(Rig& rig, const QString& game) {
        QStringList found;
        for (const QAction* title : rig.window.menuBar()->actions()) {
            emit title->menu()->aboutToShow();
            for (QAction* action : title->menu()->actions()) {
                if (looksEnglish(action->text()) || looksEnglish(title->text()))
                    found << "English: " + action->text();
                const bool leavesTheGame = title == rig.window.menuBar()->actions().first() &&
                                           action->shortcut() != QKeySequence("Ctrl+R");
                if (leavesTheGame || action->isCheckable())
                    continue;
                rig.start(game);
                action->trigger();
                found << faultsOnScreen(rig);
                qDeleteAll(rig.window.findChildren<QDialog*>());
            }
        }
        return found;
    }

private slots:
    static void initTestCase_data() { addGameRows(); }

    static void nothingIsEnglishClippedOrNameless() {
        QFETCH_GLOBAL(QString, game);
        for (const QString& language : translations()) {
            Rig rig(language);
            rig.resize(MainWindow::kSmallest);
            QStringList found = faultsOnScreen(rig);
            rig.open(game);
            found << faultsOnScreen(rig) << faultsBehindMenus(rig, game);
            rig.start(game);
            rig.playOut();
            found << faultsOnScreen(rig);
            QCOMPARE(found.join('\n'), "");
        }
    }

    static void everyFurtherModeIsExplainedOnceAndReadsWell() {
        QFETCH_GLOBAL(QString, game);
        const GameInfo& info = *findGame(game);
        if (info.moreHelp.modes.isEmpty())
            QSKIP("No mode of this game has rules of its own");
        for (const QString& language : translations()) {
            Rig rig(language);
            rig.resize(MainWindow::kSmallest);
            rig.profile.set(settings::moreHelpSeen(game), false);
            rig.profile.set(settings::kPlayerName, "Ана");
            rig.start(game, info.moreHelp.modes.first());
            QTRY_VERIFY_WITH_TIMEOUT(rig.form().inPlay(), 60'000);
            QStringList found = faultsOnScreen(rig);
            for (const char* card : {"help", rig.runner() != nullptr ? "ready" : ""}) {
                rig.form().newRound();
                found << faultsOnScreen(rig);
                rig.form().cards().top()->findChild<QRadioButton*>(info.moreHelp.modes.first())->click();
                QVERIFY(rig.press(PHRASE("Round", "Start Game")()));
                QCOMPARE(rig.card(), card);
                found << faultsOnScreen(rig);
                rig.form().cards().closeAll();
            }
            rig.form().showTitle();
            rig.start(game, info.moreHelp.modes.first());
            rig.playOut();
            // A duel stops for the players to swap seats.
            if (rig.card() == "swap") {
                found << faultsOnScreen(rig);
                rig.form().cards().closeAll();
                rig.playOut();
            }
            QCOMPARE(rig.card(), "result");
            found << faultsOnScreen(rig);
            QCOMPARE(found.join('\n'), "");
        }
    }

    static void theCardsForSavedRoundsReadWell() {
        QFETCH_GLOBAL(QString, game);
        for (const QString& language : translations()) {
            Rig rig(language);
            rig.resize(MainWindow::kSmallest);
            if (!rig.open(game).info().isRealTime())
                return; // the Hive keeps its puzzles in its own way
            // Every mode waits, which makes the longest list.
            QStringList found;
            for (const ModeInfo& mode : rig.form().info().modes) {
                Rig earlier(language, rig.savedFolder());
                earlier.start(game, mode.id);
                earlier.play(1s);
            }
            QVERIFY(offerWaitingRounds(static_cast<RealTimeForm&>(rig.form())));
            found << faultsOnScreen(rig);
            QVERIFY(rig.press(PHRASE("Round", "Abandon")()));
            found << faultsOnScreen(rig);
            QCOMPARE(found.join('\n'), "");
        }
    }

    static void noTwoItemsOfAMenuShareAnAccelerator() {
        QFETCH_GLOBAL(QString, game);
        for (const QString& language : Language::codes()) {
            Rig rig(language);
            for (QMenu* menu : rig.start(game).menus()) {
                emit menu->aboutToShow();
                QStringList letters;
                for (const QAction* action : menu->actions())
                    if (const qsizetype mark = action->text().indexOf('&'); mark >= 0)
                        letters << action->text().mid(mark + 1, 1).toLower();
                QVERIFY2(letters.removeDuplicates() == 0, qPrintable(menu->title()));
            }
        }
    }

    static void theLanguageChangesInMidRound() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        rig.play(1s);
        rig.key(Qt::Key_P);
        const Status before = rig.form().status();
        QVERIFY(rig.choose("Русский"));
        QTRY_VERIFY(rig.texts().contains("Пауза"));
        QCOMPARE(faultsOnScreen(rig).join('\n'), "");
        QVERIFY(rig.window.windowTitle().startsWith(findGame(game)->title()));
        QVERIFY(!looksEnglish(rig.window.windowTitle()));
        QCOMPARE(rig.form().status(), before);
    }

    static void aPauseHidesTheField() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        rig.play(1s);
        rig.key(Qt::Key_P);
        const QImage picture = rig.form().grab().toImage();
        const QRect card = rig.form().cards().top()->geometry().adjusted(-24, -24, 24, 24);
        for (int y = 0; y < picture.height(); y += 3)
            for (int x = 0; x < picture.width(); x += 3)
                QVERIFY(card.contains(x, y) || picture.pixel(x, y) == findGame(game)->theme.backdrop.rgb());
    }

    static void noTimerRunsPausedMinimisedOrAtHome() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        const QList<std::function<void()>> ways{[&] { rig.key(Qt::Key_P); }, [&] { rig.window.goHome(); },
                                                [&] { rig.window.showMinimized(); }};
        for (const auto& leave : ways) {
            rig.start(game);
            QVERIFY(rig.anyTimerRuns());
            leave();
            QTRY_VERIFY(!rig.anyTimerRuns());
        }
    }

    static void tabStaysOnTheTopCard() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        rig.key(Qt::Key_P);
        QSet<QWidget*> visited;
        for (int press = 0; press < 9; ++press) {
            rig.key(Qt::Key_Tab);
            visited << rig.window.focusWidget();
        }
        const QList<QPushButton*> buttons = rig.form().cards().top()->findChildren<QPushButton*>();
        QCOMPARE(visited, QSet<QWidget*>(buttons.begin(), buttons.end()));
    }
};

const bool kScreensAdded = addSuite<ScreensTest>("screens");

} // namespace petka::test

#include "screens_test.moc"
