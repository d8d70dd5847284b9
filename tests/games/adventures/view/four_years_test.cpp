#include "common/storage/settings.h"
#include "games/adventures/view/adventures_form.h"
#include "games/adventures/view/art/enemy_art.h"
#include "tests/support/inspection.h"

namespace petka::test {

class FourYearsTest : public QObject {
    Q_OBJECT

    static const adventures::StageRound& stageOf(const Rig& rig) {
        return *static_cast<adventures::AdventuresForm&>(rig.form()).game().ofStage();
    }

    static Vec placeOf(const Rig& rig, int seat) { return stageOf(rig).fight().players.at(seat).centre; }

    static void walk(Rig& rig, Qt::Key key) {
        rig.hold(key);
        rig.play(200ms);
        rig.release(key);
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

    static void theCampaignIsExplainedBeforeItsFirstStageOnly() {
        Rig rig;
        rig.profile.set(settings::campaignHelpSeen("adventures"), false);
        for (const char* card : {"help", ""}) {
            rig.open("adventures").playStage(0);
            QCOMPARE(rig.card(), card);
            rig.runner()->abandon();
        }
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
        QCOMPARE(rig.form().launch().mode, "stage-5");
        QVERIFY(stageOf(rig).perks().has(Perk::ThickCoat));

        rig.form().showMap();
        QVERIFY(rig.pressNamed("prepare") && rig.pressNamed("perk-1-1") && rig.press("Close"));
        rig.form().playStage(0);
        QVERIFY(stageOf(rig).perks().has(Perk::Trainers) && !stageOf(rig).perks().has(Perk::ThickCoat));
    }

    static void aLostStageGoesOnFromItsCheckpointAndStaysRelaxed() {
        Rig rig;
        QVERIFY(rig.choose("Relaxed Pace"));
        rig.start("adventures", "stage-1");
        rig.play(1s);
        QVERIFY(rig.choose("Relaxed Pace"));
        rig.playLikeAPerson(25s);
        const Vec checkpoint = stageOf(rig).checkpoint();
        while (rig.form().inPlay())
            rig.runner()->step(
                SeatInput{.held = {stageOf(rig).lockedRoom() < 0 ? Button::Right : Button::Left}});
        rig.playOut();
        QVERIFY(rig.press("From the Checkpoint"));
        QVERIFY(placeOf(rig, 0) == checkpoint && rig.runner()->relaxed());
        QCOMPARE(stageOf(rig).triesLeft(), 3);
        QCOMPARE(stageOf(rig).count("falls"), 3);
        rig.form().playAgain();
        QVERIFY(rig.form().status().steps == 0 && !rig.runner()->relaxed());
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
        QVERIFY(rig.form().launch().seats.isEmpty());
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
