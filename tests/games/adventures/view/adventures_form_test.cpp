#include "common/ui/settings.h"
#include "games/adventures/view/adventures_form.h"
#include "games/adventures/view/saved_run.h"
#include "tests/support/rig.h"

#include <span>

namespace petka::test {

class AdventuresFormTest : public QObject {
    Q_OBJECT

private slots:
    static void aResitLeavesTheSavedRunAlone() {
        Rig rig;
        adventures::saveRun(rig.profile, {"easy", {1, 55, 120}});
        rig.start("adventures", "resit");
        rig.playOut();
        QVERIFY(rig.texts().contains("Resit: wave 1"));
        QCOMPARE(adventures::savedRun(rig.profile).value_or(adventures::SavedRun{}).checkpoint.points, 120);
    }
    static void escapeAndContinueResumeExactly() {
        Rig rig;
        const adventures::Scene& scene = rig.start<adventures::AdventuresForm>("adventures").scene();
        rig.play(2s);
        const adventures::Scene before = scene;
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.card(), "menu");
        rig.play(30s);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.driver()->phase(), RoundDriver::Phase::Countdown);
        QCOMPARE(scene.player(), before.player());
        QCOMPARE(scene.status(), before.status());
    }

    static void aRunContinuesAfterARestartAndEndsWithALoss() {
        Rig first;
        const adventures::Scene& scene = first.start<adventures::AdventuresForm>("adventures").scene();
        // A computer at the keys, so that the form takes it for a person.
        adventures::Computer player(1);
        while (scene.checkpoint().level == 0 && !scene.status().over())
            emit first.driver()->stepped(player.decide(scene));

        Rig second("en", first.savedFolder());
        const adventures::Scene& continued =
            static_cast<adventures::AdventuresForm&>(second.open("adventures")).scene();
        second.key(Qt::Key_Return);
        QCOMPARE(continued.checkpoint(), scene.checkpoint());
        QVERIFY(continued.checkpoint().level == 1 && continued.status().score > 0);
        QVERIFY(continued.status().steps > stepsInSeconds(10));
        second.playOut();
        QVERIFY(second.texts().contains("Sorry, colleague, you did not pass the exam!"));
        QVERIFY(!adventures::savedRun(second.profile));
    }

    static void theComputersWinIsAnnouncedButNotSaved() {
        Rig rig;
        rig.start("adventures", "easy", 1, true);
        QVERIFY(!adventures::savedRun(rig.profile));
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
            const QImage picture = rig.stage().grab().toImage().convertToFormat(QImage::Format_RGB32);
            const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
            return std::ranges::count_if(std::span(pixels, picture.sizeInBytes() / 4),
                                         [](QRgb pixel) { return qRed(pixel) > 240 && qGreen(pixel) < 20; });
        };
        QCOMPARE(reds(), 0);
        rig.key(Qt::Key_Tab);
        QVERIFY(reds() > 50);
        QVERIFY(rig.stage().hasFocus());
    }

    static void aRunFromTheCommandLineLeavesTheSavedRunAlone() {
        Rig rig;
        adventures::saveRun(rig.profile, {"hard", {1, 55, 120}});
        rig.start("adventures", "easy");
        rig.playOut();
        QCOMPARE(adventures::savedRun(rig.profile).value_or(adventures::SavedRun{}).checkpoint.points, 120);
    }

    static void noTitleLiesUnderTheCountdown() {
        Rig rig;
        rig.start("adventures", "resit");
        const auto whitesBesideTheDigit = [&] {
            const QImage picture =
                rig.stage().grab(rig.stage().viewport().toWidget(QRectF(530, 185, 45, 50))).toImage();
            int whites = 0;
            for (int y = 0; y < picture.height(); ++y)
                for (int x = 0; x < picture.width(); ++x)
                    whites += picture.pixelColor(x, y) == Qt::white ? 1 : 0;
            return whites;
        };
        QVERIFY(whitesBesideTheDigit() > 50);
        rig.key(Qt::Key_P);
        rig.key(Qt::Key_P);
        rig.play(RoundDriver::kCountdown - 100ms);
        QCOMPARE(whitesBesideTheDigit(), 0);
    }
};

const bool kAdventuresFormAdded = addSuite<AdventuresFormTest>("adventures_form");

} // namespace petka::test

#include "adventures_form_test.moc"
