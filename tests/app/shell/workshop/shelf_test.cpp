#include "common/storage/cup/own_events.h"
#include "common/storage/cup/saved_cup.h"
#include "common/storage/progress.h"
#include "games/hive/view/puzzles/draft.h"
#include "games/hive/view/puzzles/puzzle.h"
#include "tests/app/shell/cup/cup_rig.h"
#include "tests/app/shell/workshop/workshop_rig.h"
#include "tests/support/file_choice.h"
#include "tests/support/files.h"
#include "tests/support/waiting_cup.h"

namespace petka::test {

/// The family's shelf: records, news, deleting, packs and sharing.
class ShelfTest : public QObject {
    Q_OBJECT

    static std::vector<family_shelf::Entry> shelved(WorkshopRig& rig) {
        return family_shelf::all(rig.household, {"hive", "bubbles", "adventures", "tetris", "eat"});
    }

private slots:
    static void aRelativeFindsAStageAtHomeAndItsMakerHearsOfThePass_data() { addStageGameRows(); }
    static void aRelativeFindsAStageAtHomeAndItsMakerHearsOfThePass() {
        QFETCH(QString, game);
        WorkshopRig rig;
        QVERIFY(!rig.shelveNew(game).isEmpty());
        rig.window.goHome();
        QVERIFY(rig.shown("news") == nullptr);

        rig.window.switchTo(rig.bojan);
        QVERIFY(rig.says("Ana has a new stage for you!") && rig.pressNamed("new-stage") && rig.press("Play"));
        QVERIFY(rig.form().launch().rival != nullptr);
        rig.getReady();
        rig.playFor(600s);
        rig.window.goHome();
        QVERIFY(rig.shown("news") == nullptr);
        QCOMPARE(shelved(rig).front().records().read(rig.household).size(), 2U);
        QCOMPARE(progress::stagesPassed(rig.bojan.values()), 0);

        rig.window.switchTo(rig.ana);
        QVERIFY(rig.says("Bojan is ahead of you on your own stage!") ||
                rig.says("Your stage has been passed by: Bojan"));
        QVERIFY(rig.pressNamed("dismiss") && rig.shown("news") == nullptr);
    }

    static void aRaceThatIsContinuedLeadsBackToTheShelf() {
        WorkshopRig rig;
        QVERIFY(!rig.shelveNew("tetris").isEmpty() && rig.press("Play"));
        rig.getReady();
        rig.play(1s);
        rig.form().showTitle();
        rig.form().continuePlay();
        QCOMPARE(rig.card(), "pause");
        QCOMPARE(rig.form().wayBack().caption(), "The Shelf");
        rig.form().wayBack().go();
        QVERIFY(rig.window.workshopPage() != nullptr && rig.says("Edit a Copy"));
    }

    static void aPlayerWhoJoinsLaterHearsOfTheLatestStages() {
        WorkshopRig rig;
        family_shelf::add(rig.ana, starterOf("eat"));
        QCOMPARE(family_shelf::newsFor(players::add(rig.household, "Vera", 5)).size(), 1U);
    }

    static void aNewNameKeepsTheRecordsAndAnEditStartsANewTable() {
        WorkshopRig rig;
        const QString id = rig.shelveNew("adventures");
        QVERIFY(rig.press("Another Name"));
        QTest::keyClicks(QApplication::focusWidget(), "<b>../%1");
        QVERIFY(rig.press("Done") && rig.says("<b>../%1"));
        QCOMPARE(shelved(rig).front().id, id);
        QCOMPARE(shelved(rig).front().records().read(rig.ana).size(), 1U);
        QVERIFY(rig.press("Edit a Copy") && rig.pressNamed("brush-X"));
        rig.drag({1, 2}, {1, 2});
        QVERIFY(rig.pressNamed("to-shelf"));
        QCOMPARE(rig.topCard(), "pass-first");
    }

    static void onlyItsOwnerDeletesAStageAndCanBringItBack() {
        WorkshopRig rig;
        const QString id = rig.shelveNew("tetris");
        QVERIFY(rig.press("Delete") && rig.press("Delete") && shelved(rig).empty());
        QVERIFY(rig.pressNamed("undelete"));
        QCOMPARE(shelved(rig).at(0).records().read(rig.household).size(), 1U);
        rig.window.switchTo(rig.bojan);
        rig.window.openWorkshop(id);
        QVERIFY(rig.says("Edit a Copy") && !rig.texts().contains("Delete"));
    }

    static void aPackIsSentKeptAndPlayedInARow() {
        WorkshopRig sender;
        sender.paste(outsidersStage("tetris", "First") + outsidersStage("adventures", "Second"));
        QVERIFY(sender.press("Put on the Shelf") && sender.pressNamed("pack"));
        for (const char* game : {"adventures", "tetris"})
            QVERIFY(sender.pressNamed("stage-" + family_shelf::idOf(starterOf(game))));
        QVERIFY(sender.pressNamed("save-pack"));
        chooseFile(sender, sender.scratch.filePath("pack.txt"));
        QTRY_COMPARE(sender.topCard(), "told");
        QVERIFY(sender.press("Close") && sender.pressNamed("copy-pack"));
        const std::string message = QApplication::clipboard()->text().toStdString();
        QCOMPARE(message, fenced(contentOf(sender.scratch.filePath("pack.txt")).toStdString()));

        WorkshopRig rig;
        rig.paste("Try these:\n" + message + "Good luck!");
        QVERIFY(rig.says("Vera") && rig.press("Play"));
        QCOMPARE(rig.form().mode().title(), "Second");
        rig.getReady();
        rig.playFor(600s);
        QVERIFY(rig.press("Stage 2 of 2"));
        QCOMPARE(rig.form().mode().title(), "First");
    }

