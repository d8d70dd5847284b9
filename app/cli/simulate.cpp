#include "app/cli/commands.h"
#include "app/usage.h"
#include "common/core/modes.h"
#include "common/core/simulation.h"
#include "games/adventures/model/computer.h"
#include "games/bubbles/model/computer.h"
#include "games/eat/model/computer.h"
#include "games/tetris/model/computer.h"

#include <QMap>

#include <functional>
#include <iostream>

namespace petka::cli {
namespace {

constexpr int kMostRounds = 1'000'000;
constexpr int kLongestSeconds = 86'400;

struct Simulator {
    QStringList modes;
    std::function<Status(const QString& mode, Seed, Seat, int limitSteps)> play;
};

template <typename Model, typename Computer, typename Modes>
Simulator simulatorOf(const Modes& modes) {
    Simulator simulator;
    for (const auto& mode : modes)
        simulator.modes << QString::fromUtf8(mode.id);
    simulator.play = [&modes](const QString& mode, Seed seed, Seat seat, int limitSteps) {
        return simulate<Model, Computer>(modeNamed(modes, mode.toStdString()), seed, seat, limitSteps);
    };
    return simulator;
}

QMap<QString, Simulator> simulators() {
    return {
        {"adventures", simulatorOf<adventures::Scene, adventures::Computer>(adventures::kModes)},
        {"bubbles", simulatorOf<bubbles::Round, bubbles::Computer>(bubbles::kModes)},
        {"eat", simulatorOf<eat::Scene, eat::Computer>(eat::kModes)},
        {"tetris", simulatorOf<tetris::Match, tetris::Computer>(tetris::kModes)},
    };
}

const char* nameOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Won: return "won";
    case Outcome::Lost: return "lost";
    default: return "stopped";
    }
}

int limitSteps(const QString& text) {
    const double seconds = text.toDouble();
    if (seconds > 0 && seconds <= kLongestSeconds)
        return qRound(seconds * kStepsPerSecond);
    throw Failure(
        QString("--limit takes seconds above 0, up to %1, not '%2'").arg(kLongestSeconds).arg(text));
}

} // namespace

void simulateCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parseOptions(parser,
                 {{"mode", {}, "MODE"},
                  {"seed", {}, "N", "1"},
                  {"rounds", {}, "N", "1"},
                  {"player", {}, "WHO", "computer"},
                  {"limit", {}, "SECONDS", "600"}},
                 arguments);
    const QStringList words = parser.positionalArguments();
    if (words.size() > 1)
        throw Failure(QString("unexpected argument '%1'; simulate takes one game").arg(words[1]));
    const QMap<QString, Simulator> games = simulators();
    const Simulator game = games[oneOf("game", words.value(0), games.keys())];
    const QString mode = oneOf("mode", parser.value("mode"), game.modes);
    const bool idle = oneOf("player", parser.value("player"), {"computer", "idle"}) == "idle";
    const Seed first = wholeNumber(parser, "seed");
    const quint64 rounds = wholeNumber(parser, "rounds", 1, kMostRounds);
    const int limit = limitSteps(parser.value("limit"));

    for (quint64 round = 0; round < rounds; ++round) {
        const Status status = game.play(mode, first + round, idle ? Seat::Idle : Seat::Computer, limit);
        std::cout << R"({"seed": )" << first + round << R"(, "outcome": ")" << nameOf(status.outcome)
                  << R"(", "score": )" << status.score << R"(, "seconds": )"
                  << QByteArray::number(secondsIn(status.steps), 'f', 2).constData() << "}\n";
    }
}

} // namespace petka::cli
