#include "common/audio/sound_process.h"
#include "common/text/modules.h"
#include "tests/support/suite.h"
#include "tests/window/processes.h"
#include "tests/window/sound_server.h"

#include <QSignalSpy>
#include <QTest>

namespace petka::test {

/// The real sound process and its supervisor, against a private sound server that comes, goes and hangs.
class SoundProcessTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 60'000;
    static inline const EffectRequest kBlip{{{Timbre::Square, 440, 440, 80}}, 1};
    static inline const MusicRequest kHoney{"honey", 1};

    const QTemporaryDir folder_;
    const QString socket_ = folder_.filePath("pulse-socket");

    static qint64 child() { return soundProcessOf(QCoreApplication::applicationPid()); }
    static QTimer& timer(const SoundProcess& sound, const char* name) {
        return *sound.findChild<QTimer*>(name);
    }

    static bool eventually(const std::function<bool()>& holds) { return QTest::qWaitFor(holds, kPatienceMs); }
    static bool hears(SoundServer& server) {
        return eventually([&] { return server.listen(50) > 0; });
    }
    static bool hearsEffects(SoundServer& server, SoundProcess& sound) {
        return eventually([&] {
            sound.play(kBlip);
            return server.listen() > 0;
        });
    }
    /// For how many milliseconds anything sounds until the process next rests.
    static int soundedUntilRest(SoundServer& server) {
        const bool rested = eventually([&] { return server.hasStream(); }) &&
                            eventually([&] { return server.hasStream(true); });
        return rested ? server.listen() : -1;
    }

private slots:
    void initTestCase() {
        qputenv("HOME", folder_.path().toUtf8());
        qputenv("PULSE_SERVER", "unix:" + socket_.toUtf8());
    }
    static void cleanup() { QCOMPARE(child(), 0); }

    static void anEffectAtOneSideIsHeardOnAnyDevice_data() {
        QTest::addColumn<int>("channels");
        QTest::addColumn<QString>("onlyChannel");
        QTest::newRow("mono") << 1 << "";
        QTest::newRow("stereo") << 2 << "front-right";
        QTest::newRow("surround") << 6 << "front-right";
    }
    void anEffectAtOneSideIsHeardOnAnyDevice() {
        QFETCH(int, channels);
        QFETCH(QString, onlyChannel);
        SoundServer server(socket_, channels, onlyChannel);
        SoundProcess sound;
        const auto hearsAt = [&](double pan) {
            sound.play({kBlip.effect, 1, pan});
            return server.listen(400) > 0;
        };
        QVERIFY(eventually([&] { return hearsAt(1); }));
        QVERIFY(server.awaitSilence());
        if (channels == 1)
            QVERIFY(eventually([&] { return hearsAt(-1); }));
        else
            QVERIFY(!hearsAt(-1));
    }

