#include "common/cli/rounds.h"

#include "common/cli/round_line.h"
#include "common/cli/usage.h"
#include "common/core/maths/steps.h"
#include "common/replay/recorder.h"
#include "common/replay/replay_file.h"
#include "common/storage/files/whole_file.h"
#include "common/storage/records.h"

#include <QMap>

#include <functional>
#include <iostream>

namespace petka::cli {
namespace {

constexpr int kMostRounds = 1'000'000;
constexpr int kLongestSeconds = 86'400;
constexpr auto kUsualLimit = "600";
constexpr auto kRunLimit = "1800";

QStringList modesOf(const Rules& rules) {
    QStringList ids;
    for (const Rules::Mode& mode : rules.modes)
        ids << QString::fromStdString(mode.id);
    return ids;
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

Setup readStageFile(const QString& path, const Rules& game) {
    try {
        const Stage stage = parseStage(readTextFile(path));
        if (stage.game != game.facts.id)
            throw StageError(stage.gameLine, "this stage is for the game '" + stage.game + "'");
        return game.setupOf(stage, 0);
    } catch (const StageError& error) {
        throw faultIn(path, error.line(), error.what());
    }
}

Setup setupOf(const QCommandLineParser& parser, const Rules& game) {
    if (!parser.isSet("stage"))
        return game.setupOf(oneOf("mode", parser.value("mode"), modesOf(game)).toStdString(), 0);
    if (parser.isSet("mode"))
        throw Failure("choose one of --mode and --stage");
    return readStageFile(parser.value("stage"), game);
}

/// Applies `--seats` and `--term`. Returns true if the two seats play against each other.
bool applySeatsAndTerm(const QCommandLineParser& parser, const Rules& game, Setup& setup) {
    if (parser.isSet("term") && !game.facts.isRun(setup.mode))
        throw Failure("this mode has no terms, so --term does not go with it");
    if (parser.isSet("term"))
        setup.options[kTermOption] = static_cast<int>(wholeNumber(parser, "term", 1, game.facts.run.terms));
    if (wholeNumber(parser, "seats", 1, kSeats.size()) == 1)
        return false;
    setup.simulatedPartner = true;
    const bool contest = game.start(setup)->result().sides.size() == kSeats.size();
    if (!contest && (game.facts.takesPartner == nullptr || !game.facts.takesPartner(setup)))
        throw Failure("this mode or stage has one seat, so --seats 2 does not go with it");
    return contest;
}

/// Returns an Onlooker that records a round, and writes its replay as `folder`/GAME-MODE-SEED.replay.
Onlooker replayWriter(const QString& folder, const Rules& game, const Setup& setup, Seed seed, bool contest) {
    const QString path =
        QDir(folder).filePath(QString("%1-%2-%3.%4")
                                  .arg(QString::fromUtf8(game.facts.id), QString::fromStdString(setup.mode),
                                       QString::number(seed), kReplaySuffix));
    if (folder.isEmpty() || !makeFolder(folder))
        throw Failure(folder + ": cannot be made", kExitFailure);
    return [=, recorder = Recorder(game, setup)](const AnyRound& round, const Input* next) mutable {
        if (next != nullptr) {
            recorder.beforeStep(round, *next);
            return;
        }
        Replay replay = recorder.replay(round);
        replay.header.seed = seed;
        replay.header.contest = contest;
        replay.header.aided = setup.aids.front().any();
        replay.header.names = QStringList(std::ssize(replay.header.result.sides), kComputerRecordName);
        if (!replaceFile(path, replayBytes(replay)))
            throw Failure(path + ": cannot be written", kExitFailure);
    };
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
                  {"stage", {}, "FILE"},
                  {"seed", {}, "N", "1"},
                  {"rounds", {}, "N", "1"},
                  {"player", {}, "WHO", "computer"},
                  QCommandLineOption("aids"),
                  {"seats", {}, "N", "1"},
                  {"term", {}, "N"},
                  {"replays", {}, "DIR"},
                  {"limit", {}, "SECONDS"}},
                 arguments);
    const Rules game = gameOf(parser, "simulate", games);
    Setup setup = setupOf(parser, game);
    if (parser.isSet("aids"))
        setup.aids = {kAllAids, kAllAids};
    const SimulatedPlayer player = playerOf(parser);
    const Seed first = wholeNumber(parser, "seed");
    const quint64 rounds = wholeNumber(parser, "rounds", 1, kMostRounds);
    const bool contest = applySeatsAndTerm(parser, game, setup);
    const bool isRun = game.facts.isRun(setup.mode);
    const char* const defaultLimit = isRun ? kRunLimit : kUsualLimit;
    const int limit = limitSteps(parser.isSet("limit") ? parser.value("limit") : defaultLimit);

    for (quint64 round = 0; round < rounds; ++round) {
        setup.setSeed(first + round);
        const Result result = simulate(game, setup, player, limit,
                                       parser.isSet("replays") ? replayWriter(parser.value("replays"), game,
                                                                              setup, first + round, contest)
                                                               : Onlooker());
        openRoundLine(out, result, {first + round, setup.conditions().measure.has_value(), contest, isRun});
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
