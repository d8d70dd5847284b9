#include "app/cli/cup_command.h"

#include "app/cli/catalog.h"
#include "common/cli/usage.h"
#include "common/text/stage_files.h"

#include <nlohmann/json.hpp>

namespace petka::cli {

namespace {

constexpr int kMostCups = 100'000;

void parseCupOptions(QCommandLineParser& parser, const QList<QCommandLineOption>& options,
                     const QStringList& arguments) {
    parseOptions(parser, options, arguments);
    if (!parser.positionalArguments().isEmpty())
        throw Failure(QString("unexpected argument '%1'").arg(parser.positionalArguments().first()));
}

void listEvents(const QStringList& arguments) {
    QCommandLineParser parser;
    parseCupOptions(parser, {}, arguments);
    for (const Stage& event : builtInEvents())
        std::cout << R"({"key": ")" << event.key << R"(", "game": ")" << event.game << R"(", "name": )"
                  << nlohmann::json(event.name.at("en")) << R"(, "seconds": )"
                  << event.conditions.measure.value_or(Measure{}).seconds << R"(, "seats": )" << event.seats
                  << "}\n";
}

std::vector<SimulatedPlayer> parsePlayers(const QString& list) {
    const QStringList names(kSimulatedPlayerNames.begin(), kSimulatedPlayerNames.end());
    std::vector<SimulatedPlayer> players;
    for (const QString& name : list.split(',', Qt::SkipEmptyParts))
        players.push_back(
            static_cast<SimulatedPlayer>(names.indexOf(oneOf("player", name.trimmed(), names))));
    if (players.size() < cup::kFewestPlayers || players.size() > cup::kMostPlayers)
        throw Failure("--players takes 2 to 8 players with commas between, from: " + names.join(", "));
    return players;
}

void printEvening(Seed seed, const cup::SimulatedFamily::Evening& evening) {
    const cup::Cup& played = evening.cup;
    QStringList events;
    for (const cup::Heat& heat : played.heats())
        events << '"' + QString::fromStdString(heat.event->key) + '"';
    QStringList points;
    for (int entrant = 0; entrant < std::ssize(played.entrants()); ++entrant)
        points << QString::number(played.pointsOf(entrant));
    const std::vector<int> leaders = played.leaders();
    std::cout << R"({"seed": )" << seed << R"(, "events": [)" << events.join(", ").toStdString()
              << R"(], "points": [)" << points.join(", ").toStdString() << R"(], "winner": )"
              << (leaders.size() == 1 ? leaders.front() + 1 : 0) << R"(, "minutes": )"
              << QByteArray::number(evening.minutes, 'f', 1).constData() << "}\n";
}

void playCups(const QStringList& arguments) {
    QCommandLineParser parser;
    parseCupOptions(parser,
                    {{"players", {}, "LIST"},
                     {"seed", {}, "N", "1"},
                     {"cups", {}, "N", "1"},
                     QCommandLineOption("no-handicap")},
                    arguments);
    const cup::RulesByGame games = rulesOfEvents();
    cup::SimulatedFamily family(games, builtInEvents(), parsePlayers(parser.value("players")),
                                {.handicaps = !parser.isSet("no-handicap")});
    const Seed first = wholeNumber(parser, "seed");
    const quint64 cups = wholeNumber(parser, "cups", 1, kMostCups);
    for (quint64 index = 0; index < cups; ++index)
        printEvening(first + index, family.play(first + index));
}

} // namespace

void cupCommand(const QStringList& arguments) {
    if (oneOf("cup command", arguments.value(1), {"events", "play"}) == "events")
        listEvents(arguments.mid(1));
    else
        playCups(arguments.mid(1));
}

} // namespace petka::cli
