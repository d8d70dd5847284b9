#include "tests/peers/measure.h"

#include "tests/peers/x_display.h"
#include "tests/window/processes.h"

#include <QDir>
#include <QRandomGenerator>

#include <algorithm>
#include <array>
#include <stdexcept>

#include <sys/prctl.h>

namespace petka::peers {
namespace {

constexpr double kPaintPatienceMs = 10'000;
constexpr double kSampleMs = 3000;
constexpr double kAnswerMs = 500;
/// The share of a change that has to move between columns of pixels.
constexpr double kSidewaysShare = 0.15;

/// Of a program and its child processes.
struct Usage {
    double atMs = nowMs();
    double cpuMs = 0;
    double rssMib = 0;
    QMap<QString, double> switchesByThread;

    explicit Usage(qint64 processId) {
        if (!test::statusOfProcess(processId).running)
            throw std::runtime_error("the program has ended");
        add(processId);
    }

    void add(qint64 processId) {
        cpuMs += test::cpuMsOfProcess(processId) + test::statusOfProcess(processId).endedChildrenCpuMs;
        rssMib += test::numberOfProcess(processId, "smaps_rollup", "Rss:") / 1024;
        const QDir threads(QString("/proc/%1/task").arg(processId));
        for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            for (const char* kind : {"voluntary_ctxt_switches:", "nonvoluntary_ctxt_switches:"})
                switchesByThread[thread] +=
                    test::numberOfProcess(processId, "task/" + thread + "/status", kind);
        for (const qint64 child : test::childrenOfProcess(processId))
            add(child);
    }
};

/// When the window first held more than one colour.
double awaitPicture(XDisplay& display) {
    const double deadline = nowMs() + kPaintPatienceMs;
    Pixels pixels;
    for (std::optional frame = Frame{nowMs(), nowMs()}; frame; frame = display.nextFrame(deadline))
        if (display.grab(pixels) &&
            std::ranges::adjacent_find(pixels.rgb, std::not_equal_to()) != pixels.rgb.end())
            return frame->lastMs;
    throw std::runtime_error("the window stayed blank");
}

void runStep(XDisplay& display, const QString& step) {
    const QString value = step.section(':', 1);
    if (step.startsWith("click:")) {
        display.click({value.section(',', 0, 0).toInt(), value.section(',', 1).toInt()});
    } else if (step.startsWith("key:")) {
        for (const bool down : {true, false}) {
            display.setKeys(value, down);
            display.wait(25);
        }
    } else {
        display.wait(value.toInt());
    }
}

void sampleLoad(XDisplay& display, qint64 processId, Figures& figures) {
    const Usage before(processId);
    int frames = 0;
    while (display.nextFrame(before.atMs + kSampleMs))
        ++frames;
    const Usage after(processId);
    const double seconds = (after.atMs - before.atMs) / 1000;
    for (const auto [thread, switches] : after.switchesByThread.asKeyValueRange())
        figures.wakeUpsPerSecond += (switches - before.switchesByThread[thread]) / seconds;
    figures.cpuPercent = (after.cpuMs - before.cpuMs) / seconds / 10;
    figures.framesPerSecond = frames / seconds;
    figures.rssMib = after.rssMib;
}

// Colour has left some columns and arrived in others. A fall cancels out within each column, and a thing
// that appears or fades only gains or only loses.
bool movedSideways(const Pixels& from, const Pixels& to) {
    if (from.size != to.size)
        return false;
    constexpr int kChannels = 3;
    const auto width = static_cast<std::size_t>(to.size.width());
    std::vector<std::array<int, kChannels>> columns(width);
    double changed = 0;
    for (std::size_t at = 0; at < to.rgb.size(); ++at) {
        for (int channel = 0; channel < kChannels && from.rgb[at] != to.rgb[at]; ++channel) {
            const int gain = static_cast<int>(to.rgb[at] >> 8 * channel & 255) -
                             static_cast<int>(from.rgb[at] >> 8 * channel & 255);
            columns[at % width][channel] += gain;
            changed += std::abs(gain);
        }
    }
    double moved = 0;
    for (int channel = 0; channel < kChannels; ++channel) {
        double gained = 0;
        double lost = 0;
        for (const auto& column : columns)
            (column[channel] > 0 ? gained : lost) += std::abs(column[channel]);
        moved += 2 * std::min(gained, lost);
    }
    return moved > kSidewaysShare * changed;
}

std::vector<double> timeKeys(XDisplay& display) {
    Pixels previous;
    Pixels current;
    display.grab(current);
    const auto nextMove = [&](double deadlineMs) -> std::optional<double> {
        while (const std::optional<Frame> frame = display.nextFrame(deadlineMs, 1)) {
            std::swap(previous, current);
            display.grab(current);
            // Drawing that came while the pixels were read may be in them already.
            const double drawn = display.drawingIsPending() ? nowMs() : frame->lastMs;
            if (movedSideways(previous, current))
                return drawn;
        }
        return {};
    };
    std::vector<double> times;
    for (int press = 0; press < kPresses; ++press) {
        // A calm spell of random length spreads the presses over the period of a frame.
        const double calmMs = 40 + QRandomGenerator::global()->bounded(100.0);
        for (const double giveUp = nowMs() + 1000; nextMove(nowMs() + calmMs);)
            if (nowMs() > giveUp)
                throw std::runtime_error("things move sideways without any key");
        const QString key = press % 2 == 0 ? "Left" : "Right";
        const double sent = nowMs();
        display.setKeys(key, true);
        if (const std::optional<double> answer = nextMove(sent + kAnswerMs))
            times.push_back(*answer - sent);
        display.setKeys(key, false);
    }
    return times;
}

} // namespace

Figures measure(const Subject& subject, const QProcessEnvironment& environment) {
    XDisplay display(environment.value("DISPLAY"));
    QProcess program;
    program.setProcessEnvironment(environment);
    program.setStandardOutputFile(QProcess::nullDevice());
    program.setStandardErrorFile(QProcess::nullDevice());
    // A setgid game would hide its entries in /proc.
    program.setChildProcessModifier([] { prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); });

    const double launched = nowMs();
    program.start(subject.command.first(), subject.command.mid(1));
    display.watchWindowOf(program.processId());
    Figures figures{.startMs = awaitPicture(display) - launched};
    for (const QString& step : subject.steps.split(' ', Qt::SkipEmptyParts))
        runStep(display, step);
    sampleLoad(display, program.processId(), figures);
    if (subject.steered)
        figures.keyMs = timeKeys(display);
    program.kill();
    program.waitForFinished();
    return figures;
}

} // namespace petka::peers
