#include "games/hive/model/level_text.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/draft.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "tests/games/hive/view/hive_play.h"
#include "tests/support/shelved.h"

#include <QCalendarWidget>

namespace petka::test {

/// Levels 101 to 200, hints and notes, the calendar, and the editor's aids.
class HiveSecondBookTest : public QObject, HivePlay {
    Q_OBJECT

    static QPointF middleOf(const Rig& rig, hive::Cell cell) {
        return hive(rig).level().board().geometry().centreOf(cell);
    }
    static const hive::Attempt& attempt(const Rig& rig) { return hive(rig).level().attempt(); }
    static const hive::Level& draft(const Rig& rig) { return hive(rig).editor().draft(); }
    static void paint(const Rig& rig, hive::Cell cell) {
        rig.click(hive(rig).editor().grid().geometry().centreOf(cell));
    }

    static void playShared(Rig& rig, const QString& text) {
        rig.open("hive");
        paste(rig, text);
        QVERIFY(shows(rig, "Shared level"));
    }

    static void edit(Rig& rig, const QString& text) {
        rig.open("hive");
        QVERIFY(rig.press("Editor"));
        paste(rig, text);
    }

private slots:
    static void theSecondBookOpensWithLevelTwentyAndHasItsOwnEnding() {
        Rig rig;
        passHiveLevels(rig.profile, 19);
        const GameInfo& game = rig.open("hive").info();
        QVERIFY(!game.modeIds(rig.profile.values()).contains("101"));
        QVERIFY(rig.pressNamed("choice-second-book") && shows(rig, "Opens once level 20 is passed"));
        passHiveLevels(rig.profile, 20);
        QCOMPARE(game.modeIds(rig.profile.values()).mid(24),
                 (QStringList{"21", "22", "23", "101", "102", "103"}));
        rig.form().showTitle();
        QVERIFY(rig.pressNamed("choice-second-book") && rig.press("Play") &&
                shows(rig, "No bee lands on a capped cell"));
        solve(rig);
        QVERIFY(rig.press("Next") && shows(rig, "Level 102"));
        QCOMPARE(hiveMark(rig.profile, 101), 5);
        QVERIFY(!game.marks(rig.profile.values()).isOpen(23));
        QVERIFY(game.best(rig.profile, game.rankedModes().front()).isEmpty());

        passHiveLevels(rig.profile, 199);
        rig.start("hive", "200");
        solve(rig);
        QVERIFY(rig.press("Next") && shows(rig, "You have seen the bees through the whole year!"));
    }

    static void aRefusedDropAndAWetLarvaSayWhy() {
        Rig rig;
        playShared(rig, "bees: - / -\nooo!.o");
        drop(rig, {0, {0, 0}});
        QVERIFY(attempt(rig).board().drops().empty() &&
                shows(rig, "From there the honey would reach a larva."));
        rig.click(middleOf(rig, {0, 3}));
        QVERIFY(shows(rig, "No bee lands on a special cell."));
        drop(rig, {1, {0, 2}});
        drop(rig, {0, {0, 0}});
        rig.click(middleOf(rig, {0, 2}), Qt::RightButton);
        drop(rig, {2, {0, 5}});
        QVERIFY(shows(rig, "Honey has reached a larva.") && !rig.form().status().over());
    }

    static void aHintSendsBackWrongBeesAndGivesItsReasonUntilTheNextMove() {
        Rig rig;
        playShared(rig, "bees: - / /\nox.o.o");
        drop(rig, {1, {0, 0}});
        hive(rig).level().change([](hive::Attempt& waiting) {
            while (waiting.waitingForHint())
                waiting.passSecond();
        });
        rig.key(Qt::Key_H);
        const QString reason =
            "1 bee went back to the tray. Only this bee, from here, reaches the ringed cell.";
        QVERIFY(rig.texts().contains(reason) && rig.texts().contains("Hint in 0:30"));
        drop(rig, {1, {0, 3}});
        QVERIFY(!rig.texts().contains(reason));
    }

