#include "common/storage/settings.h"
#include "tests/support/suite.h"
#include "tests/window/sound_server.h"

#include <thread>

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace petka::test {

/// The real program, heard through a private sound server.
class SoundTest : public QObject {
    Q_OBJECT

    static inline const QStringList kRound{"--game", "bubbles", "--mode", "light"};
    /// On the ground, where a shot hits nothing.
    static constexpr QPoint kMiss{500, 570};

    /// With no music, so that the effects are heard alone.
    static bool launchRound(Desktop& desktop) {
        Profile profile(desktop.profileFolder());
        profile.set(settings::kMusicVolume, 0);
        return profile.flush() && desktop.launch(kRound);
    }

    static void expectPlayToGoOnAndEnd(Desktop& desktop) {
        desktop.click(kMiss);
        desktop.keys("37+19");
        QTRY_COMPARE(desktop.title(), "Petka");
        desktop.keys("37+24");
        QVERIFY(desktop.awaitExit());
        QCOMPARE(desktop.output(), "");
    }

private slots:
    // PETKA_LISTEN_SECONDS lengthens the recording. A gap would be a run of zeros, which music never has for
    // 10 ms.
    static void anIdleHiveLevelHasMusicWithNoGapsWhileACoreIsBusyAndHomeAndMuteHaveNone() {
        Desktop desktop;
        SoundServer server(desktop);
        QVERIFY(desktop.launch({"--game", "hive", "--mode", "1"}));
        QTRY_VERIFY_WITH_TIMEOUT(server.listen() > 1000, 30'000);
        {
            const std::jthread busy([](const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                }
            });
            const std::vector heard =
                server.record(1000 * std::max(4, qEnvironmentVariableIntValue("PETKA_LISTEN_SECONDS")));
            QVERIFY(std::ranges::max(heard) > 500);
            QVERIFY(std::ranges::search_n(heard, Mixer::kSamplesPerSecond / 100, 0).empty());
        }
        for (const auto& [keys, sounds] : {std::pair{"37+58", false}, {"37+58", true}, {"37+19", false}}) {
            desktop.keys(keys); // Mute, twice, and then All Games
            server.record(900);
            QCOMPARE(server.listen() > 0, sounds);
        }
    }

    static void aShortEffectIsHeardWholeAndNothingWhenMuted() {
        Desktop desktop;
        SoundServer server(desktop);
        QVERIFY(launchRound(desktop));
        // The first shot opens the stream, and the second comes after it has been closed again.
        for (int shot = 0; shot < 2; ++shot) {
            desktop.click(kMiss);
            const int ms = server.listen();
            QVERIFY2(ms >= 76 && ms <= 80, qPrintable(QString("an 80 ms shot lasted %1 ms").arg(ms)));
            QCOMPARE(server.listen(), 0);
        }
        desktop.keys("37+58");
        desktop.click(kMiss);
        QCOMPARE(server.listen(), 0);
    }

    static void aServerThatDiesStopsNothing() {
        Desktop desktop;
        {
            SoundServer server(desktop);
            QVERIFY(launchRound(desktop));
            desktop.click(kMiss);
            QVERIFY(server.listen() > 0);
            desktop.click(kMiss);
        }
        expectPlayToGoOnAndEnd(desktop);
    }

    static void aServerThatNeverAnswersStopsNothing() {
        Desktop desktop;
        sockaddr_un address{};
        address.sun_family = AF_UNIX;
        qstrncpy(address.sun_path, qPrintable(desktop.soundSocket()), sizeof address.sun_path);
        const int deaf = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
        const auto closing = qScopeGuard([deaf] { ::close(deaf); });
        QVERIFY(deaf >= 0 && ::bind(deaf, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 &&
                ::listen(deaf, 4) == 0);
        QVERIFY(desktop.launch(kRound));
        expectPlayToGoOnAndEnd(desktop);
    }

    static void soundFollowsTheDefaultOutput() {
        Desktop desktop;
        SoundServer server(desktop);
        server.makeDefault("unheard");
        QVERIFY(launchRound(desktop));
        desktop.click(kMiss);
        // The second listening outlasts the stream, so the next sound opens a new one.
        QCOMPARE(server.listen() + server.listen(), 0);
        server.makeDefault("t");
        desktop.click(kMiss);
        QVERIFY(server.listen() > 50);
    }

    static void soundComesWithALateServerAndReturnsWithARestartedOne() {
        Desktop desktop;
        QVERIFY(launchRound(desktop));
        for (int start = 0; start < 2; ++start) {
            desktop.click(kMiss);
            SoundServer server(desktop);
            QVERIFY(server.listen() >= 0);
            desktop.click(kMiss);
            QVERIFY(server.listen() > 50);
        }
    }
};

const bool kSoundAdded = addSuite<SoundTest>("sound");

} // namespace petka::test

#include "sound_test.moc"
