#include "common/storage/settings.h"
#include "common/widgets/question_card.h"
#include "games/hive/view/puzzles/draft.h"
#include "games/hive/view/puzzles/puzzle.h"
#include "tests/support/files.h"
#include "tests/support/rig.h"
#include "tests/support/shelved.h"

#include <QCursor>

namespace petka::test {

/// What keeps a family from losing progress by a slip: questions, Restore, and two copies of Petka.
class RestoreTest : public QObject {
    Q_OBJECT

    static PlayerProfile addPlayer(Profile& profile, const QString& name) {
        PlayerProfile player = players::add(profile, name, players::freeFace(profile));
        Rig::settleIn(player);
        return player;
    }

    static bool says(const Rig& rig, const QString& words) { return rig.texts().join('\n').contains(words); }

private slots:
    static void noButtonOfAQuestionOpensUnderThePointer() {
        Rig rig;
        CardStack& cards = rig.open("hive").cards();
        int moved = 0;
        for (const QSize size : {MainWindow::kSmallest, QSize(1366, 740)}) {
            rig.resize(size);
            for (int y = 0; y < cards.height(); y += 7) {
                const QPoint pointer(cards.width() * (y % 2 == 0 ? 9 : 11) / 20, y);
                QCursor::setPos(cards.mapToGlobal(pointer));
                Card* question =
                    makeQuestionCard(verbatim("Sure?"), verbatim("It goes."), verbatim("Yes"), {});
                question->addPicture([](QPainter& /*painter*/) {}, 240);
                cards.open(question);
                QApplication::sendPostedEvents();
                QVERIFY(qobject_cast<QAbstractButton*>(cards.childAt(pointer)) == nullptr);
                QVERIFY(cards.rect().contains(question->geometry()));
                QCOMPARE(rig.window.focusWidget()->property("text"), "Cancel");
                moved += std::abs(question->geometry().center().y() - cards.rect().center().y()) > 2 ? 1 : 0;
                cards.closeAll();
            }
        }
        QVERIFY(moved > 4);
    }

    static void aRemovedPlayerIsRestoredFromTheMenuWithMarksLevelsAndRound() {
        Rig rig;
        const PlayerProfile boris = addPlayer(rig.household, "Борис");
        passHiveLevels(rig.profile, 12);
        players::rename(rig.profile, "Ана");
        family_shelf::add(rig.profile, hive::shelfStageOf(hive::campaignLevel(1)));
        rig.start("tetris", "solo");
        rig.play(1s);
        QVERIFY(rig.choose("Players…") && !says(rig, "Remove"));
        QVERIFY(rig.press("Change…") && rig.press("Remove…"));
        QVERIFY(says(rig, "Ана\n12\nStages passed") && rig.press("Remove"));
        QVERIFY(rig.window.player() == boris);

        QVERIFY(rig.choose("Restore…") && says(rig, "12 stages passed"));
        QVERIFY(rig.press("Ана") && says(rig, "Before a player was removed") && rig.press("Restore"));
        QCOMPARE(rig.window.player().name(), "Ана");
        QCOMPARE(hiveMark(rig.window.player(), 12), kPassMark);
        QCOMPARE(shelvedLevelsOf(rig.window.player()).size(), 1U);
        QCOMPARE(rig.waitingIn("tetris").size(), 1U);
    }

    static void aRestoreThatCannotCopyTheRoundsSaysSoAndChangesNothing() {
        Rig rig;
        addPlayer(rig.household, "Борис");
        players::rename(rig.profile, "Ана");
        rig.start("tetris", "solo");
        rig.play(1s);
        QVERIFY(rig.choose("Players…") && rig.press("Change…") && rig.press("Remove…") &&
                rig.press("Remove"));
        QVERIFY(rig.choose("Restore…"));
        writeFile(rig.profile.roundsFolder(), "A file is in the folder's way.");
        QVERIFY(rig.press("Ана") && rig.press("Restore") && says(rig, "could not be copied"));
        QVERIFY(!rig.profile.exists());
    }

