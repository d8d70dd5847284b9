#include "common/storage/player_aids.h"
#include "common/storage/settings.h"
#include "games/adventures/view/adventures_form.h"
#include "games/adventures/view/art/enemy_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/campaign/stage_hud.h"
#include "games/adventures/view/campaign/stage_painter.h"
#include "tests/support/inspection.h"
#include "tests/support/manual_clock.h"
#include "tests/support/pictures.h"

namespace petka::test {

class FourYearsTest : public QObject {
    Q_OBJECT

    ManualClock clock_;

    static const adventures::StageRound& stageOf(const Rig& rig) {
        return modelOf<adventures::StageRound>(static_cast<adventures::AdventuresForm&>(rig.form()).game());
    }

    static Vec placeOf(const Rig& rig, int seat) { return stageOf(rig).fight().players.at(seat).centre; }

    static void walk(Rig& rig, Qt::Key key) {
        rig.hold(key);
        rig.play(200ms);
        rig.release(key);
    }

    static QImage pictureOfFight(const adventures::Fight& fight, bool reducedMotion = false) {
        const auto paint = [&](Canvas& canvas) {
            canvas.fill(canvas.viewport().visible(), Qt::gray);
            adventures::FightPainter().paint(canvas, fight);
        };
        return frameOf(squareAround({}, 200), paint, reducedMotion);
    }

    static adventures::Fight fightWith(const adventures::Kind& kind, Vec player) {
        adventures::Fight fight(adventures::Terrain({-500, -500, 500, 500}), 1);
        fight.players = {{.centre = player}};
        fight.add(fight.makeEnemy(kind, {}));
        return fight;
    }

    static int greenPixelsOf(const Drawing& drawing) {
        const QRectF area = squareAround({}, 50);
        const QImage picture =
            frameOf(area, [&](Canvas& canvas) { canvas.backdrop("thing", {}, area, drawing); });
        int green = 0;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                green += std::abs(picture.pixelColor(x, y).hue() - 140) < 30 ? 1 : 0;
        return green;
    }

    static void loseTheFirstStage(Rig& rig) {
        rig.start("adventures", "stage-1");
        rig.playLikeAPerson(25s);
        while (rig.form().inPlay())
            rig.runner()->step(
                SeatInput{.held = {stageOf(rig).lockedRoom() < 0 ? Button::Right : Button::Left}});
        rig.playOut();
    }

private slots:
    static void theArrowsMoveTheFirstPlayerUntilASecondJoins() {
        Rig rig;
        rig.start("adventures", "stage-1");
        const Vec start = placeOf(rig, 0);
        walk(rig, Qt::Key_Right);
        const Vec first = placeOf(rig, 0);
        QVERIFY(first.x > start.x);
        rig.key(Qt::Key_K);
        const Vec second = placeOf(rig, 1);
        QVERIFY(distance(first, second) > 2 * adventures::kPlayer.radiusUnits);
        walk(rig, Qt::Key_Right);
        QVERIFY(placeOf(rig, 0) == first && placeOf(rig, 1).x > second.x);
    }

    static void aKeyThatAPlayerHadChosenIsNotTakenByANewControl() {
        Rig rig;
        rig.profile.change([](ProfileValues& values) { values["keys/adventures/fire"] = "K E"; });
        const KeyMap& keys = rig.open("adventures").keys();
        QCOMPARE(keys.controlFor(Qt::Key_K)->id, "fire");
        QCOMPARE(keys.keysOf("fire2"), (std::vector{keypad(Qt::Key_0)}));
        QVERIFY(keys.keysOf("dodge").empty());
    }

    static void aRightClickDodgesAndEscapeShowsTheGoals() {
        Rig rig;
        rig.start("adventures", "stage-1");
        rig.click({10, 10}, Qt::RightButton);
        QVERIFY(stageOf(rig).fight().players.front().dodging());
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.texts().contains("Find the secret behind a cracked wall"));
    }

    static void aPassedExamGivesAPerkThatCanBeChangedOnTheMap() {
        using adventures::Perk;
        Rig rig;
        passStages(rig.profile, "adventures", 3);
        rig.start("adventures", "stage-4");
        rig.playLikeAPerson(200s);
        rig.playOut();
        QVERIFY(rig.press("Next"));
        QCOMPARE(rig.card(), "preparation");
        QVERIFY(!rig.form().findChild<QWidget*>("perk-2-1")->isEnabled());
        QVERIFY(rig.pressNamed("perk-1-2") && rig.press("Play"));
        QCOMPARE(rig.form().launch().mode(), "stage-5");
        QVERIFY(stageOf(rig).perks().has(Perk::ThickCoat));

        rig.form().showMap();
        QVERIFY(rig.pressNamed("prepare") && rig.pressNamed("perk-1-1") && rig.press("Close"));
        rig.form().playStage(0);
        QVERIFY(stageOf(rig).perks().has(Perk::Trainers) && !stageOf(rig).perks().has(Perk::ThickCoat));
    }

