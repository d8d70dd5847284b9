#include "app/shell/cup/cup_page.h"
#include "common/storage/settings.h"
#include "tests/support/rig.h"

#include <QDialog>
#include <QDir>
#include <QSlider>

namespace petka::test {

/// What the forms ask to be played. With no sound server at hand, nothing is heard.
class MusicTest : public QObject {
    Q_OBJECT

    struct Listener : Rig {
        Listener() { household.set(settings::kMuted, false); }
        const MusicRequest& wish() const { return sound.musicRequest(); }
    };

private slots:
    static void initTestCase() {
        qputenv("PULSE_SERVER", "unix:" + QByteArray(PETKA_SOUND_SERVER) + "/none");
    }

    static void eachGameHasTwoTunesOfItsOwnAndNoTuneIsLeftOver() {
        QStringList named{QString(kBossTune) + ".txt", QString(kCupTune) + ".txt"};
        for (const GameInfo& game : catalog()) {
            QVERIFY(game.tunes.size() >= 2);
            for (const QString& tune : game.tunes)
                named << tune + ".txt";
        }
        named.sort();
        QCOMPARE(named, QDir(":/music").entryList());
    }

    static void itPlaysOnlyInARoundAndIsDuckedUnderTheResult_data() { addGameRows(); }
    static void itPlaysOnlyInARoundAndIsDuckedUnderTheResult() {
        QFETCH(QString, game);
        Listener rig;
        rig.open(game);
        QVERIFY(!rig.wish().audible());
        rig.start(game, game == "hive" ? "easy" : "");
        QTRY_VERIFY_WITH_TIMEOUT(rig.wish().audible(), 60'000);
        const MusicRequest playing = rig.wish();
        rig.form().pause();
        QVERIFY(!rig.wish().audible());
        rig.form().cards().closeAll();
        QVERIFY(rig.wish().tune == playing.tune && rig.wish().volume == playing.volume);
        rig.playOut();
        QVERIFY(rig.wish().audible() && rig.wish().volume < playing.volume / 2);
        rig.window.goHome();
        QVERIFY(!rig.wish().audible());
    }

    static void itsVolumeAndMuteActAtOnce() {
        Listener rig;
        rig.start("hive");
        const double low = rig.wish().volume;
        rig.household.set(settings::kMusicVolume, 100);
        QVERIFY(low > 0 && rig.wish().volume > 3 * low);
        rig.household.set(settings::kMuted, true);
        QVERIFY(!rig.wish().audible());
    }

    static void theResultsTuneComesBackAfterTheSampleInPreferences() {
        Listener rig;
        rig.start("eat");
        rig.playOut();
        const MusicRequest ducked = rig.wish();
        QVERIFY(rig.choose("Preferences…"));
        auto* dialog = rig.window.findChild<QDialog*>();
        auto* volume = dialog->findChild<QSlider*>(settings::kMusicVolume.key);
        volume->triggerAction(QSlider::SliderSingleStepAdd);
        volume->triggerAction(QSlider::SliderSingleStepSub);
        QVERIFY(rig.wish().volume > 2 * ducked.volume);
        dialog->reject();
        QCOMPARE(rig.wish().volume, ducked.volume);
        QCOMPARE(rig.wish().tune, ducked.tune);
    }

    static void itQuickensAsAWellFills() {
        Listener rig;
        rig.start("tetris", "solo");
        QCOMPARE(rig.wish().pace, 1.0);
        double quickest = 0;
        for (; rig.form().inPlay(); rig.play(20ms)) {
            quickest = std::max(quickest, rig.wish().pace);
            rig.key(Qt::Key_Space);
        }
        QVERIFY(quickest > 1.15);
    }

    static void everyBossHasTheBossesTune() {
        Listener rig;
        rig.start("tetris", "stage-5", 1, true);
        QCOMPARE(rig.wish().tune, kBossTune);
        for (const auto& [game, boss] :
             {std::pair{"bubbles", 10}, {"adventures", 4}, {"eat", 6}, {"tetris", 10}}) {
            rig.start(game, QString("stage-%1").arg(boss - 1), 1, true);
            QVERIFY2(rig.wish().tune != kBossTune, game);
            rig.start(game, QString("stage-%1").arg(boss), 1, true);
            for (int second = 0; second < 60 && rig.wish().tune != kBossTune; ++second)
                rig.play(1s, 10);
            QCOMPARE(rig.wish().tune, kBossTune);
        }
    }
};

const bool kMusicAdded = addSuite<MusicTest>("music");

} // namespace petka::test

#include "music_test.moc"