    static void erasedMarksAreRestoredUnderAnOpenGame() {
        Rig rig;
        passHiveLevels(rig.profile, 12);
        rig.open("hive");
        QVERIFY(rig.choose("Reset Progress…") && rig.press("Reset"));
        QVERIFY(rig.choose("Restore…") && rig.press("Restore Everyone…"));
        QVERIFY(says(rig, "takes the place of the present progress") && rig.press("Restore"));
        rig.open("hive");
        QVERIFY(says(rig, "12 / 100"));
    }

    static void aStartWithoutTheFileOffersToRestore() {
        const QTemporaryDir folder;
        {
            Stored before(folder.path());
            players::rename(before.player, "Ана");
            passHiveLevels(addPlayer(before.household, "Борис"), 2);
        }
        QVERIFY(QFile::remove(folder.filePath("petka.ini")));
        Rig rig("en", folder.path());
        QCOMPARE(players::all(rig.household).size(), 1U);
        QVERIFY(says(rig, "Bring your progress back?") && rig.press("Restore…"));
        QVERIFY(rig.press("Restore Everyone…") && rig.press("Restore"));
        QVERIFY(says(rig, "Who is playing?") && says(rig, "Ана") && rig.press("Борис"));
        QCOMPARE(hiveMark(rig.window.player(), 2), kPassMark);
        QCOMPARE(players::all(rig.household).size(), 2U);
    }

    static void twoCopiesThatEachAddAFirstPlayerKeepBoth() {
        Rig rig;
        Profile elsewhere(rig.savedFolder());
        QCOMPARE(players::admit(elsewhere, "Ана", 3).id(), rig.profile.id());
        QVERIFY(players::admit(rig.household, "Борис", 4) != rig.profile);
        QVERIFY(rig.profile.name() == "Ана" && players::all(rig.household).size() == 2);
    }

    static void twoCopiesCannotAddOneNameOrANinthPlayer() {
        Rig rig;
        players::rename(rig.profile, "Ана");
        Profile elsewhere(rig.savedFolder());
        QVERIFY(rig.choose("Players…") && rig.press("Add a Player…"));
        addPlayer(elsewhere, "player 2");
        QVERIFY(rig.press("Done") && says(rig, "Another player has this name."));
        for (int number = 3; number <= 8; ++number)
            addPlayer(elsewhere, QString::number(number));
        QVERIFY(elsewhere.flush());
        rig.window.findChild<QLineEdit*>()->setText("Вера");
        QVERIFY(rig.press("Done") && says(rig, "There are eight players already"));
        QVERIFY(rig.window.player() == rig.profile);
        QCOMPARE(Profile(rig.savedFolder()).household().players.size(), 8);
        QVERIFY(!players::rename(rig.profile, "8"));
    }

    static void aPlayerRemovedInAnotherCopyIsToldAndLosesNoRound_data() {
        QTest::addColumn<bool>("finishes");
        QTest::newRow("in mid-round") << false;
        QTest::newRow("at the round's end") << true;
    }

    static void aPlayerRemovedInAnotherCopyIsToldAndLosesNoRound() {
        QFETCH(bool, finishes);
        Rig rig;
        players::rename(rig.profile, "Ана");
        addPlayer(rig.household, "Борис");
        rig.start("tetris", "solo");
        rig.play(1s);
        rig.runner()->save();
        {
            Profile elsewhere(rig.savedFolder());
            players::remove(players::all(elsewhere).front());
        }
        rig.play(1s);
        const Status last = rig.form().status();
        if (finishes)
            rig.runner()->abandon();
        else
            rig.household.set(settings::kVolume, 5);
        QVERIFY(rig.household.flush());
        QVERIFY(says(rig, "was removed in another window") && says(rig, "Who is playing?") &&
                !says(rig, "cannot save"));
        QCOMPARE(Profile(rig.savedFolder()).household().players.size(), 1);

        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(rig.choose("Restore…") && rig.press("Ана") && rig.press("Restore"));
        QCOMPARE(progress::roundsPlayed(rig.window.player().values()), finishes ? 1 : 0);
        const std::vector<WaitingRound> waiting = rig.waitingIn("tetris");
        QCOMPARE(waiting.size(), finishes ? 0U : 1U);
        QVERIFY(finishes || waiting.front().status == last);
    }
};

const bool kRestoreAdded = addSuite<RestoreTest>("restore");

} // namespace petka::test

#include "restore_test.moc"
