// Measures Petka and its peers side by side on a private desktop, and prints the medians and the targets.
//   petka_peers [RUNS [NAME...]]
#include "tests/peers/measure.h"
#include "tests/window/session_bus.h"
#include "tests/window/sound_server.h"
#include "tests/window/x_server.h"

#include <QCoreApplication>
#include <QMap>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <optional>

namespace petka::peers {
namespace {

using Runs = QMap<QString, std::vector<Figures>>;

const QStringList kStillScenes{"bubbles", "bubbles-brutal", "new-year", "snowman", "resit", "eat"};
const QStringList kScrollingScenes{"adventures", "library", "archive", "weed", "black-hole"};

std::vector<Subject> subjects() {
    const auto round = [](const QString& game, const QString& mode, const QStringList& more) {
        return QStringList{PETKA_PROGRAM, "--windowed", "--game", game, "--mode", mode, "--seed", "1"} + more;
    };
    return {
        {"floor", {PETKA_FLOOR}, "wait:300", true},
        // Checks the method: it has to read about 40 ms more.
        {"floor-40ms", {PETKA_FLOOR, "40"}, "wait:300", true},
        // What any program pays for words in a window of Petka's size.
        {"floor-words", {PETKA_FLOOR, "0", "Петка"}, "wait:300"},
        // New Game; Demo to Classic; Start Game. The waits cover its fades.
        {"ltris", {"/usr/games/ltris"}, "wait:500 click:160,268 click:160,328 click:160,226 wait:1000", true},
        // The click dismisses a banner.
        {"kblocks", {"/usr/games/kblocks"}, "wait:100 key:Control_L+n wait:800 click:75,95 wait:350", true},
        {"home", {PETKA_PROGRAM}, "wait:500"},
        // `./run peers` makes this profile, which is the one of the benchmarks `saving/`.
        {"home-family", {PETKA_PROGRAM, "--profile", qEnvironmentVariable("PETKA_FAMILY")}, "wait:500"},
        {"tetris", round("tetris", "solo", {}), "wait:300", true},
        // The bees stop moving after ten seconds.
        {"hive-idle", round("hive", "1", {}), "wait:11000"},
        {"pause", round("eat", "hard", {"--watch"}), "wait:300 key:p wait:2500"},
        // The same two with sound, and so with the sound process.
        {"tetris-sound", round("tetris", "solo", {}), "wait:1000", true, true},
        {"pause-sound", round("eat", "hard", {"--watch"}), "wait:300 key:p wait:4000", false, true},
        {"bubbles", round("bubbles", "marathon", {"--watch"}), "wait:2000"},
        {"adventures", round("adventures", "hard", {"--watch"}), "wait:2000"},
        {"resit", round("adventures", "resit", {"--watch"}), "wait:6000"},
        {"eat", round("eat", "hard", {"--watch"}), "wait:2000"},
        {"bubbles-brutal", round("bubbles", "brutal", {"--watch"}), "wait:300"},
        // Snow, wind, lanterns and ghosts; and the last boss.
        {"new-year", round("bubbles", "stage-29", {"--watch"}), "wait:5500"},
        {"snowman", round("bubbles", "stage-30", {"--watch"}), "wait:14000"},
        // The two stages of Four Years that cost most to paint. By then each has scrolled, and a fight is on.
        {"archive", round("adventures", "stage-13", {"--watch"}), "wait:26000"},
        {"library", round("adventures", "stage-5", {"--watch"}), "wait:26000"},
        // Food Chain while the view eases outward: the most terrain, and the most creatures.
        {"weed", round("eat", "stage-7", {"--watch"}), "wait:20000"},
        {"black-hole", round("eat", "stage-24", {"--watch"}), "wait:20000"},
        {"library-1080p",
         {PETKA_PROGRAM, "--fullscreen", "--game", "adventures", "--mode", "stage-5", "--seed", "1",
          "--watch"},
         "wait:26000"}};
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? NAN : values[values.size() / 2];
}

double median(const std::vector<Figures>& runs, double Figures::* figure) {
    std::vector<double> values(runs.size());
    std::ranges::transform(runs, values.begin(), figure);
    return median(values);
}

std::vector<double> keyTimes(const std::vector<Figures>& runs) {
    std::vector<double> times;
    for (const Figures& run : runs)
        times.insert(times.end(), run.keyMs.begin(), run.keyMs.end());
    return times;
}

QString tenths(double value) {
    return QString::number(value, 'f', 1);
}

void printRow(const QStringList& cells) {
    std::cout << "| " << cells.join(" | ").toStdString() << " |\n";
}

void printFigures(const std::vector<Subject>& measured, const Runs& runs) {
    printRow(
        {"Program", "Start, ms", "RSS, MiB", "CPU, %", "Wake-ups/s", "Frames/s", "Key, ms", "Keys answered"});
    printRow(QStringList(8, "---"));
    for (const Subject& subject : measured) {
        const std::vector<Figures> own = runs[subject.name];
        QStringList cells{subject.name};
        for (const auto figure : {&Figures::startMs, &Figures::rssMib, &Figures::cpuPercent,
                                  &Figures::wakeUpsPerSecond, &Figures::framesPerSecond})
            cells << tenths(median(own, figure));
        const std::vector<double> times = keyTimes(own);
        printRow(cells + (subject.steered
                              ? QStringList{tenths(median(times)),
                                            QString("%1/%2").arg(times.size()).arg(kPresses * own.size())}
                              : QStringList(2)));
    }
}

void printTargets(const Runs& runs) {
    const auto of = [&](const QString& name, double Figures::* figure) { return median(runs[name], figure); };
    const auto times = [&](const QString& name, const QString& other, double Figures::* figure) {
        return of(name, figure) / of(other, figure);
    };
    const auto atMost = [](const QString& target, double measured, double limit) {
        printRow({target, QString::number(measured, 'f', 2), QString::number(limit),
                  measured <= limit ? "met" : "MISSED"});
    };
    std::cout << '\n';
    printRow({"Target", "Petka", "At most", ""});
    printRow(QStringList(4, "---"));
    for (const QString name : {"home", "home-family"}) {
        atMost("Start of " + name + ", times LTris", times(name, "ltris", &Figures::startMs), 0.85);
        atMost("Start of " + name + ", times the floor", times(name, "floor", &Figures::startMs), 1.4);
    }
    atMost("Start into a Hive level, times the home page", times("hive-idle", "home", &Figures::startMs),
           1.2);
    atMost("Key in Tetris, times LTris", median(keyTimes(runs["tetris"])) / median(keyTimes(runs["ltris"])),
           0.4);
    atMost("CPU in Tetris, times KBlocks", times("tetris", "kblocks", &Figures::cpuPercent), 0.25);
    atMost("Memory in Tetris, times KBlocks", times("tetris", "kblocks", &Figures::rssMib), 0.38);
    for (const QString name : {"home", "pause"})
        atMost("Wake-ups, " + name, of(name, &Figures::wakeUpsPerSecond), 2);
    for (const QString& name : kStillScenes + kScrollingScenes) {
        atMost("CPU in " + name + ", times the floor", times(name, "floor", &Figures::cpuPercent),
               kStillScenes.contains(name) ? 1.5 : 2.5);
        atMost("Frames short of 60 in " + name, 60 - of(name, &Figures::framesPerSecond), 2);
    }
    atMost("MiB in a stage at 1920 x 1080", of("library-1080p", &Figures::rssMib), 100);
}

void compare(int count, const QStringList& names) {
    std::vector<Subject> measured = subjects();
    std::erase_if(measured,
                  [&](const Subject& subject) { return !names.isEmpty() && !names.contains(subject.name); });
    const test::XServer server({1920, 1080});
    const QTemporaryDir cache;
    const test::SessionBus bus(server.environment()); // KBlocks does not start without one
    Runs runs;
    // The programs take turns. Run 0 is not counted: it warms the disk and the font caches.
    for (int run = 0; run <= count; ++run) {
        for (const Subject& subject : measured) {
            std::cerr << "run " << run << " of " << count << ": " << subject.name.toStdString() << '\n';
            const QTemporaryDir home;
            QProcessEnvironment environment = server.environment();
            environment.insert("HOME", home.path());
            environment.insert("XDG_CACHE_HOME", cache.path());
            environment.insert("DBUS_SESSION_BUS_ADDRESS", bus.address());
            std::optional<test::SoundServer> soundServer;
            if (subject.heard)
                soundServer.emplace(server.soundSocket());
            const Figures figures = measure(subject, environment);
            if (run > 0)
                runs[subject.name].push_back(figures);
        }
    }
    printFigures(measured, runs);
    if (names.isEmpty())
        printTargets(runs);
}

} // namespace
} // namespace petka::peers

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        petka::peers::compare(std::max(1, arguments.value(1, "5").toInt()), arguments.mid(2));
        return 0;
    } catch (const std::runtime_error& error) {
        std::cerr << "petka_peers: " << error.what() << '\n';
        return 1;
    }
}