    static void pointingAtABeeDimsOnlyTheOthersHoney() {
        Rig rig;
        playShared(rig, "bees: - - -\noo.oo.o");
        drop(rig, {0, {0, 0}});
        drop(rig, {1, {0, 3}});
        rig.playfield().setReducedMotion(true);
        const auto shadeOf = [&](hive::Cell cell) {
            const QRect spot = rig.playfield().viewport().toWidget(QRectF(middleOf(rig, cell), QSizeF(1, 1)));
            return qGray(rig.playfield().grab().toImage().pixel(spot.center()));
        };
        const int plain = shadeOf({0, 1});
        rig.point(middleOf(rig, {0, 0}));
        QCOMPARE(shadeOf({0, 1}), plain);
        QVERIFY(shadeOf({0, 4}) > plain + 20);
    }

    static void pencilMarksSurviveARestartOfPetkaAndCanBeErased() {
        Rig first;
        first.start("hive", "1");
        const hive::Cell cell = puzzle(first).level.comb.cells().first();
        first.click(middleOf(first, cell), Qt::RightButton);
        QVERIFY(attempt(first).marks().crosses.has(cell));
        first.key(Qt::Key_M);
        Rig second("en", first.savedFolder());
        second.start("hive", "1");
        QVERIFY(attempt(second).marks().rings.has(cell) && attempt(second).marks().crosses.empty());
        QVERIFY(second.choose("Erase Pencil Marks"));
        QVERIFY(!hive::unfinished::levelNumber(Stored(second.savedFolder()).player));
    }

    static void aPastDayIsPlayedFromTheCalendarButCountsForNoStreakOrRecord() {
        Rig rig;
        const QDate today = clock::today();
        const QDate yesterday = today.addDays(-1);
        hive::daily::pass(rig.profile, today.addDays(-2));
        const auto playYesterday = [&] {
            QVERIFY(rig.pressNamed("choice-daily"));
            rig.key(Qt::Key_Right);
            QCOMPARE(rig.form().findChildren<QCalendarWidget*>().last()->selectedDate(), today);
            rig.key(Qt::Key_Left);
            rig.key(Qt::Key_Return);
            QVERIFY(shows(rig, "Puzzle of " + yesterday.toString("dd.MM.yyyy")));
        };
        rig.open("hive");
        playYesterday();
        drop(rig, puzzle(rig).solutions.first.front());
        rig.start("hive", "daily");
        QVERIFY(shows(rig, "Puzzle of " + today.toString("dd.MM.yyyy")) && rig.press("BACK"));
        playYesterday();
        QCOMPARE(attempt(rig).board().drops().size(), 1U);
        solve(rig);
        QVERIFY(hive::daily::solvedLate(rig.profile, yesterday));
        QCOMPARE(days::streak(rig.profile, today), 0);
        QVERIFY(rig.form().info().best(rig.profile, *rig.form().info().mode("daily")).isEmpty());
        QVERIFY(rig.press("Calendar"));
        QCOMPARE(rig.card(), "calendar");
    }

    static void aFreshPuzzleHasSpecialCellsOnRequestAndSoHasTheNext() {
        Rig rig;
        rig.open("hive");
        QVERIFY(rig.pressNamed("choice-fresh") && rig.press("With special cells") &&
                rig.press("Start Game") && shows(rig, "Easy puzzle"));
        const hive::Level first = puzzle(rig).level;
        QVERIFY(!first.comb.specials().empty() && rig.press("NEXT"));
        QTRY_VERIFY_WITH_TIMEOUT(puzzle(rig).level != first, kPatienceMs);
        QVERIFY(!puzzle(rig).level.comb.specials().empty());
        rig.start("hive", "medium", 1);
        QVERIFY(shows(rig, "Medium puzzle") && puzzle(rig).level.comb.specials().empty());
    }

