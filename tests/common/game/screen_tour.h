#pragma once

#include "app/shell/appearance.h"
#include "common/game/cards/result_card.h"
#include "common/game/cards/story_card.h"
#include "common/storage/progress.h"
#include "common/storage/settings.h"
#include "games/hive/view/hive_form.h"
#include "tests/support/inspection.h"
#include "tests/support/sample_game.h"

#include <QDialog>
#include <QMenuBar>

namespace petka::test {

/// Walks through the screens as a household would see them after weeks of play. With PETKA_SCREENSHOTS set to
/// a folder, it leaves a picture of each screen there.
class ScreenTour {
public:
    ScreenTour(const QString& language, QSize size, int textPercent) : rig_(language) {
        rig_.profile.set(settings::kTextPercent, textPercent);
        // The long name is the widest that there can be.
        players::rename(rig_.profile, "Александра");
        for (const QString& name : {QString(24, u'Щ'), QString("Баба Вера"), QString("Ѓорѓи"),
                                    QString("Мила"), QString("Тато"), QString("Мама"), QString("Дедо")})
            passHiveLevels(players::add(rig_.household, name, players::freeFace(rig_.household)),
                           3 * static_cast<int>(name.size()));
        passHiveLevels(rig_.profile, 31, kTopMark);
        passHiveLevels(rig_.profile, 46);
        for (const GameInfo& game : catalog())
            for (const ModeInfo& mode : game.modes)
                for (const PlayerProfile& player : players::all(rig_.household))
                    rig_.household.changeHousehold(
                        game.records(mode).addition(sampleRecord(game, mode, player), {player.id()}));
        rig_.resize(size);
    }

    void throughGame(const GameInfo& game) {
        rig_.start(game.id);
        rig_.play(300ms);
        look(game.id + "-play");
        rig_.form().pause();
        look(game.id + "-pause");
        rig_.form().showAids();
        look(game.id + "-aids");
        rig_.form().showTitle();
        look(game.id + "-title");
        rig_.form().showHelp();
        look(game.id + "-help");
        QVERIFY(rig_.press(PHRASE("Help", "The Rules")()));
        look(game.id + "-rules");
        rig_.form().cards().closeAll();
        QVERIFY(rig_.pressNamed("choice-original"));
        look(game.id + "-original");
        rig_.start(game.id, game.modes.front().id);
        if (rig_.runner() != nullptr)
            rig_.playLikeAPerson(game.id == "tetris" ? 40s : 200s);
        rig_.playOut();
        QCOMPARE(rig_.card(), "result");
        look(game.id + "-result");
        rig_.window.openBook();
        look(game.id + "-book");
    }

    void throughCampaigns() {
        rig_.open("hive").showMap();
        look("map");
        for (int chapter = 0; chapter < 5; ++chapter) {
            rig_.form().showMap(20 * chapter + 19);
            look(QString("map-%1").arg(chapter + 1));
        }
        rig_.form().playStage(46);
        rig_.playOut();
        look("level-passed");
        rig_.form().cards().open(makeEndingCard(rig_.form(), {}));
        look("ending");
        rig_.window.openGame(sample_, Launch{sample_.setupOf("stage-1", 0)});
        rig_.playOut();
        look("stage-lost");
        rig_.form().playStage(0);
        look("stage-ready");
        rig_.getReady();
        rig_.form().pause();
        look("stage-pause");
        rig_.form().cards().closeAll();
        for (rig_.play(RoundRunner::kCountdown + 50ms); rig_.form().inPlay(); rig_.play(50ms))
            rig_.click(sampleTarget(rig_.form()));
        rig_.playOut();
        look("stage-passed");
    }

    void throughTheBeesYear() {
        auto& form = static_cast<hive::HiveForm&>(rig_.open("hive"));
        for (int season = 0; season < 5; ++season) {
            form.showMap(100 + 20 * season);
            look(QString("season-%1").arg(season + 1));
        }
        for (const int level :
             {101, 102, 103, 121, 122, 123, 141, 142, 143, 161, 162, 163, 181, 182, 183, 200}) {
            rig_.start("hive", QString::number(level));
            look(QString("level-%1").arg(level));
        }
        form.level().change([](hive::Attempt& attempt) {
            while (attempt.waitingForHint())
                attempt.passSecond();
        });
        rig_.key(Qt::Key_H);
        look("hint");
        showRules(form);
        look("cells-help");
        form.cards().closeAll();
        rig_.key(Qt::Key_E, Qt::ControlModifier);
        look("editor");
        form.showTitle();
        QVERIFY(rig_.pressNamed("choice-daily"));
        look("calendar");
        form.showTitle();
        form.newRound();
        look("new-puzzle");
        form.showTitle();
        form.cards().open(makeEndingCard(form, {}, 199));
        look("honey-fair");
    }

