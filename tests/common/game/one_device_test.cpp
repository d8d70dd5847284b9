#include "app/shell/catalog.h"
#include "common/storage/player_aids.h"
#include "common/storage/progress.h"
#include "common/storage/settings.h"
#include "games/adventures/view/adventures_form.h"
#include "games/bubbles/view/bubbles_form.h"
#include "games/eat/view/eat_form.h"
#include "games/hive/view/hive_form.h"
#include "games/tetris/model/search.h"
#include "games/tetris/view/art.h"
#include "games/tetris/view/tetris_form.h"
#include "tests/support/manual_clock.h"
#include "tests/support/one_device.h"
#include "tests/support/suite.h"

#include <QTest>

namespace petka::test {

/// A new player gets from the home page to a mark in every game, with one device and nothing else.
class OneDeviceTest : public QObject {
    Q_OBJECT

    using Kind = OneDevice::Kind;

    /// Returns the ids of the direction controls that point along `way`, ignoring parts under `least`.
    static QStringList directionsOf(QPointF way, double least,
                                    const QStringList& ids = {"left", "right", "up", "down"}) {
        QStringList held;
        if (std::abs(way.x()) > least)
            held << ids[way.x() < 0 ? 0 : 1];
        if (std::abs(way.y()) > least)
            held << ids[way.y() < 0 ? 2 : 3];
        return held;
    }

    /// Calls `act` once a frame until the stage has ended. It gets what the computer player would do now.
    template <typename Form>
    static void playStage(OneDevice& person, const std::function<void(Form&, const SeatInput& advice)>& act) {
        auto& form = static_cast<Form&>(person.rig().form());
        typename std::remove_cvref_t<decltype(form.game())>::ComputerPlayer adviser(1);
        SeatInput advice;
        const QObject whilePlaying;
        connect(&form.runner(), &RoundRunner::stepped, &whilePlaying,
                [&] { advice = adviser.decide(form.game())[Seat::First]; });
        for (; form.inPlay() && form.cards().empty() && form.status().steps < stepsInSeconds(600);
             person.passFrame())
            if (form.runner().phase() == RoundRunner::Phase::Running)
                act(form, advice);
        person.hold({});
        person.setButton(Qt::LeftButton, false);
        for (int frame = 0; frame < 100 && form.cards().empty(); ++frame)
            person.passFrame();
    }

    static void playAdventures(OneDevice& person) {
        using namespace adventures;
        playStage<AdventuresForm>(person, [&](AdventuresForm& form, const SeatInput& advice) {
            const QPointF way = toPoint(advice.direction());
            if (person.kind() != Kind::Mouse) {
                person.hold(directionsOf(way, 0.1) + (advice.drag ? QStringList{"fire"} : QStringList()));
                return;
            }
            const auto& stage = form.game().as<StageRound>();
            person.pointAt(toPoint(stage.fight().leader().centre - stage.view().corner()) + 100 * way);
            person.setButton(Qt::LeftButton, advice.drag.has_value());
        });
    }

    static void playBubbles(OneDevice& person) {
        using namespace bubbles;
        playStage<BubblesForm>(person, [&](BubblesForm& form, const SeatInput& /*advice*/) {
            const auto& stage = form.game().as<StageRound>();
            const Vec sight = form.crosshair().position();
            const Vec target = std::ranges::min(stage.air().balloons, {}, [&](const TourBalloon& balloon) {
                                   return distance(balloon.centre, sight);
                               }).centre;
            const QPointF way = toPoint(target - sight);
            if (person.kind() == Kind::Mouse)
                person.pointAt(toPoint(target));
            else if (person.kind() == Kind::Pad)
                person.pushRightStick(toPoint(withLength(
                    target - sight, std::min<Fixed>(1, distance(target, sight) / 120 + Fixed::ratio(2, 5)))));
            else
                person.hold(directionsOf(way, 6, {"aimLeft", "aimRight", "aimUp", "aimDown"}));
            if (within(target, sight, 16) && stage.court().traveller().quiver.repeats())
                person.kind() == Kind::Mouse ? person.click() : person.tap("shoot");
        });
        if (person.kind() == Kind::Pad)
            person.pushRightStick({});
    }

