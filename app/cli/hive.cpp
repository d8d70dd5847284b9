#include "app/cli/commands.h"
#include "app/usage.h"
#include "common/core/modes.h"
#include "common/ui/decoding.h"
#include "games/hive/model/generator.h"
#include "games/hive/model/level_text.h"
#include "games/hive/model/solver.h"

#include <QFile>

#include <iostream>

namespace petka::cli {
namespace {

constexpr int kMostLevels = 1000;

std::vector<hive::Level> readLevels(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(path + ": " + file.errorString(), kExitFailure);
    const QByteArray bytes = file.read(hive::kLargestLevelFileBytes + 1);
    if (bytes.size() > hive::kLargestLevelFileBytes)
        throw Failure(path + ": larger than 1 MB, which is the limit", kExitFailure);
    try {
        return hive::parseLevels(utf8Of(bytes));
    } catch (const hive::LevelError& error) {
        throw Failure(QString("%1: line %2: %3").arg(path, QString::number(error.line()), error.what()),
                      kExitFailure);
    }
}

void printSolutions(const hive::Level& level) {
    const hive::Solutions found = hive::solve(level);
    QStringList drops;
    for (const hive::Drop drop : found.first)
        drops << QString("[%1,%2,%3]").arg(drop.bee).arg(drop.cell.row).arg(drop.cell.column);
    const int grade = hive::gradeInTenths(level);
    std::cout << R"({"solutions": )" << found.count() << R"(, "complete": )" << std::boolalpha
              << found.complete << R"(, "drops": [)" << drops.join(',').toStdString() << R"(], "grade": )"
              << grade / 10 << '.' << grade % 10 << "}\n"
              << std::flush;
}

void printLevels(const std::vector<hive::Level>& levels) {
    std::cout << "format: " << hive::kLevelFormat << '\n';
    int number = 0;
    for (const hive::Level& level : levels)
        std::cout << "\n# level " << ++number << '\n' << hive::levelText(level);
}

std::vector<hive::Level> generateLevels(const QCommandLineParser& parser) {
    QStringList ids;
    for (const hive::Difficulty& difficulty : hive::kDifficulties)
        ids << QString::fromUtf8(difficulty.id);
    const std::string id = oneOf("difficulty", parser.value("difficulty"), ids).toStdString();
    Random random(wholeNumber(parser, "seed"));
    std::vector<hive::Level> levels(wholeNumber(parser, "count", 1, kMostLevels));
    for (hive::Level& level : levels)
        level = hive::generate(modeNamed(hive::kDifficulties, id).bees, random);
    return levels;
}

} // namespace

void hiveCommand(const QStringList& arguments) {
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
        printLevels(hive::generateCampaign(wholeNumber(parser, "seed")));
}

} // namespace petka::cli
