#pragma once

#include "common/audio/mixer.h"
#include "tests/window/desktop.h"

#include <QFile>
#include <QStandardPaths>
#include <QTest>

namespace petka::test {

/// A private PulseAudio for a desktop, with a null sink that is recorded.
class SoundServer {
public:
    explicit SoundServer(const Desktop& desktop) {
        server_.setProcessEnvironment(desktop.environment());
        recorder_.setProcessEnvironment(desktop.environment());
        QFile::remove(desktop.soundSocket());
        // ./run unpacks a server beside the build if none is installed.
        const QString unpacked = QStandardPaths::findExecutable("pulseaudio", {PETKA_SOUND_SERVER});
        server_.start(unpacked.isEmpty() ? "pulseaudio" : unpacked,
                      {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                       "--disable-shm=yes", "-L", "module-null-sink sink_name=t rate=44100 norewinds=1", "-L",
                       "module-null-sink sink_name=unheard norewinds=1", "-L",
                       "module-native-protocol-unix auth-anonymous=1 socket=" + desktop.soundSocket()});
        if (!QTest::qWaitFor([&] { return QFile::exists(desktop.soundSocket()); }, 30'000))
            qFatal("PulseAudio did not start");
        recorder_.start("parec", {"-d", "t.monitor", "--latency-msec=20", "--format=s16le", "--rate=44100",
                                  "--channels=1", "--raw"});
        recorder_.waitForReadyRead();
        makeDefault("t");
        tell({"set-default-source", "t.monitor"}); // or the recorder would follow the default output
    }
    ~SoundServer() {
        for (QProcess* process : {&recorder_, &server_}) {
            process->terminate();
            process->waitForFinished();
        }
    }
    Q_DISABLE_COPY_MOVE(SoundServer)

    void makeDefault(const QString& sink) const { tell({"set-default-sink", sink}); }

    void tell(const QStringList& command) const {
        QProcess control;
        control.setProcessEnvironment(server_.processEnvironment());
        control.start("pactl", command);
        QVERIFY(control.waitForFinished() && control.exitCode() == 0);
    }

    /// All that has sounded since the last call, and in a further so many milliseconds.
    std::vector<std::int16_t> record(int ms) {
        const qint64 wanted = recorder_.bytesAvailable() + qint64{2} * Mixer::kSamplesPerSecond * ms / 1000;
        std::vector<std::int16_t> samples(wanted / 2);
        if (!QTest::qWaitFor([&] { return recorder_.bytesAvailable() >= wanted; }, 30'000 + ms))
            qFatal("PulseAudio has stopped recording");
        recorder_.read(reinterpret_cast<char*>(samples.data()), wanted / 2 * 2);
        return samples;
    }

    /// Records a further second and a half, and returns for how many milliseconds anything sounded in it.
    int listen() {
        return static_cast<int>(std::ranges::count_if(record(1500), [](int sample) { return sample != 0; }) *
                                1000 / Mixer::kSamplesPerSecond);
    }

private:
    QProcess server_;
    QProcess recorder_;
};

} // namespace petka::test