    static void aStageOfTheFamilysOwnIsNotShelvedByPasting() {
        WorkshopRig rig;
        rig.paste(QString::fromStdString(outsidersStage("eat")).replace("Vera", "Bojan").toStdString());
        QCOMPARE(rig.topCard(), "stage");
        QVERIFY(!rig.says("Put on the Shelf"));
    }

    static void aCopyOfAnOutsidersStageLeavesItsNameAndAuthor() {
        WorkshopRig rig;
        rig.paste(outsidersStage("eat"));
        QVERIFY(rig.press("Put on the Shelf") &&
                rig.pressNamed("stage-" + family_shelf::idOf(starterOf("eat"))));
        QVERIFY(rig.press("Edit a Copy") && rig.pressNamed("to-shelf"));
        QCOMPARE(shelved(rig).at(0).stage().author, "Vera");
        QCOMPARE(shelved(rig).at(0).stage().name.at(""), "From afar");
    }

    static void aTypedLevelOfTheHiveGetsItsRecords() {
        WorkshopRig rig;
        rig.paste("game: hive\nname: Three\nauthor: Vera\n---\ntask: level\nbees: -\n..ooo\n");
        QVERIFY(rig.press("Put on the Shelf") && rig.pressNamed("stage-" + shelved(rig).at(0).id) &&
                rig.press("Play"));
        QTRY_VERIFY(rig.form().inPlay() && rig.says("Three"));
        rig.playOut();
        QCOMPARE(shelved(rig).at(0).records().read(rig.ana).size(), 1U);
    }

    static void aLevelThatHasBeenStudiedSetsNoTime() {
        WorkshopRig rig;
        family_shelf::add(rig.bojan, hive::shelfStageOf(hive::campaignLevel(1)));
        rig.window.openWorkshop(shelved(rig).at(0).id);
        QVERIFY(rig.press("Edit a Copy"));
        rig.window.openWorkshop(shelved(rig).at(0).id);
        QVERIFY(rig.press("Play"));
        QTRY_VERIFY(rig.form().inPlay());
        rig.playOut();
        QVERIFY(rig.says("your time sets no record") &&
                shelved(rig).at(0).records().read(rig.household).empty());
    }

    static void aFaultyTextIsRefusedWithItsCause() {
        WorkshopRig rig;
        for (const auto& [text, cause] :
             {std::pair<std::string, QString>{"Hello", "There is no stage here"},
              {outsidersStage("tetris") + "xx?.......\n", "means nothing in this game"},
              {outsidersStage("eat") + std::string(kLargestPackBytes, '\n'), "at most 1 MB"}}) {
            rig.paste(text);
            QVERIFY2(rig.says(cause), qPrintable(rig.texts().join('\n')));
        }
        QVERIFY(shelved(rig).empty());
    }

    static void aDamagedEntryCanStillBeDeleted() {
        WorkshopRig rig;
        family_shelf::putBack({rig.ana, "eat", "0123456789abcdef", {}, "2027", "ж"});
        rig.window.openWorkshop("0123456789abcdef");
        QVERIFY(rig.press("Play") && rig.topCard() == "problem" && rig.press("Close"));
        QVERIFY(rig.press("Delete") && rig.press("Delete") && shelved(rig).empty());
    }

    static void aFullShelfRefusesAStageAndKeepsTheRest() {
        WorkshopRig rig;
        family_shelf::putBack(
            {rig.ana, "eat", "0123456789abcdef", {}, "2027", QString(family_shelf::kMostCharacters, '#')});
        QVERIFY(!family_shelf::add(rig.ana, starterOf("eat")) &&
                family_shelf::add(rig.bojan, starterOf("eat")));
        QCOMPARE(shelved(rig).size(), 2U);
    }

    static void aShortStageBecomesAnEventOfTheCup() {
        WorkshopRig rig;
        rig.make("adventures");
        QVERIFY(rig.pressNamed("twists") && rig.pressNamed("measure=quickest") && rig.press("Done"));
        rig.passInEditor();
        QVERIFY(rig.pressNamed("shelve"));
        const CupEvents events =
            eventsWith(ownEventsOn(rig.household, [](const Stage& /*stage*/) { return QString("Run"); }));
        QCOMPARE(events->size(), builtInEvents().size() + 1);
        QCOMPARE(events->back().par, shelved(rig).front().records().read(rig.household).front().score);

        // A saved cup holds the event itself, so it can be continued after the stage has been deleted.
        cup::Cup cup(*events, {}, {cups::entrantOf(rig.ana), cups::entrantOf(rig.bojan)}, 1);
        while (!cup.heat().over())
            cup.record(std::array{1});
        cup.begin(events->back());
        writeFile(rig.household.folder().filePath("cup.json"), savedCupText({"sample", cup, {}, events}));
        family_shelf::remove(shelved(rig).front());
        CupRig evening("en", rig.savedFolder());
        evening.continueToPlay();
        QCOMPARE(evening.form().launch().setup.stage->key, events->back().key);
    }
};

const bool kShelfAdded = addSuite<ShelfTest>("shelf");

} // namespace petka::test

#include "shelf_test.moc"
