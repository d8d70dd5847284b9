// The commands of `petka-cli hive`.
#include "common/cli/command_line_entry.h"
#include "common/cli/usage.h"
#include "common/core/modes.h"
#include "games/hive/model/level_text.h"
#include "games/hive/model/making/books.h"
#include "games/hive/model/making/generator.h"
#include "games/hive/model/solver.h"
#include "games/hive/model/timed/game.h"

#include <iostream>

namespace petka::hive {
namespace {

constexpr const char* kHelp = R"(  hive solve FILE
      Print a JSON line for each level: its solutions, a winning order of drops, and its grade.
  hive campaign [--book 1|2]
      Print the built-in levels 1 to 100, or 101 to 200.
  hive generate --difficulty easy|medium|hard [--special capped,chute,larva,flower] [--seed N] [--count N]
      Print new levels, each with one solution, and with the kinds of special cell that are listed.
  hive make-campaign [--book 1|2] [--seed N]
      Print a new book of 100 levels.

)";

constexpr int kMostLevels = 1000;

std::vector<Level> readLevels(const QString& path) {
    try {
        return parseLevels(readTextFile(path));
    } catch (const LevelError& error) {
        throw faultIn(path, error.line(), error.what());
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

void printLevels(const std::vector<Level>& levels, int book = 1) {
    std::cout << formatLine(levels);
    int number = (book - 1) * kLevelsInBook;
    for (const Level& level : levels)
        std::cout << "\n# level " << ++number << '\n' << levelText(level);
}

std::vector<Level> readBook(int book) {
    return readLevels(kBookFiles.at(book - 1));
}

std::vector<CellKind> specialsOf(const QCommandLineParser& parser) {
    const QStringList names{"capped", "chute", "larva", "flower"}; // in the order of kSpecialKinds
    const QStringList wanted =
        parser.isSet("special") ? parser.values("special").join(',').split(',') : QStringList();
    for (const QString& name : wanted)
        oneOf("special cell", name, names);
    std::vector<CellKind> kinds;
    for (const QString& name : names)
        if (wanted.contains(name))
            kinds.push_back(kSpecialKinds.at(names.indexOf(name)));
    return kinds;
}

std::vector<Level> generateLevels(const QCommandLineParser& parser) {
    QStringList ids;
    for (const Difficulty& difficulty : kDifficulties)
        ids << QString::fromUtf8(difficulty.id);
    const std::string id = oneOf("difficulty", parser.value("difficulty"), ids).toStdString();
    Random random(wholeNumber(parser, "seed"));
    std::vector<Level> levels(wholeNumber(parser, "count", 1, kMostLevels));
    const Recipe recipe{modeNamed(kDifficulties, id).bees, specialsOf(parser)};
    for (Level& level : levels)
        level = generate(recipe, random);
    return levels;
}

void runCommand(const QStringList& arguments) {
    const QString command =
        oneOf("hive command", arguments.value(1), {"solve", "campaign", "generate", "make-campaign"});
    QList<QCommandLineOption> options;
    if (command == "generate" || command == "make-campaign")
        options << QCommandLineOption("seed", {}, "N", "1");
    if (command == "generate")
        options << QCommandLineOption("difficulty", {}, "LEVEL") << QCommandLineOption("count", {}, "N", "1")
                << QCommandLineOption("special", {}, "KINDS");
    if (command.endsWith("campaign"))
        options << QCommandLineOption("book", {}, "N", "1");
    QCommandLineParser parser;
    parseOptions(parser, options, arguments.mid(1));
    const QStringList files = parser.positionalArguments();
    if (files.size() != (command == "solve" ? 1 : 0))
        throw Failure("hive " + command + (command == "solve" ? " takes one FILE" : " takes no file"));

    const int book =
        command.endsWith("campaign") ? static_cast<int>(wholeNumber(parser, "book", 1, kBooks)) : 1;
    if (command == "solve")
        std::ranges::for_each(readLevels(files.first()), printSolutions);
    else if (command == "campaign")
        printLevels(readBook(book), book);
    else if (command == "generate")
        printLevels(generateLevels(parser));
    else if (book == 1)
        printLevels(generateFirstBook(wholeNumber(parser, "seed")));
    else
        printLevels(generateSecondBook(wholeNumber(parser, "seed"), readBook(1)), book);
}

} // namespace

CommandLineEntry commandLineEntry() {
    return {.timedRules = rulesOf<Game>(), .run = runCommand, .help = kHelp};
}

} // namespace petka::hive