    static void theEditorPaintsSpecialCellsInAMirrorAndSharesThemAsFormatTwo() {
        Rig rig;
        rig.open("hive");
        QVERIFY(rig.press("Editor"));
        rig.key(Qt::Key_M);
        paint(rig, {4, 5});
        for (const int column : {4, 3, 2, 1}) {
            rig.key(Qt::Key_E);
            paint(rig, {4, column});
            if (column == 3)
                paint(rig, {4, column});
        }
        rig.key(Qt::Key_1);
        QVERIFY(rig.press("Copy as Text"));
        QCOMPARE(QGuiApplication::clipboard()->text(), "```\nformat: 2\nbees: -\n* ! 2 x o o x 3 ! *\n```\n");
        QCOMPARE(hive::storedDraft(Stored(rig.savedFolder()).player), draft(rig));
    }

    static void theAidsSuggestBeesAndMakeALevelUniqueAndBothCanBeUndone() {
        Rig rig;
        edit(rig, "bees: -\n.ooo\noooo\n.ooo");
        const hive::Level drawn = draft(rig);
        QVERIFY(shows(rig, "No solution") && rig.press("Suggest Bees") &&
                shows(rig, "These bees can fill the comb."));
        QVERIFY(hive::solve(draft(rig)).count() > 0 && rig.press("Undo"));
        QCOMPARE(draft(rig), drawn);
        rig.key(Qt::Key_7);
        rig.key(Qt::Key_7);
        QVERIFY(rig.press("Leave One Solution") && shows(rig, "one solution is left") &&
                shows(rig, "Exactly one solution"));
        QVERIFY(rig.press("Undo"));
        QCOMPARE(draft(rig).comb, drawn.comb);
    }

    static void aLongAidCanBeCancelledAndLeavesTheDraft() {
        Rig rig;
        edit(rig, "bees: -\n" + QString("oooooooooooo\n").repeated(12));
        const hive::Level drawn = draft(rig);
        QVERIFY(rig.press("Suggest Bees"));
        QTRY_COMPARE(rig.card(), "busy");
        QVERIFY(rig.press("Cancel"));
        QTRY_VERIFY(!rig.anyTimerRuns());
        QCOMPARE(draft(rig), drawn);
    }

    static void aSolvedDraftGoesOnTheShelfToBePlayedEditedAndDeleted() {
        Rig first;
        edit(first, "bees: -\noxo");
        const hive::Level kept = draft(first);
        QVERIFY(first.press("Try It"));
        solve(first);
        QVERIFY(first.press("Put on the Shelf"));
        QVERIFY(shows(first, "Best results"));

        Rig second("en", first.savedFolder());
        QCOMPARE(shelvedLevelsOf(second.profile).size(), 1U);
        const QString button = "stage-" + family_shelf::idOf(hive::shelfStageOf(kept));
        second.open("hive");
        QVERIFY(second.press("Editor") && second.press("Clear All") && second.press("Workshop"));
        QVERIFY(second.pressNamed(button) && second.press("Play"));
        QTRY_VERIFY(second.form().inPlay());
        solve(second);
        QVERIFY(second.press("The Shelf") && second.press("Edit a Copy"));
        QCOMPARE(hive::shelfStageOf(draft(second)).text, hive::shelfStageOf(kept).text);
        QVERIFY(second.press("Workshop") && second.pressNamed(button) && second.press("Delete") &&
                second.press("Cancel"));
        QCOMPARE(shelvedLevelsOf(second.profile).size(), 1U);
        QVERIFY(second.press("Delete") && shows(second, "Delete this stage?") && second.press("Delete"));
        QVERIFY(shelvedLevelsOf(Stored(second.savedFolder()).player).empty());
    }
};

const bool kHiveSecondBookAdded = addSuite<HiveSecondBookTest>("hive_second_book");

} // namespace petka::test

#include "hive_second_book_test.moc"