    void aShortEffectIsHeardWholeAlsoAfterARestAndALongRestEndsTheProcess() {
        SoundServer server(socket_);
        SoundProcess sound;
        sound.setMusic({"honey", 0});
        QCOMPARE(child(), 0);
        for (int effect = 0; effect < 2; ++effect) {
            // On a stalled computer an effect is dropped as too late, and is then played again.
            int ms = 0;
            while (ms == 0) {
                sound.play(kBlip);
                ms = soundedUntilRest(server);
            }
            QVERIFY2(ms >= 76 && ms <= 80, qPrintable(QString("80 ms lasted %1").arg(ms)));
        }
        QVERIFY(eventually([&] { return timer(sound, "timeout").interval() == 30'000; }));
        timer(sound, "timeout").start(0);
        QVERIFY(eventually([] { return child() == 0; }));
        QVERIFY(hearsEffects(server, sound));
    }

    void musicFollowsTheDefaultOutputAndOutlivesARemovedOne() {
        SoundServer server(socket_);
        server.makeDefault("unheard");
        SoundProcess sound;
        sound.setMusic(kHoney);
        QVERIFY(eventually([&] { return server.hasStream(); }));
        QCOMPARE(server.listen(500), 0);
        server.makeDefault("recorded");
        QVERIFY(hears(server));
        server.makeDefault("unheard");
        QVERIFY(eventually([&] { return server.listen() == 0; }));
        server.removeUnheardOutput();
        QVERIFY(hears(server));
    }

    void anEffectFollowsADefaultThatChangedInSilence() {
        SoundServer server(socket_);
        server.makeDefault("unheard");
        SoundProcess sound;
        sound.setMusic({"honey", 0});
        sound.play(kBlip);
        QCOMPARE(soundedUntilRest(server), 0);
        server.makeDefault("recorded");
        QVERIFY(hearsEffects(server, sound));
    }

    void soundComesWithALateServerAndReturnsWithOneThatWasAway() {
        SoundProcess sound;
        const QSignalSpy retries(&timer(sound, "backOff"), &QTimer::timeout);
        sound.play(kBlip);
        QVERIFY(eventually([&] { return !retries.isEmpty(); }));
        {
            SoundServer server(socket_);
            QVERIFY(hearsEffects(server, sound));
            sound.setMusic(kHoney);
        }
        QVERIFY(eventually([&retries, before = retries.size()] { return retries.size() >= before + 2; }));
        SoundServer server(socket_);
        QVERIFY(hears(server));
    }

    static void aProcessThatHangsOnAFrozenServerIsReplaced_data() {
        QTest::addColumn<bool>("inPlay");
        QTest::newRow("before opening") << false;
        QTest::newRow("in play") << true;
    }
    void aProcessThatHangsOnAFrozenServerIsReplaced() {
        QFETCH(bool, inPlay);
        SoundServer server(socket_);
        SoundProcess sound;
        server.setFrozen(!inPlay);
        sound.setMusic(kHoney);
        QVERIFY(inPlay ? hears(server) : eventually([] { return child() != 0; }));
        server.setFrozen(true);
        QVERIFY(eventually([] { return child() == 0; }));
        server.setFrozen(false);
        server.record(500);
        QVERIFY(hearsEffects(server, sound));
        QVERIFY(child() != 0);
    }

    void withNoServerTheTriesGrowRarerUpToHalfAMinute() {
        QFile::remove(socket_);
        SoundProcess sound;
        QTimer& backOff = timer(sound, "backOff");
        backOff.blockSignals(true);
        QList<int> waits;
        for (int attempt = 0; attempt < 18; ++attempt) {
            backOff.stop();
            sound.play(kBlip);
            QVERIFY(eventually([&] { return backOff.isActive(); }));
            waits << backOff.interval();
        }
        QCOMPARE(waits.first(), 1000);
        QCOMPARE(waits.last(), 30'000);
        QVERIFY(std::ranges::is_sorted(waits));
        sound.play(kBlip);
        QCOMPARE(sound.findChild<QProcess*>()->state(), QProcess::NotRunning);
    }

    void theNextProcessGoesOnWithTheTuneAndSkipsWhatItCannotRead() {
        const SoundServer server(socket_);
        QProcess process;
        process.start(helperProgramPath("petka-sound"), {});
        process.write("dance\nplaying honey 100\nmusic nothing 1 1 0 1\neffect 9\nmusic honey 1 1 0 1\n");
        QList<QByteArray> report;
        QVERIFY(eventually([&] {
            report = process.readLine().trimmed().split(' ');
            return report.value(1) == "honey" && report.value(2).toDouble() != 100;
        }));
        QVERIFY(report[2].toDouble() > 100);
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(kPatienceMs));
        QCOMPARE(process.exitCode(), 0);
    }
};

const bool kSoundProcessAdded = addSuite<SoundProcessTest>("sound_process");

} // namespace petka::test

#include "sound_process_test.moc"
