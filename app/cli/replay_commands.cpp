#include "app/cli/replay_commands.h"

#include "app/cli/catalog.h"
#include "common/cli/round_line.h"
#include "common/cli/usage.h"
#include "common/replay/playback.h"
#include "common/replay/replay_file.h"
#include "common/text/challenge.h"
#include "common/text/clock.h"

namespace petka::cli {
namespace {

QString causeOfBadReplay(BadReplay::Fault fault, const QString& file) {
    switch (fault) {
    case BadReplay::Fault::Unreadable:
        return QFile::exists(file) ? "cannot be read" : "No such file or directory";
    case BadReplay::Fault::Foreign: return "not a replay";
    case BadReplay::Fault::TooLarge:
        return QString("larger than %1 MB, which is the limit").arg(kLargestReplayBytes >> 20);
    case BadReplay::Fault::TooNew: return "recorded by a newer Petka";
    case BadReplay::Fault::Impossible: return "holds a round that does not fit the rules";
    case BadReplay::Fault::Damaged: break;
    }
    return "damaged or cut short";
}

void playReplay(const SharedReplay& replay) {
    const ReplayHeader& header = replay->header;
    const cup::RulesByGame games = rulesOfEvents();
    const auto game = games.find(header.game.toStdString());
    if (game == games.end())
        throw BadReplay(BadReplay::Fault::Impossible);
    const Rules& rules = game->second;
    Playback playback(rules, replay);
    while (!playback.atEnd())
        playback.step();
    const Rules::Mode* known = rules.storedMode(header.mode.toStdString());
    const std::string mode = known != nullptr ? known->id : header.mode.toStdString();
    Result result = playback.isExact() ? playback.round()->result() : header.result;
    result.stage = header.result.stage; // The Hive's mark depends on hints, which its moves do not show.
    openRoundLine(std::cout, result,
                  {header.seed, header.measure.has_value(), header.contest, rules.facts.isRun(mode)});
    std::cout << R"(, "game": )" << jsonText(header.game.toStdString()) << R"(, "mode": )" << jsonText(mode)
              << R"(, "exact": )" << std::boolalpha << playback.isExact() << "}\n";
}

} // namespace

void replayCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parseOptions(parser, {}, arguments);
    const QString file = parser.positionalArguments().value(0);
    if (parser.positionalArguments().size() != 1 || file.isEmpty())
        throw Failure("replay takes one FILE");
    try {
        playReplay(replayAt(file)());
    } catch (const BadReplay& bad) {
        throw Failure(file + ": " + causeOfBadReplay(bad.fault(), file), kExitFailure);
    }
}

void dailyCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parseOptions(parser, {{"date", {}, "YYYY-MM-DD"}}, arguments);
    if (!parser.positionalArguments().isEmpty())
        throw Failure(QString("unexpected argument '%1'; daily takes only --date")
                          .arg(parser.positionalArguments().first()));
    const QDate day =
        parser.isSet("date") ? QDate::fromString(parser.value("date"), "yyyy-MM-dd") : clock::today();
    if (!day.isValid() || day.year() < 1)
        throw Failure(QString("--date takes a day as YYYY-MM-DD, not '%1'").arg(parser.value("date")));
    std::cout << challenge::stageOn(day, realTimeGames()[challenge::gameOn(day)]).text;
}

} // namespace petka::cli
