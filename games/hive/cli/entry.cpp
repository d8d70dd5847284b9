// The commands of `petka-cli hive`.
#include "common/cli/command_line_entry.h"
#include "common/cli/usage.h"
#include "common/core/modes.h"
#include "common/text/decoding.h"
#include "games/hive/model/generator.h"
#include "games/hive/model/level_text.h"
#include "games/hive/model/solver.h"

#include <QFile>

#include <iostream>

namespace petka::hive {
namespace {

constexpr const char* kHelp = R"(  hive solve FILE
      Print a JSON line for each level: its solutions, a winning order of drops, and its grade.
  hive campaign
      Print the built-in levels.
  hive generate --difficulty easy|medium|hard [--seed N] [--count N]
      Print new levels, each with one solution.
  hive make-campaign [--seed N]
      Print a new campaign of 100 levels.

)";

constexpr int kMostLevels = 1000;

std::vector<Level> readLevels(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(path + ": " + file.errorString(), kExitFailure);
    const QByteArray bytes = file.read(kLargestLevelFileBytes + 1);
    if (bytes.size() > kLargestLevelFileBytes)
        throw Failure(path + ": larger than 1 MB, which is the limit", kExitFailure);
    try {
        return parseLevels(utf8Of(bytes));
    } catch (const LevelError& error) {
        throw Failure(QString("%1: line %2: %3").arg(path, QString::number(error.line()), error.what()),
                      kExitFailure);
    }
}

void printSolutions(const Level& level) {
    const Solutions found = solve(level);
    QStringList drops;
    for (const Drop drop : found.first)
        drops << QString("[%1,%2,%3]").arg(drop.bee).arg(drop.cell.row).arg(drop.cell.column);
    const int grade = gradeInTenths(level);
    std::cout << R"({"solutions": )" << found.count() << R"(, "complete": )" << std::boolalpha
              << found.complete << R"(, "drops": [)" << drops.join(',').toStdString() << R"(], "grade": )"
              << grade / 10 << '.' << grade % 10 << "}\n"
              << std::flush;
}

void printLevels(const std::vector<Level>& levels) {
    std::cout << "format: " << kLevelFormat << '\n';
    int number = 0;
    for (const Level& level : levels)
        std::cout << "\n# level " << ++number << '\n' << levelText(level);
}

std::vector<Level> generateLevels(const QCommandLineParser& parser) {
    QStringList ids;
    for (const Difficulty& difficulty : kDifficulties)
        ids << QString::fromUtf8(difficulty.id);
    const std::string id = oneOf("difficulty", parser.value("difficulty"), ids).toStdString();
    Random random(wholeNumber(parser, "seed"));
    std::vector<Level> levels(wholeNumber(parser, "count", 1, kMostLevels));
    for (Level& level : levels)
        level = generate(modeNamed(kDifficulties, id).bees, random);
    return levels;
}

void runCommand(const QStringList& arguments) {
    const QString command =
        oneOf("hive command", arguments.value(1), {"solve", "campaign", "generate", "make-campaign"});
    QList<QCommandLineOption> options;
    if (command == "generate" || command == "make-campaign")
        options << QCommandLineOption("seed", {}, "N", "1");
    if (command == "generate")
        options << QCommandLineOption("difficulty", {}, "LEVEL") << QCommandLineOption("count", {}, "N", "1");
    QCommandLineParser parser;
    parseOptions(parser, options, arguments.mid(1));
    const QStringList files = parser.positionalArguments();
    if (files.size() != (command == "solve" ? 1 : 0))
        throw Failure("hive " + command + (command == "solve" ? " takes one FILE" : " takes no file"));

    if (command == "solve")
        std::ranges::for_each(readLevels(files.first()), printSolutions);
    else if (command == "campaign")
        printLevels(readLevels(":/levels/hive.txt"));
    else if (command == "generate")
        printLevels(generateLevels(parser));
    else
        printLevels(generateCampaign(wholeNumber(parser, "seed")));
}

} // namespace

CommandLineEntry commandLineEntry() {
    return {.run = runCommand, .help = kHelp};
}

} // namespace petka::hive
