#pragma once

#include "common/audio/mixer.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <algorithm>
#include <csignal>

namespace petka::test {

/// A private PulseAudio on the given socket, with two outputs. The default one, "recorded", can be listened
/// to; the other is "unheard". Its clock is the count of recorded samples. "recorded" has `channels`
/// channels. The recorder mixes them all down, or takes only `onlyChannel`, such as "front-left".
class SoundServer {
public:
    explicit SoundServer(const QString& socket, int channels = 2, const QString& onlyChannel = {}) {
        QProcessEnvironment environment;
        environment.insert("PATH", qEnvironmentVariable("PATH"));
        environment.insert("HOME", home_.path());
        environment.insert("XDG_RUNTIME_DIR", home_.path());
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        environment.insert("PULSE_SERVER", "unix:" + socket);
        server_.setProcessEnvironment(environment);
        recorder_.setProcessEnvironment(environment);
        QFile::remove(socket);
        // ./run unpacks a server beside the build if none is installed. Without a source of its own as the
        // default, the server would move the recorder along with the default output.
        const QString unpacked = QStandardPaths::findExecutable("pulseaudio", {PETKA_SOUND_SERVER});
        server_.start(
            unpacked.isEmpty() ? "pulseaudio" : unpacked,
            {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes", "-L",
             QString("module-null-sink sink_name=recorded rate=44100 norewinds=1 channels=%1").arg(channels),
             "-L", "module-null-sink sink_name=unheard norewinds=1", "-L", "module-null-source", "-L",
             "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        while (!QFile::exists(socket))
            if (server_.waitForFinished(10) || server_.state() == QProcess::NotRunning)
                qFatal("PulseAudio did not start");
        makeDefault("recorded");
        QStringList arguments{
            "-d",   "recorded.monitor", "--latency-msec=10", "--format=s16le", "--rate=44100", "--channels=1",
            "--raw"};
        if (!onlyChannel.isEmpty())
            arguments << "--no-remix" << "--channel-map=" + onlyChannel;
        recorder_.start("parec", arguments);
        record(1);
    }
    ~SoundServer() {
        for (QProcess* process : {&server_, &recorder_}) {
            process->kill();
            process->waitForFinished();
        }
    }
    Q_DISABLE_COPY_MOVE(SoundServer)

    qint64 processId() const { return server_.processId(); }
    void makeDefault(const QString& sink) const { ask({"set-default-sink", sink}); }
    void removeUnheardOutput() const { ask({"unload-module", "1"}); }
    /// A frozen server accepts connections, and answers nothing.
    void setFrozen(bool frozen) const { ::kill(static_cast<pid_t>(processId()), frozen ? SIGSTOP : SIGCONT); }
    /// Whether a program that is named Petka has a stream; with `paused`, one that is paused.
    bool hasStream(bool paused = false) const {
        const QByteArray streams = ask({"list", "sink-inputs"});
        return streams.contains("application.name = \"Petka\"") &&
               streams.contains(paused ? "Corked: yes" : "Corked: no");
    }

    /// Waits for `ms` more milliseconds of sound, and returns all samples recorded since the last call.
    std::vector<std::int16_t> record(int ms) {
        recorder_.waitForReadyRead(0);
        const qint64 wanted = recorder_.bytesAvailable() + qint64{2} * Mixer::kSamplesPerSecond * ms / 1000;
        while (recorder_.bytesAvailable() < wanted)
            if (!recorder_.waitForReadyRead())
                qFatal("PulseAudio has stopped recording");
        std::vector<std::int16_t> samples(recorder_.bytesAvailable() / 2);
        recorder_.read(reinterpret_cast<char*>(samples.data()), 2 * std::ssize(samples));
        return samples;
    }

    /// Records as `record` does, and returns for how many milliseconds anything sounded.
    int listen(int ms = 200) {
        return static_cast<int>(std::ranges::count_if(record(ms), [](int sample) { return sample != 0; }) *
                                1000 / Mixer::kSamplesPerSecond);
    }

    /// Whether anything sounds within a minute.
    bool awaitSound() {
        return awaitUntil([this] { return listen() > 0; });
    }
    /// Whether silence comes within a minute.
    bool awaitSilence() {
        return awaitUntil([this] { return listen() == 0; });
    }

private:
    static bool awaitUntil(const auto& listenOnce) {
        constexpr int kListeningsInAMinute = 300;
        for (int count = 0; count < kListeningsInAMinute; ++count)
            if (listenOnce())
                return true;
        return false;
    }

    QByteArray ask(const QStringList& command) const {
        QProcess control;
        control.setProcessEnvironment(server_.processEnvironment());
        control.start("pactl", command);
        if (!control.waitForFinished() || control.exitCode() != 0)
            qFatal("pactl %s has failed", qPrintable(command.join(' ')));
        return control.readAllStandardOutput();
    }

    QTemporaryDir home_;
    QProcess server_;
    QProcess recorder_;
};

} // namespace petka::test
