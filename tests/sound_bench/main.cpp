// Measures sound from outside, through a private PulseAudio. See docs/performance.md.
//   petka_sound_bench [SECONDS-OF-MUSIC]
#include "common/audio/sound.h"
#include "common/storage/settings.h"
#include "tests/window/processes.h"
#include "tests/window/sound_server.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>

#include <iostream>
#include <thread>

namespace petka::sound_bench {
namespace {

using test::SoundServer;

void printFigure(const char* what, double value, const char* target = "") {
    std::cout << "| " << what << " | " << QString::number(value, 'f', 1).toStdString() << " | " << target
              << " |\n";
}

double elapsedMs(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// From the call until the recorder has delivered the effect's first sample.
double effectLatencyMs(Sound& sound, SoundServer& server) {
    server.record(0);
    std::this_thread::sleep_for(std::chrono::milliseconds(QRandomGenerator::global()->bounded(20)));
    QElapsedTimer timer;
    timer.start();
    sound.play({{Timbre::Square, 440, 440, 50}});
    while (std::ranges::max(server.record(1)) == 0)
        if (timer.hasExpired(5000))
            qFatal("An effect was not heard");
    return elapsedMs(timer);
}

std::vector<double> sortedLatenciesMs(int count, Sound& sound, SoundServer& server,
                                      const std::function<void()>& prepare) {
    std::vector<double> times;
    for (int index = 0; index < count; ++index) {
        prepare();
        times.push_back(effectLatencyMs(sound, server));
    }
    std::ranges::sort(times);
    return times;
}

void measureEffects(Profile& profile, Sound& sound, SoundServer& server) {
    sound.setMusic(nullptr, {kBossTune, 0, Music::Presence::Silent});
    const std::vector cold = sortedLatenciesMs(9, sound, server, [&] {
        profile.set(settings::kMuted, true);
        profile.set(settings::kMuted, false);
        server.record(500);
    });
    const std::vector warm = sortedLatenciesMs(41, sound, server, [&] { server.record(200); });
    const std::vector rested = sortedLatenciesMs(5, sound, server, [&] { server.record(2700); });
    printFigure("An effect in play, median ms", warm[warm.size() / 2], "70");
    printFigure("An effect in play, worst ms", warm.back(), "70");
    printFigure("An effect after a rest, median ms", rested[rested.size() / 2], "70");
    printFigure("An effect that has to start the process, median ms", cold[cold.size() / 2]);
}

/// Music never has 10 ms of zeros.
int gapsIn(const std::vector<std::int16_t>& samples) {
    int gaps = 0;
    int zeros = 0;
    for (const std::int16_t sample : samples) {
        zeros = sample == 0 ? zeros + 1 : 0;
        gaps += zeros == Mixer::kSamplesPerSecond / 100 ? 1 : 0;
    }
    return gaps;
}

void measureMusic(Sound& sound, SoundServer& server, int seconds) {
    sound.setMusic(nullptr, {kBossTune, 1});
    server.record(2000);
    const qint64 self = QCoreApplication::applicationPid();
    const qint64 child = test::soundProcessOf(self);
    // This thread only records, so it is left out.
    const auto cpuMs = [&] {
        timespec own{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &own);
        return test::cpuMsOfProcess(child) + test::cpuMsOfProcess(self) -
               (1e3 * static_cast<double>(own.tv_sec) + static_cast<double>(own.tv_nsec) / 1e6);
    };
    QElapsedTimer timer;
    timer.start();
    const double before = cpuMs();
    server.record(1000 * seconds);
    printFigure("The costliest tune, % of a core", 100 * (cpuMs() - before) / elapsedMs(timer), "3");
    printFigure("The sound process, RSS in MiB", test::numberOfProcess(child, "smaps_rollup", "Rss:") / 1024);

    const std::jthread busy([](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
        }
    });
    printFigure("Gaps in the music while a core is busy", gapsIn(server.record(1000 * seconds)), "0");
}

} // namespace
} // namespace petka::sound_bench

int main(int argc, char** argv) {
    using namespace petka;
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const QString socket = folder.filePath("pulse-socket");
    qputenv("HOME", folder.path().toUtf8());
    qputenv("PULSE_SERVER", "unix:" + socket.toUtf8());
    test::SoundServer server(socket);
    Profile profile(folder.path());
    Sound sound(profile);
    std::cout << "| Figure | Measured | Target, at most |\n|---|---|---|\n";
    sound_bench::measureEffects(profile, sound, server);
    sound_bench::measureMusic(sound, server,
                              std::max(1, QCoreApplication::arguments().value(1, "15").toInt()));
}
