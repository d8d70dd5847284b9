#include "app/shell/book/tables.h"
#include "common/storage/progress.h"
#include "games/tetris/view/best_sprint.h"
#include "games/tetris/view/key_repeat_settings.h"
#include "games/tetris/view/tetris_form.h"
#include "tests/support/manual_clock.h"
#include "tests/support/rig.h"

#include <QSignalSpy>

namespace petka::test {

class TetrisFormTest : public QObject {
    Q_OBJECT

    static const tetris::Game& playOf(Rig& rig, const QString& mode) {
        return rig.start<tetris::TetrisForm>("tetris", mode).game();
    }
    static const tetris::OriginalBoard& gameOf(Rig& rig, const QString& mode) {
        return modelOf<tetris::Round>(playOf(rig, mode)).board();
    }
    static QPointF offerOn(const Rig& rig, int side, int offer) {
        return static_cast<tetris::TetrisForm&>(rig.form())
            .view()
            .scene()
            .layout.stations[side]
            .offers[offer]
            .center();
    }
    static void throwTheLeftWell(Rig& rig) {
        for (int drop = 0; drop < 1000 && rig.card().isEmpty(); ++drop) {
            rig.key(Qt::Key_E);
            rig.play(100ms);
        }
    }

    ManualClock clock_;

private slots:
    // Between two falls the runner sleeps. Its steps must not count as time for which the key has been held.
    void aKeyAfterASleepMovesOneColumnAndThePieceFallsOn() {
        Rig rig;
        const tetris::OriginalBoard& board = gameOf(rig, "solo");
        rig.profile.set(tetris::kRepeatDelay, tetris::kRepeatDelay.low);
        rig.play(20ms);
        const tetris::Square before = board.piece().corner;
        const int stepsBefore = board.status().steps;
        constexpr std::chrono::milliseconds kSlept = 125ms;
        QVERIFY(kSlept.count() > tetris::kRepeatDelay.low);
        clock_.pass(kSlept);
        rig.hold(Qt::Key_Left);
        QCOMPARE(board.status().steps, stepsBefore + stepsInMs(125) + 1);
        QCOMPARE(board.piece().corner.x, before.x - 1);
        rig.release(Qt::Key_Left);
        for (int frame = 0; frame < 10; ++frame) {
            clock_.pass(100ms);
            QVERIFY(QSignalSpy(rig.runner(), &RoundRunner::framed).wait(60'000));
        }
        QCOMPARE(board.piece().corner, (before + tetris::Square{-1, 2}));
    }

    static void aDuoWaitsBehindACardWithBothPlayersKeys() {
        Rig rig;
        rig.open("tetris");
        QVERIFY(rig.pressNamed("choice-original") && rig.press("Start Game"));
        rig.play(5s);
        QCOMPARE(rig.form().status().steps, 0);
        for (const char* text : {"Player 1", "Top piece", "1", "Player 2", "Rotate back", "Z"})
            QVERIFY2(rig.texts().contains(text), text);
        rig.getReady();
        rig.play(1s);
        QCOMPARE(rig.form().status().steps, kStepsPerSecond);
    }

    static void aFirstPlaceGetsTheMedalAndALowerOneTheCloud() {
        Rig rig;
        const auto emblemAfter = [&rig](std::chrono::seconds goodPlay) {
            rig.start("tetris", "duo");
            rig.playLikeAPerson(goodPlay);
            rig.playOut();
            return rig.form().cards().top()->findChild<QWidget*>("emblem")->grab().toImage();
        };
        const QImage first = emblemAfter(20s);
        QVERIFY(emblemAfter(40s) == first && rig.texts().filter("A new record!").size() == 1);
        QVERIFY(emblemAfter(20s) != first);
    }

    static void eachSideOfAMatchHasItsOwnOutcomeAndName() {
        Rig rig;
        players::rename(rig.profile, "Ana");
        const GameInfo& info = rig.start("tetris", "versus-two").info();
        rig.playLikeAPerson(25s);
        throwTheLeftWell(rig);
        QVERIFY(rig.texts().contains(isolated("Guest") + " wins!"));
        QCOMPARE(rig.profile.get(progress::total("tetris", "rounds")), 1);
        QCOMPARE(rig.profile.get(progress::total("tetris", "wins")), 0);
        QStringList entries;
        for (const Record& record : info.records(*info.mode("versus-two")).read(rig.household))
            entries << shownRecordName(record.name) + (record.won ? " won" : " lost");
        QCOMPARE(entries, (QStringList{"Guest won", "Ana lost"}));
    }

    static void everyModeAndStageAddsToOneSetOfTotals() {
        Rig rig;
        const auto total = [&rig](const char* name) {
            return rig.profile.get(progress::total("tetris", name));
        };
        int games = 0;
        for (const char* mode : {"solo", "versus", "sprint", "stage-1", "stage-5"}) {
            const QList before{total("rows"), total("pieces/T")};
            rig.start("tetris", mode);
            rig.playLikeAPerson(30s);
            rig.runner()->abandon();
            QVERIFY2(total("games") == ++games && total("rows") > before[0] && total("pieces/T") > before[1],
                     mode);
        }
    }

    static void clearingATableClearsItsBest() {
        Rig rig;
        const GameInfo& info = rig.start("tetris", "solo").info();
        rig.playLikeAPerson(30s);
        rig.runner()->abandon();
        const auto best = [&] { return info.statistics(info, rig.profile).front().rows.at(1).value(); };
        QVERIFY(best().endsWith("points"));
        info.records(*info.mode("solo")).clear(rig.household);
        QCOMPARE(best(), "—");
    }

    static void equalResultsShareARank() {
        Rig rig;
        const GameInfo& info = *findGame("tetris");
        for (const char* name : {"Boris", "Vera"})
            players::add(rig.household, name, 0);
        passStages(players::all(rig.household).back(), "tetris", 1);
        for (const int score : {50, 30, 50})
            rig.household.changeHousehold(info.records(info.modes.front()).addition({.score = score}, {}));
        const auto ranksIn = [&](std::size_t table) {
            const std::vector<ScoreRow> rows = tablesOf(info, rig.profile).at(table).rows;
            return QList{rows.at(0).rank, rows.at(1).rank, rows.at(2).rank};
        };
        QCOMPARE(ranksIn(0), (QList<std::size_t>{0, 1, 1}));
        QCOMPARE(ranksIn(1), (QList<std::size_t>{0, 0, 2}));
    }

    static void aWinnersNameInHebrewStaysBeforeTheVerb() {
        Rig rig;
        players::rename(rig.profile, "דנה");
        rig.window.openGame(*findGame("tetris"), Launch{.setup = findGame("tetris")->setupOf("versus-two", 0),
                                                        .players = {"", rig.profile.id()}});
        throwTheLeftWell(rig);
        const QString headline = rig.form().cards().top()->title()->text();
        QCOMPARE(headline, "\u2068דנה\u2069 wins!");
        QVERIFY(!headline.isRightToLeft());
    }

    static void neitherPlayerDisturbsTheOther() {
        Rig rig;
        const tetris::OriginalBoard& board = gameOf(rig, "duo");
        rig.hold(Qt::Key_Left);
        rig.key(Qt::Key_2);
        rig.key(Qt::Key_Up);
        rig.play(50ms);
        QCOMPARE(board.offer().picked, 1);
        rig.click(offerOn(rig, 0, 2));
        rig.play(500ms);
        QCOMPARE(board.offer().picked, 2);
        QCOMPARE(board.piece().quarters, 1);
        QVERIFY(!board.field().moved(board.piece(), {-1, 0}));
        QVERIFY(rig.playfield().hasFocus());
    }

    static void twoAtOneKeyboardEachPlaceAndPickWithTheirOwnHalf() {
        Rig rig;
        const auto& match = modelOf<tetris::Versus>(playOf(rig, "versus-two"));
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_1, Qt::Key_Return, Qt::Key_2, Qt::Key_0}) {
            rig.key(key);
            rig.play(20ms);
        }
        QCOMPARE(match.board(0).well().piece().quarters, 1);
        QCOMPARE((QList{match.board(0).tally().pieces, match.board(1).tally().pieces}), (QList{0, 1}));
        QCOMPARE(match.board(0).offer().picked, 2);
        QCOMPARE(match.board(1).offer().picked, 1);
        rig.click(offerOn(rig, 0, 0));
        rig.play(20ms);
        QCOMPARE(match.board(0).offer().picked, 0);
    }

