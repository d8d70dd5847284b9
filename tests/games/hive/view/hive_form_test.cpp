#include "games/hive/model/solver.h"
#include "games/hive/view/hive_form.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

namespace petka::test {

class HiveFormTest : public QObject {
    Q_OBJECT

    static const hive::LevelScreen& screen(const Rig& rig) {
        return static_cast<hive::HiveForm&>(rig.form()).level();
    }
    static std::vector<hive::Drop> solution(const Rig& rig) {
        return hive::solve(screen(rig).attempt().board().level()).first;
    }
    static std::vector<hive::Drop> drops(const Rig& rig) { return screen(rig).attempt().board().drops(); }
    static QPointF place(const Rig& rig, hive::Drop drop) {
        return screen(rig).board().geometry().centreOf(drop.cell);
    }

    static void dropByClicks(const Rig& rig, hive::Drop drop) {
        rig.click(hive::BoardPainter::trayPosition(drop.bee));
        rig.click(place(rig, drop));
    }

    /// Collects the widgets that are painted.
    struct PaintSpy : QObject {
        bool eventFilter(QObject* watched, QEvent* event) override {
            if (event->type() == QEvent::Paint)
                painted |= static_cast<QPaintEvent*>(event)->region().translated(
                    static_cast<QWidget*>(watched)->mapToGlobal(QPoint()));
            return false;
        }
        QRegion painted;
    };

private slots:
    static void aWinIsSavedAtOnceAndLeadsOn() {
        Rig rig;
        rig.open("hive");
        QVERIFY(rig.press("The Original Game") && rig.press("PLAY") && rig.press("1"));
        for (const hive::Drop drop : solution(rig))
            dropByClicks(rig, drop);
        QCOMPARE(hiveMark(Stored(rig.savedFolder()).player, 1), 5);
        QTRY_VERIFY(rig.texts().contains("Level 1 passed!"));
        QCOMPARE(screen(rig).puzzle().number, 2);
        rig.window.goHome();
        QCOMPARE(rig.texts().filter("1 / 200").size(), 1);
    }

    static void draggingRightClicksAndUndoUnderACyrillicLayout() {
        Rig rig;
        rig.start("hive");
        const hive::Drop first = solution(rig).front();
        rig.mouse(QEvent::MouseButtonPress, hive::BoardPainter::trayPosition(first.bee), Qt::LeftButton);
        rig.mouse(QEvent::MouseButtonRelease, place(rig, first), Qt::LeftButton);
        QCOMPARE(drops(rig), std::vector{first});
        rig.click(place(rig, first), Qt::RightButton);
        QVERIFY(drops(rig).empty());
        rig.send(QEvent::KeyPress, 0x417, 52, Qt::ControlModifier);
        QCOMPARE(drops(rig), std::vector{first});
    }

    static void escapePutsTheBeeBackAndThenGoesBackAScreen() {
        Rig rig;
        rig.start("hive");
        rig.key(Qt::Key_1);
        for (const char* shown : {"LEVELS", "BACK", "PLAY", "The Honey Trail", "Tetris"}) {
            rig.key(Qt::Key_Escape);
            QVERIFY2(rig.texts().contains(shown), shown);
        }
    }

    static void aHalfSolvedLevelSurvivesARestartAndAHintLeavesItsMark() {
        Rig first;
        hive::unfinished::keep(first.profile, hive::Puzzle::ofCampaign(1),
                               hive::Attempt(hive::Board(hive::campaignLevel(1))),
                               hive::Attempt(hive::Board(hive::campaignLevel(1)), {0, 0}));
        first.start("hive");
        QVERIFY(first.press("Hint ready"));
        Rig second("en", first.savedFolder());
        second.start("hive");
        QCOMPARE(drops(second), std::vector{solution(second).front()});
        dropByClicks(second, solution(second).back());
        QCOMPARE(hiveMark(second.profile, 1), 3);
    }

    static void continueLeadsToTheLevelThatHadAMoveLast() {
        Rig first;
        for (const char* level : {"3", "2"}) {
            first.start("hive", level);
            dropByClicks(first, solution(first).front());
            QTest::qWait(2);
        }
        Rig second("en", first.savedFolder());
        QCOMPARE(second.texts().filter("Continue").size(), 1);
        second.open("hive");
        QVERIFY(second.pressNamed("choice-continue-2"));
        QCOMPARE(drops(second), drops(first));
    }

