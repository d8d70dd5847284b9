#include "common/storage/settings.h"
#include "games/adventures/view/adventures_form.h"
#include "tests/support/files.h"
#include "tests/support/manual_clock.h"
#include "tests/support/rig.h"

#include <span>

namespace petka::test {

class AdventuresFormTest : public QObject {
    Q_OBJECT

    ManualClock clock_;

    static const adventures::Round& roundOf(const Rig& rig) {
        return modelOf<adventures::Round>(static_cast<adventures::AdventuresForm&>(rig.form()).game());
    }

private slots:
    static void aLostLevelCanBeTriedAgainUnranked() {
        Rig rig;
        rig.start("adventures", "easy");
        rig.playLikeAPerson(30s);
        const adventures::Checkpoint reached = roundOf(rig).checkpoint();
        QCOMPARE(reached.level, 1);
        rig.playOut();
        const NumberSetting seconds = progress::total("adventures", "seconds");
        const int counted = rig.profile.get(seconds);
        QVERIFY(rig.press("Retry the Level"));
        QCOMPARE(roundOf(rig).checkpoint(),
                 (adventures::Checkpoint{1, 100, reached.points, reached.steps, true}));
        rig.playLikeAPerson(200s);
        rig.playOut();
        QCOMPARE(rig.texts().filter("you have passed the exam").size(), 1);
        QCOMPARE(rig.texts().filter("not ranked").size(), 1);
        QCOMPARE(rig.profile.get(seconds),
                 counted + qRound(secondsIn(rig.form().status().steps - reached.steps)));
        const GameInfo& game = rig.form().info();
        QCOMPARE(game.records(*game.mode("easy")).read(rig.household).size(), 1U);
        QVERIFY(rig.press("Play Again"));
        QCOMPARE(roundOf(rig).checkpoint(), adventures::Checkpoint());
    }

    static void aRunOfTheFirstReleaseContinuesUntilItEnds() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("petka.ini"), releasedProfile());
        Status left;
        {
            Rig rig("en", folder.path());
            // Neither a resit nor a run from the command line touches it.
            for (const char* mode : {"resit", "hard"}) {
                rig.start("adventures", mode);
                rig.playOut();
            }
            QVERIFY(rig.press("Game Menu") && rig.press("Continue"));
            const adventures::Round& round = roundOf(rig);
            QCOMPARE(round.checkpoint(), (adventures::Checkpoint{1, 55, 120, stepsInSeconds(120)}));
            QCOMPARE(round.mode().id, "hard");
            rig.key(Qt::Key_Return);
            rig.play(2s);
            left = round.status();
        }
        Rig rig("en", folder.path());
        rig.open("adventures");
        QVERIFY(rig.press("Continue"));
        QCOMPARE(rig.form().status(), left);
        rig.key(Qt::Key_Return);
        rig.playOut();
        QVERIFY(rig.texts().contains("Sorry, colleague, you did not pass the exam!"));
        QVERIFY(valuesIn(Stored(rig.savedFolder()).player.values(), "adventures/run").isEmpty());
        QCOMPARE(rig.runner()->waiting().size(), 1U);
        QCOMPARE(rig.runner()->waiting().front().saved.id, rig.runner()->secondChance());
    }

    static void escapeAndContinueResumeExactly() {
        Rig rig;
        rig.start("adventures");
        const adventures::Round& round = roundOf(rig);
        rig.play(2s);
        const adventures::Round before = round;
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.card(), "menu");
        rig.play(30s);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.runner()->phase(), RoundRunner::Phase::Countdown);
        QCOMPARE(round.player(), before.player());
        QCOMPARE(round.status(), before.status());
    }

    static void aRunIsSavedAtEachLevelAndOutlastsANewGameOfAnotherMode() {
        Rig rig;
        rig.start("adventures", "easy");
        rig.playLikeAPerson(30s);
        const Status left = rig.form().status();
        QCOMPARE(QDir(rig.savedFolder() + "/rounds/1").entryList({"*.json"}).size(), 1);
        rig.form().newRound();
        QVERIFY(rig.press("Start Game") && rig.texts().contains("Abandon the game you started?"));
        rig.key(Qt::Key_Return);
        QVERIFY(rig.press("Resit") && rig.press("Start Game"));
        QCOMPARE(rig.form().launch().mode(), "resit");
        QCOMPARE(rig.runner()->waiting().at(0).status, left);
    }

    static void theComputersWinIsAnnouncedButNotSaved() {
        Rig rig;
        rig.start("adventures", "easy", 1, true);
        rig.play(1s);
        rig.form().keepProgress();
        QVERIFY(!QDir(rig.savedFolder() + "/rounds").exists());
        rig.playOut();
        QCOMPARE(rig.texts().filter("you have passed the exam").size(), 1);
    }

    static void aRunTakesTheFullScreenAndGivesItBack() {
        Rig rig;
        rig.profile.set(settings::ownFullScreen("adventures"), true);
        rig.open("adventures");
        QVERIFY(!rig.window.isFullScreen());
        rig.start("adventures");
        QVERIFY(rig.window.isFullScreen());
        rig.window.goHome();
        QVERIFY(!rig.window.isFullScreen());
        rig.start("adventures");
        rig.key(Qt::Key_F11);
        rig.start("adventures");
        QVERIFY(!rig.window.isFullScreen());
    }

    static void tabShowsHitBoxesInPlay() {
        Rig rig;
        rig.start("adventures");
        const auto reds = [&] {
            const QImage picture = rig.playfield().grab().toImage().convertToFormat(QImage::Format_RGB32);
            const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
            return std::ranges::count_if(std::span(pixels, picture.sizeInBytes() / 4),
                                         [](QRgb pixel) { return qRed(pixel) > 240 && qGreen(pixel) < 20; });
        };
        QCOMPARE(reds(), 0);
        rig.key(Qt::Key_Tab);
        QVERIFY(reds() > 50);
        QVERIFY(rig.playfield().hasFocus());
    }

    static void noTitleLiesUnderTheCountdown() {
        Rig rig;
        rig.start("adventures", "resit");
        const auto whitesBesideTheDigit = [&] {
            const QImage picture =
                rig.playfield().grab(rig.playfield().viewport().toWidget(QRectF(530, 185, 45, 50))).toImage();
            int whites = 0;
            for (int y = 0; y < picture.height(); ++y)
                for (int x = 0; x < picture.width(); ++x)
                    whites += picture.pixelColor(x, y) == Qt::white ? 1 : 0;
            return whites;
        };
        QVERIFY(whitesBesideTheDigit() > 50);
        rig.key(Qt::Key_P);
        rig.key(Qt::Key_P);
        rig.play(RoundRunner::kCountdown - 100ms);
        QCOMPARE(whitesBesideTheDigit(), 0);
    }
};

const bool kAdventuresFormAdded = addSuite<AdventuresFormTest>("adventures_form");

} // namespace petka::test

#include "adventures_form_test.moc"
