#include "common/storage/settings.h"
#include "games/bubbles/view/bubbles_form.h"
#include "tests/support/rig.h"

#include <QComboBox>
#include <QDialog>
#include <QTabBar>

namespace petka::test {

class DialogsTest : public QObject {
    Q_OBJECT

    static void winBubbles(Rig& rig, std::chrono::milliseconds dawdling) {
        const auto& round = modelOf<bubbles::Park>(rig.start<bubbles::BubblesForm>("bubbles").game());
        for (rig.play(dawdling); !round.balloons().empty(); rig.play(20ms))
            rig.click(toPoint(round.balloons().back().centre));
        rig.playOut();
    }

private slots:
    static void aTableKeepsTheBestTenOfBothCopies() {
        const QTemporaryDir folder;
        Profile first(folder.path());
        Profile second(folder.path());
        const RecordTable table("eat", "easy", Ranking::Speed);
        const auto add = [&](Profile& copy, const Record& record) {
            copy.change([](ProfileValues& /*values*/) {});
            copy.flush(); // takes in what the other copy has saved
            const bool best = table.placing(players::last(copy), record).newBest;
            copy.changeHousehold(table.addition(record, {}));
            copy.flush();
            return best;
        };
        for (int food = 1; food <= 12; ++food)
            QCOMPARE(add(food % 2 == 0 ? first : second, {.score = food}), food > 1);
        QVERIFY(add(first, {true, 3, 9000, 50}));
        QVERIFY(add(second, {true, 2, 9000, 60}));
        QVERIFY(!add(first, {true, 2, 9000, 60}));
        QVERIFY(!add(first, {true, 1, 9500, 100}));
        QList<int> scores;
        for (const Record& record : table.read(Profile(folder.path())))
            scores << record.score;
        QCOMPARE(scores, (QList{2, 2, 3, 1, 12, 11, 10, 9, 8, 7}));
    }

    static void theComputerSetsNoRecord_data() { addGameRows(true); }
    static void theComputerSetsNoRecord() {
        QFETCH(QString, game);
        Rig rig;
        rig.start(game, findGame(game)->modes.back().id, 1, true);
        rig.playOut();
        QCOMPARE(rig.card(), "result");
        QVERIFY(!hasRecords(rig.household) && valuesIn(rig.profile.values(), game + "/statistics").isEmpty());
    }

    static void aRecordIsCelebrated() {
        Rig rig;
        rig.profile.set(settings::kPlayerName, "<b>%1");
        winBubbles(rig, 1s);
        QCOMPARE(rig.texts().filter("A new record!").size(), 1);
        winBubbles(rig, 3s);
        QVERIFY(rig.texts().contains("1.1 s, accuracy 100%") &&
                rig.texts().filter("A new record!").isEmpty());
    }

    static void aKeyIsReboundByKeyboardWithAWarningAndRestored() {
        Rig rig;
        const GameForm& form = rig.start("tetris");
        QVERIFY(rig.choose("Preferences…"));
        QCOMPARE(rig.card(), "pause");
        auto* dialog = rig.window.findChild<QDialog*>();
        dialog->findChild<QTabBar*>()->setCurrentIndex(1);
        const auto rebind = [&](Qt::Key key) {
            auto* button = dialog->findChild<QPushButton*>("drop");
            QTest::keyClick(button, Qt::Key_Space);
            QTest::keyClick(button, key);
        };
        rebind(Qt::Key_F1);
        QCOMPARE(form.keys().label("drop"), "Space");
        rebind(Qt::Key_Z);
        QCOMPARE(rig.texts().filter("Z is no longer the key for “Rotate back”").size(), 1);
        QCOMPARE(form.keys().controlFor(Qt::Key_Z)->id, "drop");
        QCOMPARE(form.keys().keysOf("turnBack"), std::vector<Key>{Qt::Key_Slash});
        rebind(Qt::Key_Comma);
        rig.form().showHelp(HelpPage::Basics);
        QVERIFY(rig.texts().count(",") == 2 && !rig.texts().contains("Space"));
        QVERIFY(rig.press("Restore Keys"));
        QCOMPARE(form.keys().label("turnBack"), "Z");
        QTest::keyClick(dialog, Qt::Key_Escape);
        QVERIFY(!dialog->isVisible());
    }

    static void preferencesFollowTheirOwnChangeOfLanguage() {
        Rig rig;
        QVERIFY(rig.choose("Preferences…"));
        auto* dialog = rig.window.findChild<QDialog*>();
        auto* tabs = dialog->findChild<QTabBar*>();
        dialog->findChild<QComboBox*>(settings::kLanguage.key)->setCurrentText("Русский");
        QTRY_COMPARE(dialog->windowTitle(), "Параметры");
        tabs->setCurrentIndex(1);
        QTRY_VERIFY(rig.texts().contains("Влево"));
        QCOMPARE(rig.profile.get(settings::kLanguage), "ru");
    }

    static void helpComesOnceBeforeTheFirstRound_data() { addGameRows(); }
    static void helpComesOnceBeforeTheFirstRound() {
        QFETCH(QString, game);
        Rig rig;
        rig.profile.set(settings::helpSeen(game), false);
        rig.open(game);
        QCOMPARE(rig.card(), "help");
        rig.key(Qt::Key_Escape);
        rig.window.goHome();
        rig.open(game);
        QVERIFY(rig.card() != "help");
    }

    static void thatHelpNeverCoversAResult() {
        Rig rig;
        rig.profile.set(settings::helpSeen("eat"), false);
        rig.start("eat");
        rig.playOut();
        rig.window.goHome();
        rig.open("eat");
        QCOMPARE(rig.card(), "result");
    }

    static void reducedMotionLeavesOutTheConfetti() {
        Rig rig;
        const auto& round = modelOf<bubbles::Park>(rig.start<bubbles::BubblesForm>("bubbles").game());
        for (; !round.balloons().empty(); rig.play(100ms))
            rig.click(toPoint(round.balloons().back().centre));
        const QImage lively = rig.playfield().grab().toImage();
        rig.profile.set(settings::kReducedMotion, true);
        QVERIFY(rig.playfield().grab().toImage() != lively);
    }

    static void anAbandonedLastingRoundIsRankedLikeALostOne_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("mode");
        for (const auto& [game, mode] :
             {std::pair{"bubbles", "marathon"}, {"adventures", "resit"}, {"eat", "endless"}})
            QTest::newRow(mode) << game << mode;
    }

    static void anAbandonedLastingRoundIsRankedLikeALostOne() {
        QFETCH(QString, game);
        QFETCH(QString, mode);
        Rig rig;
        rig.profile.set(settings::kPlayerName, "Ана");
        const GameForm& form = rig.start(game, mode);
        rig.playLikeAPerson(10s);
        const Status left = form.status();
        QVERIFY(!left.over());
        rig.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(rig.press("Start Game"));
        const std::vector<Record> records = form.info().records(*form.info().mode(mode)).read(rig.household);
        QCOMPARE(records.size(), 1U);
        QCOMPARE(records.front().score, left.score);
    }

    static void theWidestNameFitsTheResultCard() {
        Rig rig;
        rig.profile.set(settings::kPlayerName, QString(24, u'Щ'));
        winBubbles(rig, 0s);
        const QLabel* title = rig.form().cards().top()->findChild<QLabel*>();
        QVERIFY(title->text().contains("ЩЩЩ") && title->minimumSizeHint().width() <= title->width());
    }
};

const bool kDialogsAdded = addSuite<DialogsTest>("dialogs");

} // namespace petka::test

#include "dialogs_test.moc"
