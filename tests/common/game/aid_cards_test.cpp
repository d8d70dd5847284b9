#include "app/shell/catalog.h"
#include "common/storage/player_aids.h"
#include "tests/support/manual_clock.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

#include <QTest>

namespace petka::test {

/// Choosing aids, and what an aided round earns.
class AidCardsTest : public QObject {
    Q_OBJECT

    static void resume(Rig& rig) {
        rig.form().cards().closeAll();
        rig.play(RoundRunner::kCountdown + 100ms);
    }

private slots:
    static void anAidChangedInThePauseActsAtOnceAndTheRoundStaysAided() {
        const ManualClock clock;
        Rig rig;
        rig.start("tetris", "solo").pause();
        QVERIFY(rig.press("Aids") && rig.pressNamed("pace") && rig.pressNamed("pace") &&
                rig.pressNamed("sturdy"));
        QCOMPARE(aidsOf(rig.profile), (Aids{.pacePercent = 80, .sturdy = 1}));
        QVERIFY(!rig.runner()->account().aided[0]);
        resume(rig);
        const int before = rig.form().status().steps;
        rig.play(1s);
        QVERIFY(std::abs(rig.form().status().steps - before - 192) <= 1);

        rig.form().showAids();
        QVERIFY(rig.pressNamed("no-aids"));
        resume(rig);
        QVERIFY(rig.runner()->round().aids() == SeatAids{} && rig.runner()->account().aided[0]);
    }

    static void twoPlayersHaveTheirOwnAidsAndBothNamesAreInTheRecord() {
        Rig rig;
        players::rename(rig.profile, "Ana");
        const PlayerProfile boris = players::add(rig.household, "Boris", 2);
        const GameInfo& game = *findGame("tetris");
        rig.window.openGame(
            game, Launch{.setup = game.setupOf("versus-two", 1), .players = {rig.profile.id(), boris.id()}});
        rig.form().showAids();
        QVERIFY(rig.press("Boris") && rig.pressNamed("steady-hand"));
        resume(rig);
        QCOMPARE(rig.runner()->round().aids(), (SeatAids{Aids{}, Aids{.steadyHand = true}}));
        rig.playLikeAPerson(40s);
        rig.runner()->abandon();
        const RecordTable table = game.records(*game.mode("versus-two"));
        const Record ofAna = table.read(rig.profile).at(0);
        QVERIFY(ofAna.opponent == "Boris" && !ofAna.aided);
        QVERIFY(table.read(boris).at(0).opponent == "Ana" && table.read(boris).at(0).aided);
        players::rename(boris, "Bojan, Jr");
        QCOMPARE(table.read(Profile(rig.savedFolder())).at(0).opponent, "Bojan, Jr");
    }

    static void anAidedRecordIsAPersonalBestButStandsBelowTheUnaided() {
        Rig rig;
        const RecordTable table("eat", "endless", Ranking::Points);
        rig.household.changeHousehold(table.addition({.score = 5}, {rig.profile.id()}));
        const Record aided{.score = 90, .aided = true};
        const Placing placing = table.placing(rig.profile, aided);
        QVERIFY(placing.ownBest && !placing.newBest && placing.index == 1);
        rig.household.changeHousehold(table.addition(aided, {rig.profile.id()}));
        QCOMPARE(table.read(rig.profile).front(), aided);
        QCOMPARE(table.read(Profile(rig.savedFolder())).back(), aided);
        for (int more = 1; more <= 10; ++more)
            rig.household.changeHousehold(
                table.addition({.score = 90 + more, .aided = true}, {rig.profile.id()}));
        QVERIFY(players::rename(rig.profile, "Ana"));
        QCOMPARE(table.read(rig.household).front().name, "Ana");
    }

    static void theTitleSwitchesPlayerInPlaceAndContinueMovesNoTile() {
        Rig rig;
        players::rename(rig.profile, "Ana");
        Rig::settleIn(players::add(rig.household, "Boris", 2));
        const auto places = [&rig] {
            QList<QRect> all;
            for (const char* tile : {"choice-campaign", "choice-solo", "choice-duel", "choice-original"})
                all << rig.form().findChild<QWidget*>(tile)->geometry();
            return all;
        };
        rig.start("tetris", "solo");
        rig.play(1s);
        rig.form().showTitle();
        QVERIFY(rig.texts().contains("Continue"));
        const QList<QRect> withContinue = places();
        QVERIFY(rig.pressNamed("title-player") && rig.press("Boris"));
        QVERIFY(rig.window.player().name() == "Boris" && rig.form().info().id == "tetris");
        QVERIFY(!rig.texts().contains("Continue"));
        QCOMPARE(places(), withContinue);
    }
};

const bool kAidCardsAdded = addSuite<AidCardsTest>("aid_cards");

} // namespace petka::test

#include "aid_cards_test.moc"