    void throughFourYears() {
        passStages(rig_.profile, "adventures", 13);
        GameForm& form = rig_.open("adventures");
        for (int year = 0; year < 4; ++year) {
            form.showMap(4 * year + 2);
            look(QString("year-%1").arg(year + 1));
        }
        showRules(form);
        look("years-help");
        form.cards().closeAll();
        QVERIFY(rig_.press(PHRASE("Adventures", "Perks")()));
        look("perks");
        rig_.start("adventures", "stage-4");
        rig_.playLikeAPerson(200s);
        rig_.playOut();
        look("exam-passed");
        form.playStage(0);
        look("years-ready");
        form.cards().open(makeEndingCard(form, {}));
        look("graduation");
        rig_.start("adventures", "stage-11");
        rig_.play(300ms);
        look("stage-play");
    }

    void throughBalloonTour() {
        passStages(rig_.profile, "bubbles", 24);
        GameForm& form = rig_.open("bubbles");
        for (int town = 0; town < 3; ++town) {
            form.showMap(10 * town + 3);
            look(QString("town-%1").arg(town + 1));
        }
        showRules(form);
        look("tour-help");
        form.cards().closeAll();
        form.cards().open(makeEndingCard(form, {}));
        look("flight-home");
        rig_.start("bubbles", "marathon");
        showRules(form);
        look("marathon-help");
    }

    void throughFoodChain() {
        passStages(rig_.profile, "eat", 20);
        GameForm& form = rig_.open("eat");
        for (int realm = 0; realm < 4; ++realm) {
            form.showMap(6 * realm + 2);
            look(QString("realm-%1").arg(realm + 1));
        }
        showRules(form);
        look("chain-help");
        form.cards().closeAll();
        form.cards().open(makeEndingCard(form, {}));
        look("new-sun");
    }

    void throughExamSession() {
        passStages(rig_.profile, "tetris", 18);
        GameForm& form = rig_.open("tetris");
        rig_.window.openBook();
        look("book-with-old-rules");
        rig_.open("tetris");
        for (int chapter = 0; chapter < 4; ++chapter) {
            form.showMap(6 * chapter + 1);
            look(QString("exams-%1").arg(chapter + 1));
        }
        form.cards().open(makeEndingCard(form, {}));
        look("exams-passed");
        rig_.start("tetris", "versus-two");
        showRules(form);
        look("modes-help");
        form.newRound();
        look("all-modes");
        form.showTitle();
        QVERIFY(rig_.pressNamed("choice-two-computers"));
        look("two-computers");
    }

    void throughHome() {
        rig_.window.goHome();
        look("home");
        rig_.key(Qt::Key_F1);
        look("home-help");
        rig_.key(Qt::Key_Escape);
        QVERIFY(rig_.pressNamed("players"));
        look("players");
        QVERIFY(rig_.press(PHRASE("Players", "Change…")()));
        look("player-editor");
        QVERIFY(rig_.press(PHRASE("Players", "Remove…")()));
        look("player-removal");
        rig_.household.backUp(Backup::Reason::RemovingPlayer);
        rig_.household.set(settings::kVolume, 5);
        QVERIFY(rig_.choose(PHRASE("Window", "Re&store…")().remove('&')));
        look("restore");
        QVERIFY(rig_.pressNamed("restore-player"));
        look("restore-question");
    }

    const QStringList& faults() const { return faults_; }

private:
    void showRules(GameForm& form) {
        form.showHelp();
        QVERIFY(rig_.press(PHRASE("Help", "The Rules")()));
    }

    static Record sampleRecord(const GameInfo& game, const ModeInfo& mode, const PlayerProfile& player) {
        return {mode.ranking != Ranking::Points,
                game.id == "hive" ? 0 : 1200 - 90 * player.face(),
                31'400 + 7000 * player.face(),
                100,
                {2026, 12, 26},
                player.name()};
    }

    void look(const QString& name) {
        // The least size at 1920 x 1080 is 20 pixels.
        for (const QString& fault : faultsOnScreen(rig_, 20.0 * rig_.window.height() / 1080))
            faults_ << name + ": " + fault;
        if (qEnvironmentVariableIsSet("PETKA_SCREENSHOTS"))
            QTest::qWait(Card::kGuardMs + 50);
        keepScreenshot(rig_.window, QString(QTest::currentDataTag()) + '-' + name);
    }

    GameInfo sample_ = sampleGame();
    Rig rig_;
    QStringList faults_;
};

} // namespace petka::test