    static void theTitlesWordsGrowWithTheWindowAndLetItShrinkAgain() {
        Rig rig("mk");
        const GameForm& form = rig.open("hive");
        QVERIFY(rig.pressNamed("choice-original"));
        const auto wordHeightAt = [&](QSize window) {
            rig.resize(window);
            QCoreApplication::processEvents();
            return form.focusWidget()->height();
        };
        const QSize least(800, 580);
        const int small = wordHeightAt(least);
        QVERIFY(wordHeightAt({1920, 1080}) > small * 3 / 2);
        QCOMPARE(wordHeightAt(least), small);
        QCOMPARE(rig.window.size(), least);
    }

    static void anIdleBoardComesToRestAndThenRepaintsOnlyTheClock() {
        Rig rig;
        hive::BoardView& board = rig.start<hive::HiveForm>("hive").level().board();
        board.advance(hive::BoardPainter::kIdleSeconds - 1);
        QVERIFY(!board.isAsleep());
        board.advance(1);
        QVERIFY(board.isAsleep());
        QTRY_VERIFY(rig.texts().contains("Hint in 0:29"));
        PaintSpy spy;
        qApp->installEventFilter(&spy);
        QTRY_VERIFY(rig.texts().contains("Hint in 0:27"));
        QVERIFY(!spy.painted.isEmpty());
        QVERIFY(spy.painted.boundingRect().width() <= 220 && spy.painted.boundingRect().height() < 50);
        rig.key(Qt::Key_P);
        QTRY_VERIFY(!rig.anyTimerRuns());
    }

    static void aHintShowsADeadEndUntilTheNextMove() {
        Rig rig;
        hive::LevelScreen& level = rig.start<hive::HiveForm>("hive", "34").level();
        const QString caption = "A dead end: the crossed cells stay dry";
        for (int second = 0; second < 300 && !rig.texts().contains(caption); ++second) {
            level.passSecond();
            rig.key(Qt::Key_H);
        }
        QVERIFY(rig.texts().contains(caption));
        level.undo();
        QVERIFY(!rig.texts().contains(caption));
    }

    static void theClockRunsOnlyWhileTheWindowIsActive() {
        Rig rig;
        rig.start("hive");
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(!rig.anyTimerRuns());
        rig.window.activateWindow();
        QTRY_VERIFY(rig.texts().contains("Hint in 0:29"));
        rig.window.close();
        QVERIFY(hive::unfinished::attemptAt(rig.profile, hive::Puzzle::ofCampaign(1)).hints().secondsLeft <
                30);
    }

    static void emptyHoneyAndPreviewDifferInGrey() {
        const auto greys = [](void (*draw)(QPainter&, double)) {
            QImage cell(100, 100, QImage::Format_RGB32);
            QPainter painter(&cell);
            painter.translate(50, 50);
            hive::drawEmptyCell(painter, 50);
            draw(painter, 50);
            return std::pair{qGray(cell.pixel(54, 54)), qGray(cell.pixel(80, 56))};
        };
        const auto [emptyMiddle, emptyRim] = greys([](QPainter& /*painter*/, double /*radius*/) {});
        const auto [honeyMiddle, honeyRim] = greys(hive::drawHoney);
        const auto [previewMiddle, previewRim] = greys(hive::drawPreview);
        QVERIFY(emptyMiddle - honeyMiddle > 40 && emptyRim - honeyRim > 40);
        QVERIFY(emptyMiddle - previewMiddle > 40 && previewRim - honeyRim > 40);
    }

    static void theLastLevelCongratulatesAndAResetAsksFirst() {
        Rig rig;
        passHiveLevels(rig.profile, 99);
        rig.start("hive", "100");
        for (const hive::Drop drop : solution(rig))
            dropByClicks(rig, drop);
        QTRY_VERIFY(rig.texts().contains("Congratulations, you passed all levels!"));
        QVERIFY(rig.choose("Reset Progress…") && rig.press("Cancel"));
        QCOMPARE(rig.form().info().marks(rig.profile.values()).passed(), 100);
        QVERIFY(rig.choose("Reset Progress…") && rig.press("Reset"));
        QCOMPARE(rig.form().info().marks(rig.profile.values()).passed(), 0);
    }