    static void playEat(OneDevice& person) {
        using namespace eat;
        playStage<EatForm>(person, [&](EatForm& form, const SeatInput& advice) {
            const auto& stage = form.game().as<StageRound>();
            if (advice.path.empty())
                return;
            if (person.kind() == Kind::Mouse)
                person.pointAt(toPoint(advice.path.back()));
            else
                person.hold(directionsOf(
                    toPoint(withLength(advice.path.back() - stage.view().toScreen(stage.ball().centre), 1)),
                    0.38));
        });
    }

    static void playTetris(OneDevice& person) {
        using namespace tetris;
        playStage<TetrisForm>(person, [&](TetrisForm& form, const SeatInput& /*advice*/) {
            const Well& well = form.game().as<StageRound>().board().well();
            const Landing best = bestLanding(well.field(), well.piece()).value_or(Landing{});
            if (person.kind() != Kind::Mouse) {
                person.tap(std::ranges::find(form.keys().controls(), best.firstKey, &Control::button)->id);
                return;
            }
            const auto [left, right] = std::ranges::minmax(best.piece.squares(), {}, &Square::x);
            person.pointAt(form.view().scene().layout.stations[0].well.topLeft() +
                           QPointF((left.x + right.x + 1) * kCell / 2, 5 * kCell));
            if (well.pieceSteps() > stepsInMs(300))
                person.click(best.piece.quarters == well.piece().quarters ? Qt::LeftButton : Qt::RightButton);
        });
    }

    static void playHive(OneDevice& person) {
        const auto& form = static_cast<hive::HiveForm&>(person.rig().form());
        QTRY_VERIFY_WITH_TIMEOUT(form.inPlay() && form.cards().empty(), 60'000);
        const hive::BoardView& board = form.level().board();
        for (const hive::Drop& drop : form.level().puzzle().solutions.first) {
            if (person.kind() == Kind::Mouse) {
                for (const QPointF at :
                     {hive::BoardPainter::trayPosition(drop.bee), board.geometry().centreOf(drop.cell)}) {
                    person.pointAt(at);
                    person.click();
                }
                continue;
            }
            for (int press = 0; press < 10 && board.hand().bee != drop.bee; ++press)
                person.tap("next");
            for (Random random(1); board.hand().cell != drop.cell;)
                person.tap(random.pick(std::array{"left", "right", "up", "down"}));
            person.tap("drop");
        }
    }

private slots:
    static void initTestCase() { Gamepads::all().start(); }
    static void cleanupTestCase() { Gamepads::all().stop(); }

    static void aNewPlayerPassesTheFirstStage_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("kind");
        for (const GameInfo& game : catalog())
            for (int kind = 0; const char* device : {"mouse", "keyboard", "pad"})
                QTest::addRow("%s-%s", qPrintable(game.id), device) << game.id << kind++;
    }

    static void aNewPlayerPassesTheFirstStage() {
        QFETCH(QString, game);
        QFETCH(int, kind);
        const ManualClock clock;
        Rig rig("mk");
        rig.profile.set(settings::helpSeen(game), false);
        OneDevice person(rig, static_cast<Kind>(kind));
        for (const QString& button : QStringList{"players", PHRASE("Players", "Add a Player…")(), "face-4",
                                                 "all-aids", PHRASE("Players", "Done")(), "tile-" + game,
                                                 PHRASE("Stages", "Play")(), PHRASE("Stages", "Play")()})
            QVERIFY2(person.choose(button), qPrintable(button));
        QCOMPARE(players::all(rig.household).size(), 1U);
        QVERIFY(rig.profile.face() == 3 && aidsOf(rig.profile) == kAllAids);
        QVERIFY(game == "hive" || person.choose(PHRASE("Round", "Start")()));
        // The menu draws a random seed, and the simple players below lose with about one seed in sixty.
        if (game != "hive")
            rig.form().start(
                {.setup = findGame(game)->setupOf("stage-1", 1), .origin = Launch::Origin::Again});

        const QMap<QString, void (*)(OneDevice&)> plays{{"hive", playHive},
                                                        {"bubbles", playBubbles},
                                                        {"adventures", playAdventures},
                                                        {"tetris", playTetris},
                                                        {"eat", playEat}};
        plays[game](person);
        QTRY_VERIFY(rig.form().marks().mark(0) != kNoMark);
    }
};

const bool kOneDeviceAdded = addSuite<OneDeviceTest>("one_device");

} // namespace petka::test

#include "one_device_test.moc"
