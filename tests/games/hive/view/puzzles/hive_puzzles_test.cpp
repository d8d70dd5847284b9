#include "games/hive/model/level_text.h"
#include "games/hive/model/making/generator.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/draft.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "tests/games/hive/view/hive_play.h"
#include "tests/support/file_choice.h"

#include <QMimeData>
#include <QSignalSpy>

namespace petka::test {

/// Fresh and daily puzzles, the editor, and sharing.
class HivePuzzlesTest : public QObject, HivePlay {
    Q_OBJECT

private slots:
    static void aFreshPuzzleFollowsItsSeedSurvivesARestartAndSetsARecord() {
        Rig first;
        first.start("hive", "easy", 7);
        QVERIFY(shows(first, "Easy puzzle"));
        Random random(7);
        QCOMPARE(puzzle(first).level, hive::generate({3}, random));
        drop(first, puzzle(first).solutions.first.front());

        Rig second("en", first.savedFolder());
        second.open("hive");
        QVERIFY(continueWith(second, "Easy puzzle") && shows(second, "Easy puzzle"));
        QCOMPARE(hive(second).level().attempt().board(), hive(first).level().attempt().board());
        solve(second);
        QCOMPARE(findGame("hive")->records(*findGame("hive")->mode("easy")).read(second.household).size(),
                 1U);
        QVERIFY(!hive::unfinished::puzzle(second.profile, hive::Puzzle::Source::Fresh));
        QVERIFY(second.press("Next Puzzle"));
        QTRY_VERIFY_WITH_TIMEOUT(!second.form().status().over(), kPatienceMs);
    }

    static void theDailyPuzzleIsOneForAllAndCountsOnce() {
        Rig rig;
        const QDate today = clock::today();
        for (const int ago : {1, 2, 4})
            hive::daily::pass(rig.profile, today.addDays(-ago));
        QCOMPARE(days::streak(rig.profile, today.addDays(1)), 0);
        rig.open("hive");
        QVERIFY(shows(rig, "Your streak: 2 days."));
        std::vector<hive::Level> levels;
        for (const Seed seed : {1, 2}) {
            rig.start("hive", "daily", seed);
            QVERIFY(shows(rig, "Puzzle of "));
            levels.push_back(puzzle(rig).level);
            solve(rig);
            QVERIFY(rig.press("Main Menu") && shows(rig, "solved. Your streak: 3 days."));
        }
        QCOMPARE(levels[0], levels[1]);
        QCOMPARE(findGame("hive")->records(*findGame("hive")->mode("daily")).read(rig.household).size(), 1U);
    }

    static void theEditorCountsAsYouGoAndKeepsItsDraft() {
        Rig rig;
        rig.open("hive");
        QVERIFY(rig.press("Editor") && shows(rig, "Paint some cells"));
        const hive::CombGeometry& grid = hive(rig).editor().grid().geometry();
        rig.mouse(QEvent::MouseButtonPress, grid.centreOf({4, 3}), Qt::LeftButton);
        rig.mouse(QEvent::MouseMove, grid.centreOf({4, 6}), Qt::LeftButton);
        rig.point(grid.centreOf({8, 8})); // the release was lost
        rig.key(Qt::Key_1);
        QVERIFY(shows(rig, "4 solutions"));
        rig.click(grid.centreOf({5, 4}));
        QVERIFY(shows(rig, "No solution"));
        rig.click(hive::BoardPainter::trayPosition(0));
        rig.key(Qt::Key_4);
        QVERIFY(shows(rig, "Exactly one solution"));
        QCOMPARE(hive::storedDraft(Stored(rig.savedFolder()).player), hive(rig).editor().draft());
        QVERIFY(rig.press("Clear All") && rig.choose("Undo") && rig.press("Try It"));
        solve(rig);
        QVERIFY(rig.press("Back to the Editor") && rig.press("Copy as Text"));
        QCOMPARE(QGuiApplication::clipboard()->text(), "```\nformat: 1\nbees: -\\\no o o o\n . o . .\n```\n");
    }