    static void theComputersWinIsNotKept() {
        Rig rig;
        rig.start("hive", "1", 1, true);
        QTRY_COMPARE_WITH_TIMEOUT(rig.form().status().outcome, Outcome::Won, 20'000);
        QCOMPARE(hiveMark(rig.profile, 1), kNoMark);
    }

    static void theCommandLineSolvesAFileOrNamesItsFault() {
        const QTemporaryDir folder;
        const auto solve = [&](const QByteArray& text) {
            writeFile(folder.filePath("level.txt"), text);
            return runProgram(PETKA_CLI, {"hive", "solve", folder.filePath("level.txt")});
        };
        QVERIFY(solve("bees: -\\/ -\no o o .\n o o o o\n. o o .")
                    .out.startsWith(R"({"solutions": 3, "complete": true, "drops": [[)"));
        QVERIFY(solve("bees: -\no.o")
                    .out.startsWith(R"({"solutions": 0, "complete": true, "drops": [], "grade": )"));
        const Finished bad = solve("bees: -\no7o");
        QCOMPARE(bad.status, 1);
        QVERIFY(bad.err.contains("level.txt: line 2: '7'"));
        for (const char* windows1251 : {"bees: -\n\xEE \xEE\n", "bees: -\n\xEE\xEE\xEE", "bees: -\noo\xEE"})
            QVERIFY(solve(windows1251).err.contains("line 2: the file is not in UTF-8"));
        QVERIFY(solve(QByteArray(1'000'001, '\n')).err.contains("1 MB"));
        QCOMPARE(runProgram(PETKA_CLI, {"hive", "campaign"}).out,
                 contentOf(PETKA_SOURCE "/resources/levels/hive.txt"));
        QCOMPARE(runProgram(PETKA_CLI, {"hive", "campaign", "--book", "2"}).out,
                 contentOf(PETKA_SOURCE "/resources/levels/hive-2.txt"));
        QCOMPARE(runProgram(PETKA_CLI, {"hive", "campaign", "--book", "3"}).status, 2);
        const Finished special =
            runProgram(PETKA_CLI, {"hive", "generate", "--difficulty", "easy", "--special", "larva,flower"});
        QVERIFY(special.out.startsWith("format: 2\n") && special.out.contains('!') &&
                special.out.contains('*'));
        QCOMPARE(runProgram(PETKA_CLI, {"hive", "generate", "--difficulty", "easy", "--count", "3"})
                     .out.count("bees:"),
                 3);
    }

    static void closingOneCopyKeepsTheMovesMadeInAnother() {
        Rig first;
        first.start("hive");
        QTRY_VERIFY(first.texts().contains("Hint in 0:29"));
        Rig second("en", first.savedFolder());
        second.start("hive");
        dropByClicks(second, solution(second).front());
        second.window.close();
        first.window.close();
        QCOMPARE(hive::unfinished::attemptAt(Stored(first.savedFolder()).player, hive::Puzzle::ofCampaign(1))
                     .board()
                     .drops(),
                 drops(second));
    }

    static void theTitleTurnsToTheNewDayAtMidnight() {
        Rig rig;
        const auto resetClock = qScopeGuard([start = clock::now()] { clock::set(start); });
        hive::daily::pass(rig.profile, clock::today());
        rig.open("hive");
        QCOMPARE(rig.texts().filter("Today's puzzle is solved").size(), 1);
        // The date jumps, as it does for a computer that wakes from sleep.
        clock::set(clock::now().addDays(1));
        for (QTimer* poll : rig.form().findChildren<QTimer*>("midnight"))
            if (poll->isActive())
                poll->start(0);
        QTRY_COMPARE(rig.texts().filter("Today's puzzle is waiting").size(), 1);
    }
};

const bool kHiveFormAdded = addSuite<HiveFormTest>("hive_form");

} // namespace petka::test

#include "hive_form_test.moc"