    static void aMatchThatIsWonByWaitingSetsNoRecord() {
        Rig rig;
        playOf(rig, "versus-two");
        throwTheLeftWell(rig);
        QVERIFY(rig.texts().contains(isolated("Player 2") + " wins!"));
        QCOMPARE(findGame("tetris")->best(rig.profile, *findGame("tetris")->mode("versus-two")), "");
    }

    static void againstTheComputerNobodyPicksForTheirOwnWell() {
        Rig rig;
        const auto& match = modelOf<tetris::Versus>(playOf(rig, "versus"));
        rig.click(offerOn(rig, 0, 0));
        rig.play(20ms);
        QVERIFY(!match.board(0).offer().picked && !match.board(1).offer().picked);
        rig.click(offerOn(rig, 1, 2));
        rig.play(20ms);
        QCOMPARE(match.board(1).offer().picked, 2);
        rig.playOut();
        QVERIFY(rig.texts().contains("Your rival has won") &&
                rig.texts().join(' ').contains("0 You 2 Computer"));
        QVERIFY(rig.texts().contains("Rematch") && !rig.texts().contains("New Game"));
    }

    static void aFinishedSprintIsTheTimeToBeatUntilTheRecordsAreCleared() {
        Rig rig;
        const GameInfo& info = *findGame("tetris");
        rig.start("tetris", "sprint");
        rig.playLikeAPerson(200s);
        rig.playOut();
        QVERIFY(rig.texts().contains("All 40 rows!"));
        QCOMPARE(tetris::bestSplitsOf(info, rig.profile).back(), rig.form().status().steps);
        QCOMPARE(info.best(rig.profile, *info.mode("sprint")),
                 secondsWithTenths(qRound(1000 * secondsIn(rig.form().status().steps)) / 1000.0));
        info.records(*info.mode("sprint")).clear(rig.household);
        QVERIFY(tetris::bestSplitsOf(info, rig.profile).empty());
    }

