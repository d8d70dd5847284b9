#include "common/cli/rounds.h"

#include "common/cli/usage.h"
#include "common/core/maths/steps.h"

#include <QMap>

#include <functional>
#include <iostream>

#include <nlohmann/json.hpp>

namespace petka::cli {
namespace {

constexpr int kMostRounds = 1'000'000;
constexpr int kLongestSeconds = 86'400;

QStringList modesOf(const Rules& rules) {
    QStringList ids;
    for (const std::string& id : rules.modes)
        ids << QString::fromStdString(id);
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

Rules gameOf(const QCommandLineParser& parser, const QString& command, const QMap<QString, Rules>& games) {
    const QStringList words = parser.positionalArguments();
    if (words.size() > 1)
        throw Failure(QString("unexpected argument '%1'; %2 takes one game").arg(words[1], command));
    return games[oneOf("game", words.value(0), games.keys())];
}

SimulatedPlayer playerOf(const QCommandLineParser& parser) {
    const QStringList names(kSimulatedPlayerNames.begin(), kSimulatedPlayerNames.end());
    return static_cast<SimulatedPlayer>(names.indexOf(oneOf("player", parser.value("player"), names)));
}

std::string jsonText(const std::string& text) {
    return nlohmann::json(text).dump();
}

std::string textOf(const ExtraGoal& goal) {
    return goal.measure + (goal.bound == ExtraGoal::Bound::AtMost ? " <= " : " >= ") +
           std::to_string(goal.amount);
}

} // namespace

void simulateCommand(const QStringList& arguments, const QMap<QString, Rules>& games, std::ostream& out) {
    QCommandLineParser parser;
    parseOptions(parser,
                 {{"mode", {}, "MODE"},
                  {"seed", {}, "N", "1"},
                  {"rounds", {}, "N", "1"},
                  {"player", {}, "WHO", "computer"},
                  {"limit", {}, "SECONDS", "600"}},
                 arguments);
    const Rules game = gameOf(parser, "simulate", games);
    const QString mode = oneOf("mode", parser.value("mode"), modesOf(game));
    const SimulatedPlayer player = playerOf(parser);
    const Seed first = wholeNumber(parser, "seed");
    const quint64 rounds = wholeNumber(parser, "rounds", 1, kMostRounds);
    const int limit = limitSteps(parser.value("limit"));

    for (quint64 round = 0; round < rounds; ++round) {
        const auto [status, mark, waves] = simulate(game, mode.toStdString(), first + round, player, limit);
        out << R"({"seed": )" << first + round << R"(, "outcome": ")" << nameOf(status.outcome)
            << R"(", "score": )" << status.score << R"(, "seconds": )"
            << QByteArray::number(secondsIn(status.steps), 'f', 2).constData();
        if (mark != kNoMark)
            out << R"(, "mark": )" << mark;
        if (waves)
            out << R"(, "waves": )" << *waves;
        out << "}\n";
    }
}

void stagesCommand(const QStringList& arguments, const QMap<QString, Rules>& games, std::ostream& out) {
    QCommandLineParser parser;
    parseOptions(parser, {}, arguments);
    const Rules game = gameOf(parser, "stages", games);
    std::size_t index = 0;
    for (const Stage& stage : game.stages)
        out << R"({"mode": )" << jsonText(stageMode(index++)) << R"(, "chapter": )" << stage.chapter
            << R"(, "key": )" << jsonText(stage.key) << R"(, "name": )" << jsonText(stage.name.at("en"))
            << R"(, "goal": )" << jsonText(stage.goal.at("en")) << R"(, "extra": [)"
            << jsonText(textOf(stage.extraGoals[0])) << ", " << jsonText(textOf(stage.extraGoals[1]))
            << "]}\n";
}

} // namespace petka::cli
