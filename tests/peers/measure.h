#pragma once

#include <QProcessEnvironment>

#include <vector>

/// One launch of any X11 program, measured from outside. See docs/performance.md for what the figures mean.
namespace petka::peers {

struct Subject {
    QString name;
    QStringList command;
    /// What leads into play, such as "wait:100 key:Control_L+n click:75,95". Clicks are in the window.
    QString steps{};
    /// Whether to time how soon Left and Right move something sideways.
    bool steered = false;
    /// Whether a sound server runs.
    bool heard = false;
};

struct Figures {
    double startMs = 0;
    double rssMib = 0;
    double cpuPercent = 0;
    double wakeUpsPerSecond = 0;
    double framesPerSecond = 0;
    std::vector<double> keyMs{}; ///< of the presses that were answered
};

inline constexpr int kPresses = 8;

/// Throws std::runtime_error.
Figures measure(const Subject& subject, const QProcessEnvironment& environment);

} // namespace petka::peers