    static void aBadLevelIsRefusedByNameAndTheBoardStays_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("named");
        QTest::newRow("nothing") << "" << "Здесь нет уровня";
        QTest::newRow("prose") << "<b>hello</b>" << "Здесь нет уровня";
        QTest::newRow("no bees") << "<b>hello</b>\nooo" << "Строка 2: Уровень должен начинаться";
        QTest::newRow("words") << "try bees: -\nooo" << "Строка 1: Перед «bees:» стоят другие слова";
        QTest::newRow("cell") << "bees: -\no%1o" << "Строка 2: «%» — не ячейка";
        QTest::newRow("wide") << "bees: -\nooooooooooooo" << "максимум 12";
        QTest::newRow("newer") << "format: 3" << "формата «3»";
        QTest::newRow("huge") << QString(1'000'001, '\n') << "1 МБ";
        QTest::newRow("unsolvable") << "bees: -\no.o" << "нет решения";
    }
    static void aBadLevelIsRefusedByNameAndTheBoardStays() {
        QFETCH(QString, text);
        QFETCH(QString, named);
        Rig rig("ru");
        rig.start("hive", "1");
        drop(rig, puzzle(rig).solutions.first.front());
        const hive::Board before = hive(rig).level().attempt().board();
        paste(rig, text);
        QVERIFY(shows(rig, named));
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.form().inPlay() && rig.card().isEmpty());
        QCOMPARE(hive(rig).level().attempt().board(), before);
    }

    static void nothingBegunIsReplacedWithoutAQuestion() {
        Rig rig;
        rig.start("hive", "easy");
        QVERIFY(shows(rig, "Easy puzzle"));
        drop(rig, puzzle(rig).solutions.first.front());
        const hive::Board begun = hive(rig).level().attempt().board();
        QVERIFY(rig.press("NEXT") && shows(rig, "Your moves in “Easy puzzle”") && rig.press("Cancel"));
        paste(rig, "bees: -\no.o");
        QVERIFY(rig.press("Editor") && shows(rig, "No solution") && rig.press("BACK"));
        paste(rig, "bees: - -\noo.o");
        QVERIFY(shows(rig, "Shared level"));
        drop(rig, puzzle(rig).solutions.first.front());
        paste(rig, "bees: /\no");
        QVERIFY(shows(rig, "Your moves in “Shared level”") && rig.press("Cancel"));
        QVERIFY(rig.choose("Open in the Editor") && shows(rig, "Replace your draft?") && rig.press("Cancel"));
        QCOMPARE(hive(rig).editor().draft().comb.cells().size(), 2);
        QVERIFY(rig.press("BACK") && continueWith(rig, "Easy puzzle") && shows(rig, "Easy puzzle"));
        QCOMPARE(hive(rig).level().attempt().board(), begun);
    }

    static void aFileGoesOnAfterItsLastWinAndAnIdleClockHidesTheBoard() {
        Rig rig;
        rig.open("hive");
        const QString file = "bees: -\noo\nbees: /\no";
        paste(rig, file);
        QVERIFY(shows(rig, "Level 1 of 2"));
        solve(rig);
        QVERIFY(rig.press("Main Menu"));
        paste(rig, file);
        QVERIFY(shows(rig, "Level 2 of 2"));

        rig.start("hive", "easy");
        QVERIFY(shows(rig, "Easy puzzle"));
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(rig.card(), "pause");
    }

    static void anUnchangedBoardIsNotSavedAgain() {
        Rig rig;
        const hive::Puzzle level = hive::Puzzle::ofCampaign(1);
        hive::Attempt attempt{hive::Board(level.level)};
        rig.savedFolder();
        const QSignalSpy saves(&rig.household, &Profile::changed);
        for (const std::size_t drops : {1U, 1U, 0U, 0U}) {
            const hive::Attempt before = attempt;
            attempt.showSolution(level.solutions.first, drops);
            hive::unfinished::keep(rig.profile, level, before, attempt);
            QCOMPARE(hive::unfinished::attemptAt(Stored(rig.savedFolder()).player, level).board(),
                     attempt.board());
        }
        QCOMPARE(saves.count(), 2);
    }

    static void aPuzzleStillBeingMadeDoesNotCloseTheChoiceOfAnother() {
        Rig rig;
        rig.start("hive", "easy", 7);
        QVERIFY(shows(rig, "Easy puzzle"));
        rig.form().start({rig.form().info().setupOf("easy", 8)});
        QVERIFY(hive(rig).loading().running());
        rig.form().newRound();
        QVERIFY(!hive(rig).loading().running());
        QApplication::sendPostedEvents(); // delivers a puzzle that was made before its worker was stopped
        QCOMPARE(rig.card(), "start");
    }

    static void aLongSearchCanBeCancelled() {
        Rig rig;
        rig.start("hive", "1");
        paste(rig, "bees: -\\/ -\\/ -\\/ -\\/ -\\/ -\\ -/ \\/\n" + QString("oooooooooooo\n").repeated(12));
        QVERIFY(hive(rig).loading().running());
        hive(rig).loading().showProgress(); // before the event loop can deliver a result
        QCOMPARE(rig.card(), "busy");
        rig.key(Qt::Key_Escape);
        QVERIFY(!hive(rig).loading().running());
        QApplication::sendPostedEvents();
        QCOMPARE(rig.card(), "");
        QCOMPARE(puzzle(rig).level, hive::campaignLevel(1));
    }

    static void aSavedLevelOpensFromTheMenuAndFromADrop() {
        Rig rig;
        const QString path = rig.scratch.filePath("моё ниво.txt");
        rig.start("hive", "1");
        QVERIFY(rig.choose("Save As…"));
        chooseFile(rig, path);
        QVERIFY(shows(rig, "Saved") && rig.choose("Open…"));
        chooseFile(rig, path);
        QVERIFY(shows(rig, "Shared level"));
        QCOMPARE(puzzle(rig).level, hive::campaignLevel(1));

        rig.start("tetris");
        QMimeData dropped;
        dropped.setText("bees: -\noo\nbees: -\no.o\nbees: /\no");
        QDragEnterEvent enter({50, 50}, Qt::CopyAction | Qt::MoveAction, &dropped, Qt::LeftButton, {});
        QDropEvent release({50, 50}, Qt::CopyAction | Qt::MoveAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&rig.window, &enter);
        QApplication::sendEvent(&rig.window, &release);
        QVERIFY(shows(rig, "Level 1 of 3") && rig.press("NEXT") && rig.press("Next Level") &&
                shows(rig, "Level 3 of 3"));
        rig.window.openFile(rig.scratch.path());
        QVERIFY(shows(rig, "is not a file that can be read"));
    }

    static void aPuzzleFromTheCommandLineStartsAtOnceAndTheBegunOneWaits() {
        Rig first;
        first.start("hive", "medium", 3);
        QVERIFY(shows(first, "Medium puzzle"));
        drop(first, puzzle(first).solutions.first.front());

        Rig second("en", first.savedFolder());
        second.start("hive", "easy", 7);
        QVERIFY(shows(second, "Easy puzzle"));
        solve(second);
        QVERIFY(second.press("Main Menu") && continueWith(second, "Medium puzzle") &&
                shows(second, "Medium puzzle"));
        QCOMPARE(hive(second).level().attempt().board(), hive(first).level().attempt().board());
    }

    static void continueKeepsTheRestOfASharedFile() {
        Rig first;
        first.open("hive");
        paste(first, "bees: -\noo\nbees: /\no\nbees: -\nooo");
        QVERIFY(shows(first, "Level 1 of 3"));
        solve(first);

        Rig second("en", first.savedFolder());
        second.open("hive");
        QVERIFY(continueWith(second, "Level 2 of 3") && shows(second, "Level 2 of 3"));
        paste(second, "bees: -\no");
        QVERIFY(shows(second, "Your place in that file") && second.press("Cancel"));
        QVERIFY(second.press("NEXT") && shows(second, "Level 3 of 3"));
    }

    static void everyUnicodeSpaceAndDashIsOne() {
        const hive::Level clean = hive::parseLevels("bees: - /\no o").front();
        for (char32_t code = 0; code <= QChar::LastValidCodePoint; ++code) {
            const bool space = QChar::category(code) == QChar::Separator_Space;
            if (!space && QChar::category(code) != QChar::Punctuation_Dash)
                continue;
            const QString text =
                QString("bees: - /\no o").replace(space ? ' ' : '-', QString::fromUcs4(&code, 1));
            QCOMPARE(hive::parseLevels(text.toStdString()).front(), clean);
        }
    }

    static void aPuzzleGivenUpForOneThatIsRefusedKeepsItsMoves() {
        Rig rig;
        rig.open("hive");
        paste(rig, "bees: - -\noo.o");
        QVERIFY(shows(rig, "Shared level"));
        drop(rig, puzzle(rig).solutions.first.front());
        QVERIFY(rig.press("BACK"));
        paste(rig, "bees: -\no.o");
        QVERIFY(rig.press("Give Up") && rig.press("Close") && continueWith(rig, "Shared level"));
        QCOMPARE(hive(rig).level().attempt().board().drops().size(), 1U);
    }
};

const bool kHivePuzzlesAdded = addSuite<HivePuzzlesTest>("hive_puzzles");

} // namespace petka::test

#include "hive_puzzles_test.moc"