    static void aLostStageGoesOnFromItsCheckpointAndStaysAided() {
        Rig rig;
        setAids(rig.profile, {.pacePercent = 70});
        rig.start("adventures", "stage-1");
        rig.play(1s);
        setAids(rig.profile, {});
        rig.playLikeAPerson(25s);
        const Vec checkpoint = stageOf(rig).checkpoint();
        while (rig.form().inPlay())
            rig.runner()->step(
                SeatInput{.held = {stageOf(rig).lockedRoom() < 0 ? Button::Right : Button::Left}});
        rig.playOut();
        QVERIFY(rig.press("From the Checkpoint"));
        QVERIFY(placeOf(rig, 0) == checkpoint);
        QVERIFY(rig.runner()->account().aided[0]);
        QCOMPARE(stageOf(rig).triesLeft(), 3);
        QCOMPARE(stageOf(rig).result().counts.at("falls"), 3);
        rig.form().playAgain();
        QVERIFY(rig.form().status().steps == 0 && !rig.runner()->account().aided[0]);
    }

    static void aCheckpointOutlastsQuittingAndItsTimeCountsOnce() {
        const QTemporaryDir folder;
        Status lost;
        {
            Rig rig("en", folder.path());
            loseTheFirstStage(rig);
            lost = rig.form().status();
        }
        Rig rig("en", folder.path());
        rig.open("adventures");
        QVERIFY(rig.press("Continue") && rig.press("Resume"));
        QCOMPARE(stageOf(rig).triesLeft(), 3);
        QCOMPARE(rig.form().status().steps, lost.steps);
        const int counted = rig.profile.get(progress::total("adventures", "seconds"));
        rig.play(RoundRunner::kCountdown + 1s);
        rig.runner()->abandon();
        QCOMPARE(rig.profile.get(progress::total("adventures", "seconds")), counted + 1);
    }

    static void playingAgainGivesUpTheCheckpointAtNoCost() {
        Rig rig;
        loseTheFirstStage(rig);
        QCOMPARE(rig.runner()->waiting().size(), 1U);
        QVERIFY(rig.press("Again") && rig.runner()->waiting().empty());
        QCOMPARE(rig.profile.get(progress::total("adventures", "rounds")), 1);
    }

    static void bothPlayersGetTheMarkOfAStagePlayedTogether() {
        Rig rig;
        const PlayerProfile partner = players::add(rig.household, "Mila", 2);
        rig.open("adventures").showMap();
        QVERIFY(rig.pressNamed("prepare") && rig.pressNamed("partner") && rig.press("Close"));
        rig.start("adventures", "stage-1");
        rig.key(Qt::Key_K);
        rig.playLikeAPerson(300s);
        rig.playOut();
        for (const PlayerProfile& player : {rig.profile, partner})
            QVERIFY(progress::markOf(player.values(), "adventures", "car-park") >= kPassMark);
        QVERIFY(rig.press("Again"));
        QVERIFY(rig.form().launch().players.isEmpty());
    }

    static void everyShapeOfWindowShowsTheSameViewWithTheHintsBelowIt() {
        using namespace adventures;
        Rig rig;
        rig.start("adventures", "stage-10");
        for (const QSize size : kWindowShapes) {
            rig.resize(size);
            rig.play(20ms);
            QVERIFY(showsOnly(rig.playfield(), kStageView | kHintStrip, kFrame));
        }
    }

    static void noHintCoversTheMap() {
        using namespace adventures;
        Rig rig;
        const GameForm& form = rig.start("adventures", "stage-8");
        const StageHud hud(stageOf(rig), form.keys(), verbatim("Recursion"));
        const auto frame = [&](bool withHud) {
            return frameOf(kStageView | kHintStrip, [&](Canvas& canvas) {
                canvas.fill(canvas.viewport().visible(), kFrame.lighter(300));
                if (withHud)
                    hud.paint(canvas, {}, {});
            });
        };
        const QRect belowTheTitle = kStageView.toRect().adjusted(0, 220, 0, 0);
        QCOMPARE(frame(true).copy(belowTheTitle), frame(false).copy(belowTheTitle));
    }

    static void theInvitationToASecondPlayerGoes() {
        Rig rig;
        const GameForm& form = rig.start("adventures", "stage-1");
        adventures::StageHud hud(stageOf(rig), form.keys(), verbatim("Car Park"));
        const auto invites = [&] {
            const QImage frame = frameOf(adventures::kStageView, [&](Canvas& canvas) {
                canvas.fill(canvas.viewport().visible(), Qt::white);
                hud.paint(canvas, {}, {});
            });
            return frame.pixelColor(1400, 70) != Qt::white;
        };
        QVERIFY(invites());
        hud.advance(15);
        QVERIFY(!invites());
        hud.show({adventures::Event::Kind::Left});
        QVERIFY(invites());
    }

    static void theTaskSaysThatTheExamIsPassed() {
        Rig rig;
        rig.start("adventures", "stage-4");
        QCOMPARE(taskOf(stageOf(rig)), "Go in to the exam");
        rig.playLikeAPerson(200s);
        QCOMPARE(taskOf(stageOf(rig)), "You have passed the exam!");
    }

