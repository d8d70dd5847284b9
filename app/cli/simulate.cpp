#include "app/cli/simulate.h"

#include "app/cli/catalog.h"
#include "common/cli/usage.h"
#include "common/core/steps.h"

#include <QMap>

#include <functional>
#include <iostream>

namespace petka::cli {
namespace {

constexpr int kMostRounds = 1'000'000;
constexpr int kLongestSeconds = 86'400;

QStringList modesOf(const Rules& rules) {
    QStringList ids;
    for (const std::string_view id : rules.modes)
        ids << QString::fromUtf8(id);
    return ids;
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
    const QMap<QString, Rules> games = realTimeGames();
    const Rules game = games[oneOf("game", words.value(0), games.keys())];
    const QString mode = oneOf("mode", parser.value("mode"), modesOf(game));
    const bool idle = oneOf("player", parser.value("player"), {"computer", "idle"}) == "idle";
    const Seed first = wholeNumber(parser, "seed");
    const quint64 rounds = wholeNumber(parser, "rounds", 1, kMostRounds);
    const int limit = limitSteps(parser.value("limit"));

    for (quint64 round = 0; round < rounds; ++round) {
        const Status status = simulate(*game.start(mode.toStdString(), first + round),
                                       idle ? SimulatedPlayer::Idle : SimulatedPlayer::Computer, limit);
        std::cout << R"({"seed": )" << first + round << R"(, "outcome": ")" << nameOf(status.outcome)
                  << R"(", "score": )" << status.score << R"(, "seconds": )"
                  << QByteArray::number(secondsIn(status.steps), 'f', 2).constData() << "}\n";
    }
}

} // namespace petka::cli