    static void aPickRecordOfAnEarlierReleaseIsKeptAndMarked() {
        Rig rig;
        const GameInfo& info = *findGame("tetris");
        rig.household.changeHousehold(RecordTable("tetris", "pick", Ranking::Fewest)
                                          .addition({.won = true, .score = 61}, {rig.profile.id()}));
        QCOMPARE(info.best(rig.profile, *info.mode("pick")), "");
        QVERIFY(info.standing(*info.mode("pick"), {.score = 30}).startsWith("30 points"));
        QCOMPARE(tablesOf(info, rig.profile).back().title(), "You pick, under the old rules");
        QCOMPARE(tablesOf(info, rig.profile).back().rows.size(), 1U);
    }

    static void aPuzzleIsPassedByKeysAndALossSaysWhy() {
        Rig rig;
        passStages(rig.profile, "tetris", 3);
        rig.start("tetris", "stage-4");
        for (int piece = 0; piece < 3; ++piece) {
            rig.key(Qt::Key_Space);
            rig.play(50ms);
        }
        rig.playOut();
        QVERIFY(rig.texts().contains("No pieces left!") && rig.press("Again"));
        rig.playLikeAPerson(20s);
        rig.playOut();
        QCOMPARE(findGame("tetris")->marks(rig.profile.values()).mark(3), kTopMark);
    }

    static void aDuelWaitsForThePlayersToSwapAndNamesTheWinner() {
        Rig rig;
        const tetris::OriginalBoard& board = gameOf(rig, "duel");
        rig.playOut();
        QCOMPARE(rig.card(), "swap");
        QVERIFY(rig.press("Ready"));
        rig.play(RoundRunner::kCountdown);
        for (tetris::ComputerHands placer; board.rows() == 0 && rig.card().isEmpty();)
            rig.runner()->step(placer.place(board.well()));
        rig.playOut();
        QVERIFY(rig.texts().contains(isolated("Player 1") + " wins!"));
        QCOMPARE(findGame("tetris")->best(rig.profile, *findGame("tetris")->mode("duel")), "10 points");
        QCOMPARE(rig.profile.get(progress::total("tetris", "wins")), 1);
    }

    static void aDrawIsNotShownAsALoss() {
        Rig rig;
        rig.start("tetris", "duel");
        rig.playOut();
        QVERIFY(rig.press("Ready"));
        rig.play(RoundRunner::kCountdown);
        rig.playOut();
        QVERIFY(rig.texts().contains("A draw!"));
        QCOMPARE(rig.form().cards().top()->property("tone"), "won");
    }

    static void statisticsCountPeoplesGamesOnly() {
        Rig rig;
        const NumberSetting games{"tetris/statistics/games", 0, 0, 100};
        rig.start("tetris", "solo", 1, true);
        rig.play(10s);
        rig.start("tetris", "solo");
        QCOMPARE(rig.profile.get(games), 0);
        rig.playOut();
        QVERIFY(rig.texts().contains("Final score: 0"));
        QCOMPARE(rig.profile.get(games), 1);
        QVERIFY(rig.choose("Statistics"));
        QVERIFY(rig.window.currentForm() == nullptr && rig.texts().contains("1"));
    }

    static void theGridAndTheKeyRepeatFollowTheirSettings() {
        Rig rig;
        const tetris::OriginalBoard& board = gameOf(rig, "solo");
        const QImage lined = rig.playfield().grab().toImage();
        QVERIFY(rig.choose("Grid"));
        QVERIFY(rig.playfield().grab().toImage() != lined);
        rig.profile.set(tetris::kRepeatDelay, 400);
        const int x = board.piece().corner.x;
        rig.hold(Qt::Key_Left);
        rig.play(350ms);
        QCOMPARE(board.piece().corner.x, x - 1);
    }

    static void theKeypadPicksWithOrWithoutNumLock() {
        for (const Qt::Key reported : {Qt::Key_2, Qt::Key_Down}) {
            Rig rig;
            const tetris::OriginalBoard& board = gameOf(rig, "duo");
            rig.send(QEvent::KeyPress, reported, 88, Qt::KeypadModifier);
            rig.play(100ms);
            QCOMPARE(board.offer().picked, 1);
            QCOMPARE(board.piece().corner.y, 0);
        }
    }

    static void aDuelThatWasLeftAtTheSwapAsksForItAgain() {
        const QTemporaryDir folder;
        {
            Rig rig("en", folder.path());
            rig.start("tetris", "duel");
            rig.playOut();
        }
        Rig rig("en", folder.path());
        rig.open("tetris");
        QVERIFY(rig.press("Continue"));
        QCOMPARE(rig.card(), "swap");
    }
};

const bool kTetrisFormAdded = addSuite<TetrisFormTest>("tetris_form");

} // namespace petka::test

#include "tetris_form_test.moc"
