#include "app/shell/catalog.h"
#include "common/storage/settings.h"
#include "tests/support/suite.h"
#include "tests/window/desktop.h"
#include "tests/window/processes.h"
#include "tests/window/sound_server.h"

#include <QTest>

namespace petka::test {

/// The real program, heard through a private sound server. The suite `sound_process` has the failures of
/// servers.
class SoundTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 60'000;
    static inline const QStringList kHiveLevel{"--game", "hive", "--mode", "1"};
    // X key codes.
    static inline const QString kMute = "37+58";
    static inline const QString kAllGames = "37+19";
    static inline const QString kQuit = "37+24";

private slots:
    static void aLevelHasMusicAndMuteAndHomeEndTheSoundProcess() {
        Desktop desktop;
        SoundServer server(desktop.soundSocket());
        QVERIFY(desktop.launch(kHiveLevel));
        QVERIFY(server.awaitSound());
        QFile libraries(QString("/proc/%1/maps").arg(desktop.processId()));
        QVERIFY(libraries.open(QIODevice::ReadOnly));
        QVERIFY(!libraries.readAll().contains("Multimedia"));
        for (const auto& [keys, sounds] : {std::pair{kMute, false}, {kMute, true}, {kAllGames, false}}) {
            desktop.keys(keys);
            QTRY_COMPARE_WITH_TIMEOUT(soundProcessOf(desktop.processId()) != 0, sounds, kPatienceMs);
            QVERIFY(sounds ? server.awaitSound() : server.awaitSilence());
        }
    }

    static void everyGameHasEffects() {
        Desktop desktop;
        SoundServer server(desktop.soundSocket());
        {
            Profile profile(desktop.profileFolder());
            profile.set(settings::kMusicVolume, 0);
        }
        for (const GameInfo& game : catalog()) {
            QVERIFY(server.awaitSilence());
            QVERIFY(desktop.launch(
                {"--game", game.id, "--mode", game.modes.front().id, "--seed", "1", "--watch"}));
            QVERIFY2(server.awaitSound(), qPrintable(game.id));
            desktop.kill();
        }
    }

    static void aHungServerStopsNothingAndNoProcessIsLeft_data() {
        QTest::addColumn<bool>("killed");
        QTest::newRow("quitting") << false;
        QTest::newRow("kill -9") << true;
    }
    static void aHungServerStopsNothingAndNoProcessIsLeft() {
        QFETCH(bool, killed);
        Desktop desktop;
        const SoundServer server(desktop.soundSocket());
        server.setFrozen(true);
        QVERIFY(desktop.launch(kHiveLevel));
        qint64 child = 0;
        QVERIFY(
            QTest::qWaitFor([&] { return (child = soundProcessOf(desktop.processId())) != 0; }, kPatienceMs));
        if (killed) {
            desktop.kill();
        } else {
            desktop.keys(kAllGames);
            QTRY_COMPARE_WITH_TIMEOUT(desktop.title(), "Petka", kPatienceMs);
            desktop.keys(kQuit);
            QVERIFY(desktop.awaitExit());
        }
        QTRY_VERIFY_WITH_TIMEOUT(!statusOfProcess(child).running, kPatienceMs);
        QCOMPARE(desktop.output(), "");
    }
};

const bool kSoundAdded = addSuite<SoundTest>("sound");

} // namespace petka::test

#include "sound_test.moc"