    static void theTaskTellsPagesFromEnemies() {
        Rig rig;
        rig.start("adventures", "stage-10");
        rig.hold(Qt::Key_D);
        rig.play(3500ms);
        QCOMPARE(taskOf(stageOf(rig)), "Pages to catch: 4"); // The wave waits for the two that are here.
        rig.release(Qt::Key_D);
        for (int second = 0; second < 60 && stageOf(rig).fight().enemies.size() < 4; ++second)
            rig.playLikeAPerson(1s);
        QVERIFY(taskOf(stageOf(rig)).startsWith("Enemies: 4  ·  Pages: "));
    }

    static void noEnemyHidesThePlayer() {
        const QRect head(194, 194, 12, 12);
        for (const adventures::Kind* kind : adventures::allKinds()) {
            adventures::Fight fight = fightWith(*kind, {});
            const QImage together = pictureOfFight(fight);
            fight.enemies.clear();
            QCOMPARE(together.copy(head), pictureOfFight(fight).copy(head));
        }
    }

    static void noBossShowsThroughAHurtPlayer() {
        const auto playerOn = [](const adventures::Kind& boss) {
            adventures::Fight fight = fightWith(boss, {});
            fight.players.front().graceSteps = 1;
            return pictureOfFight(fight).copy(190, 160, 20, 44);
        };
        QCOMPARE(playerOn(adventures::calculus::kKind), playerOn(adventures::recursion::kKind));
    }

    static void aShelfCastsAShadowInTheDark() {
        using namespace adventures;
        const Plan plan = readRoomPlan("place: library\ndamage: 50\nmap:\n.....\n@S...\n.....");
        Darkness night(plan.terrain);
        night.add({toPoint(plan.start.centre()), 400, false});
        QVERIFY(night.isLit(toPoint(Cell{1, 1}.centre())) && night.isLit(toPoint(Cell{0, 2}.centre())));
        QVERIFY(!night.isLit(toPoint(Cell{3, 1}.centre())));
        const QImage veil = night.veil({0, 0, 320, 320}, {320, 320}).picture;
        QCOMPARE(qAlpha(veil.pixel(40, 200)), 0);
        QCOMPARE(qAlpha(veil.pixel(280, 120)), 255);
    }

    static void eachPhaseOfAnExamHasItsOwnPicture() {
        using namespace adventures;
        for (const Kind* boss : {&calculus::kKind, &recursion::kKind, &network::kKind, &committee::kKind}) {
            QImage last;
            for (int phase = 0; phase <= kBossPhases; ++phase) {
                const QRectF area = squareAround({}, 130);
                const QImage picture = frameOf(area, [&](Canvas& canvas) {
                    canvas.backdrop("boss", {}, area, [&](QPainter& painter) {
                        drawEnemy(painter, *boss, {}, 1, 0, {.phase = phase});
                    });
                });
                QVERIFY(std::exchange(last, picture) != picture);
            }
        }
    }

    static void glueHasNoneOfTheGreenOfCoffee() {
        QVERIFY(greenPixelsOf(adventures::drawCoffee) > 500);
        QCOMPARE(greenPixelsOf([](QPainter& painter) { drawEnemy(painter, adventures::glue::kKind, {}, 1); }),
                 0);
    }

    static void withReducedMotionNothingInAFightSwingsOrFlickers() {
        using namespace adventures;
        for (const Kind* kind : allKinds()) {
            Fight fight = fightWith(*kind, {150, 150});
            fight.coffees = {{{-150, 150}}};
            fight.hazards = {{Hazard::Type::Sparks, {-150, -150}, {-150, -150}, 34, 0, 100}};
            const Fight before = fight;
            fight.enemies.front().age += 60;
            fight.coffees.front().stepsLeft -= 60;
            fight.hazards.front().age += 60;
            QVERIFY(pictureOfFight(fight) != pictureOfFight(before));
            QCOMPARE(pictureOfFight(fight, true), pictureOfFight(before, true));
        }
    }

    static void everyStageIsPaintedWithNoHoleAndEveryNewKindHasATip() {
        for (const StageInfo& stage : findGame("adventures")->campaign.stages) {
            Rig rig("ru");
            rig.resize(MainWindow::kSmallest);
            rig.start("adventures", stage.mode.id, 1, true);
            for (const adventures::Kind* kind : stageOf(rig).plan().newKinds)
                QVERIFY(!looksEnglish(adventures::artOf(*kind).tip()));
            for (int moment = 0; moment < 8; ++moment) {
                rig.play(4s);
                QImage picture(rig.playfield().size(), QImage::Format_ARGB32);
                picture.fill(Qt::transparent);
                rig.playfield().render(&picture, {}, {}, {});
                QCOMPARE(picture,
                         picture.convertedTo(QImage::Format_RGB32).convertedTo(QImage::Format_ARGB32));
            }
        }
    }
};

const bool kFourYearsAdded = addSuite<FourYearsTest>("four_years");

} // namespace petka::test

#include "four_years_test.moc"
