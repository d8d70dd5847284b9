#include "common/storage/settings.h"
#include "tests/support/rig.h"
#include "tests/support/write_limit.h"

#include <QScreen>

namespace petka::test {

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    static void formsAreMadeOnFirstUseAndReachedByKeys() {
        Rig rig;
        QVERIFY(!rig.window.findChild<GameForm*>());
        for (const GameInfo& game : catalog()) {
            rig.key(gameShortcut(&game - catalog().data())[0].key(), Qt::ControlModifier);
            QCOMPARE(rig.form().info().id, game.id);
        }
        rig.key(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(!rig.window.currentForm());
        for (std::size_t tile = 1; tile < catalog().size(); ++tile)
            rig.key(Qt::Key_Left);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.form().info().id, catalog().front().id);
        QCOMPARE(rig.window.findChildren<GameForm*>().size(), std::ssize(catalog()));
    }

    static void theWindowIsRemembered() {
        Rig first;
        first.resize({802, 600});
        first.window.close();
        Rig second("en", first.savedFolder());
        QCOMPARE(second.window.height(), 600);
        second.key(Qt::Key_F11);
        QVERIFY(second.window.isFullScreen());
        const Rig third("en", second.savedFolder());
        QVERIFY(third.window.isFullScreen());
    }

    static void thePlayerIsToldOfDamageAndOfAFailedSave() {
        const QTemporaryDir folder;
        Stored(folder.path()).player.set(settings::kPlayerName, "Ана");
        QVERIFY(QFile::resize(folder.filePath("petka.ini"), 20));
        Rig rig("en", folder.path());
        QCOMPARE(rig.texts().filter("last good copy").size(), 1);
        rig.profile.set(settings::kPlayerName, "Ѕвезда");
        QVERIFY(!(WriteLimit(0), rig.household.flush()));
        QTRY_COMPARE(rig.texts().filter("cannot save").size(), 1);
    }

    static void aWindowFromAScreenThatIsGoneComesBack() {
        Rig first;
        first.window.move(9000, 9000);
        first.window.close();
        const Rig second("en", first.savedFolder());
        QVERIFY(second.window.screen()->geometry().contains(second.window.geometry().center()));
    }

    static void aWindowThatHangsOverTheEdgeIsPulledBack() {
        Rig first;
        first.resize(MainWindow::kSmallest);
        first.window.move(first.window.screen()->geometry().center());
        first.window.close();
        const Rig second("en", first.savedFolder());
        QVERIFY(second.window.geometry().bottom() <= second.window.screen()->geometry().bottom());
    }

    static void arrowsKeepToTheirRow() {
        Rig rig;
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right})
            rig.key(key);
        QCOMPARE(rig.window.focusWidget()->property("text"), "Македонски");
    }

    static void aGameNeedsNoSecondPageOfHelp() {
        GameInfo plain = *findGame("eat");
        plain.moreHelp = {};
        plain.campaignHelp = {};
        for (ModeInfo& mode : plain.modes)
            mode.help = {};
        Rig rig;
        rig.window.openGame(plain).showHelp(HelpPage::Basics);
        QCOMPARE(rig.form().cards().top()->findChildren<QPushButton*>().size(), 2); // Play, and Got It
    }

    static void aDoubleClickPressesOnlyWhatItsFirstClickHit() {
        Rig rig;
        passHiveLevels(rig.profile, 99);
        rig.open("hive");
        QVERIFY(rig.pressNamed("choice-original"));
        rig.clickInWindow(rig.middleOf("PLAY"), 2);
        QVERIFY(rig.texts().contains("100"));
        QVERIFY(!rig.form().inPlay());
    }
};

const bool kShellAdded = addSuite<ShellTest>("shell");

} // namespace petka::test

#include "shell_test.moc"
