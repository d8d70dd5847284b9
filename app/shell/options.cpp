#include "app/shell/options.h"

#include "app/shell/catalog.h"
#include "app/shell/opening.h"
#include "common/cli/profile_option.h"
#include "common/replay/replay_file.h"
#include "common/storage/moving/export_file.h"
#include "common/storage/players.h"
#include "common/text/language.h"

#include <QFileInfo>

namespace petka {
namespace {

QStringList gameIds() {
    QStringList ids;
    for (const GameInfo& game : catalog())
        ids << game.id;
    return ids;
}

void require(const QCommandLineParser& parser, const QString& option, const QString& needed) {
    if (parser.isSet(option) && !parser.isSet(needed))
        throw Failure(QString("--%1 needs --%2").arg(option, needed));
}

Seed seedOf(const QCommandLineParser& parser) {
    return parser.isSet("seed") ? wholeNumber(parser, "seed") : newSeed();
}

/// Reads "[ADDRESS:]PORT" for a host, and "ADDRESS:PORT" for a guest.
NetworkGame networkGameOf(const QCommandLineParser& parser) {
    NetworkGame network{
        .hosts = parser.isSet("host"), .seed = seedOf(parser), .computerPlays = parser.isSet("watch")};
    const QString endpoint = parser.value(network.hosts ? "host" : "join");
    if (!network.setEndpoint(network.hosts && !endpoint.contains(':') ? ':' + endpoint : endpoint) ||
        network.port == 0 || (!network.hosts && network.address.isEmpty()))
        throw Failure(
            QString("%1, with a port from 1 to 65535, not '%2'")
                .arg(network.hosts ? "--host takes [ADDRESS:]PORT" : "--join takes ADDRESS:PORT", endpoint));
    if (parser.isSet("pin") && !network.setPin(parser.value("pin")))
        throw Failure(QString("--pin takes 1 to 9 digits, not '%1'").arg(parser.value("pin")));
    return network;
}

void readNetworkGame(const QCommandLineParser& parser, Options& options) {
    const GameInfo& game =
        *std::ranges::find_if(catalog(), [](const GameInfo& each) { return !each.linkedModes.isEmpty(); });
    if (parser.isSet("host") && parser.isSet("join"))
        throw Failure("choose one of --host and --join");
    if ((options.game != nullptr && options.game != &game) || !options.file.isEmpty())
        throw Failure("--host and --join go with neither a level file nor another --game than " + game.id);
    require(parser, "join", "pin");
    NetworkGame network = networkGameOf(parser);
    network.mode =
        network.hosts && parser.isSet("mode")
            ? game.linkedModes[oneOf("mode for two computers", parser.value("mode"), game.linkedModes.keys())]
            : game.modes.front().id;
    options.game = &game;
    options.networkGame = network;
}

QString fileOf(const QCommandLineParser& parser) {
    const QStringList files = parser.positionalArguments();
    if (files.isEmpty())
        return {};
    if (files.size() > 1)
        throw Failure(QString("unexpected argument '%1'; petka opens one level file").arg(files[1]));
    if (!QFileInfo::exists(files.first()))
        throw Failure(QString("unexpected argument '%1'; there is no such level file").arg(files.first()));
    return files.first();
}

void checkCombination(const QCommandLineParser& parser, const QString& file) {
    if (const bool isReplay = isReplayFile(file); isReplay || moving::isExportFile(file)) {
        for (const char* option : {"game", "mode", "seed", "watch"})
            if (parser.isSet(option))
                throw Failure(QString("%1 does not go with --%2")
                                  .arg(isReplay ? "a replay" : "exported progress", option));
    } else if (stageTextIn(file)) {
        if (parser.isSet("mode") || parser.isSet("game"))
            throw Failure("a stage file names its own game, and goes with neither --game nor --mode");
    } else {
        require(parser, "mode", "game");
        require(parser, "seed", "mode");
        require(parser, "watch", "mode");
        if (!file.isEmpty() &&
            (parser.isSet("mode") || (parser.isSet("game") && parser.value("game") != gameForFiles().id)))
            throw Failure("a level file goes with neither --mode nor another --game than " +
                          gameForFiles().id);
    }
    if (parser.isSet("pin"))
        throw Failure("--pin needs --host or --join");
}

/// Checks the options beside `page`, which is "cup" or "daily".
void checkPage(const QCommandLineParser& parser, const QString& page, const QString& file) {
    for (const char* option : {"game", "mode", "host", "join", "pin", "cup", "daily"})
        if (parser.isSet(option) && option != page)
            throw Failure(QString("--%1 does not go with --%2").arg(page, option));
    if (!file.isEmpty())
        throw Failure(QString("--%1 does not go with a file").arg(page));
    require(parser, "seed", "watch");
}

void checkEdit(const QCommandLineParser& parser, const QString& file) {
    for (const char* option : {"mode", "seed", "watch", "host", "join", "pin", "cup", "daily"})
        if (parser.isSet(option))
            throw Failure(QString("--edit does not go with --%1").arg(option));
    if (!file.isEmpty() && parser.isSet("game"))
        throw Failure("--edit takes either a file or --game");
    if (isReplayFile(file) || moving::isExportFile(file))
        throw Failure("--edit takes a stage or a level, not a replay or exported progress");
}

void readWhatToOpen(const QCommandLineParser& parser, bool networked, Options& options) {
    if (parser.isSet("game"))
        options.game = findGame(oneOf("game", parser.value("game"), gameIds()));
    Host& host = parser.isSet("watch") ? watchedHost() : rankedHost();
    if (networked)
        readNetworkGame(parser, options);
    else if (parser.isSet("mode"))
        options.launch = {options.game->setupOf(parser.value("mode"), seedOf(parser)), &host};
    else if (options.cup && parser.isSet("watch"))
        options.watchedCup = seedOf(parser);
    else if (!options.file.isEmpty() || (options.daily && parser.isSet("watch")))
        options.launch = {{.seed = seedOf(parser)}, &host};
}

QString playerNameOf(const QString& typed) {
    const QString name = asName(typed, typed.size() + kLongestName);
    if (name.isEmpty() || name != asName(name))
        throw Failure(QString("--player takes a name of 1 to %1 characters").arg(kLongestName));
    return name;
}

void checkMode(const Options& options, const ProfileValues& values) {
    if (options.launch && options.file.isEmpty() && !options.daily)
        oneOf(options.game->hasCampaign() ? "or locked mode" : "mode", options.launch->mode(),
              options.game->modeIds(values, options.launch->host->computerPlays()));
}

PlayerProfile makePlayer(const QString& name, Profile& profile) {
    const std::vector<PlayerProfile> before = players::all(profile);
    // A new profile has an unused first player, who is renamed instead of being left over.
    if (before.size() == 1 && before.front().values().isEmpty())
        players::rename(before.front(), name);
    else if (before.size() < players::kMost)
        players::add(profile, name, players::freeFace(profile));
    // Another copy of Petka may have taken the name, or filled the profile, in the meantime.
    if (const std::optional<PlayerProfile> made = players::named(profile, name))
        return *made;
    QStringList names;
    for (const PlayerProfile& player : players::all(profile))
        names << player.name();
    names.removeAll({});
    throw Failure(QString("there are %1 players, which is the limit; choose from: %2")
                      .arg(profile.household().players.size())
                      .arg(names.join(", ")));
}

} // namespace

Options parseCommandLine(const QStringList& arguments) {
    QCommandLineParser parser;
    parseOptions(parser,
                 {{"game", {}, "ID"},
                  {"mode", {}, "MODE"},
                  {"seed", {}, "N"},
                  QCommandLineOption("watch"),
                  QCommandLineOption("cup"),
                  QCommandLineOption("daily"),
                  QCommandLineOption("edit"),
                  {"lang", {}, "CODE"},
                  {"profile", {}, "DIR"},
                  {"player", {}, "NAME"},
                  {"host", {}, "PLACE"},
                  {"join", {}, "PLACE"},
                  {"pin", {}, "DIGITS"},
                  QCommandLineOption("fullscreen"),
                  QCommandLineOption("windowed"),
                  QCommandLineOption(QStringList{"h", "help"}),
                  QCommandLineOption("version")},
                 arguments);
    Options options;
    if (parser.isSet("help") || parser.isSet("version")) {
        options.request = parser.isSet("help") ? Options::Request::Help : Options::Request::Version;
        return options;
    }
    const bool networked = parser.isSet("host") || parser.isSet("join");
    options.file = fileOf(parser);
    options.cup = parser.isSet("cup");
    options.daily = parser.isSet("daily");
    options.edit = parser.isSet("edit");
    if (options.edit)
        checkEdit(parser, options.file);
    else if (options.cup || options.daily)
        checkPage(parser, options.cup ? "cup" : "daily", options.file);
    else if (!networked)
        checkCombination(parser, options.file);
    if (parser.isSet("fullscreen") && parser.isSet("windowed"))
        throw Failure("choose one of --fullscreen and --windowed");

    readWhatToOpen(parser, networked, options);
    if (parser.isSet("lang"))
        options.language = oneOf("language", parser.value("lang"), Language::codes());
    if (parser.isSet("fullscreen") || parser.isSet("windowed"))
        options.fullScreen = parser.isSet("fullscreen");
    if (parser.isSet("player"))
        options.player = playerNameOf(parser.value("player"));
    options.profileFolder = profileFolderOf(parser);
    return options;
}

PlayerProfile admitPlayer(const Options& options, Profile& profile) {
    const std::optional<PlayerProfile> known =
        options.player.isEmpty() ? players::last(profile) : players::named(profile, options.player);
    checkMode(options, known ? known->values() : ProfileValues());
    PlayerProfile player = known ? *known : makePlayer(options.player, profile);
    players::remember(player);
    return player;
}

QString helpText() {
    QString text = R"(Usage: petka [OPTIONS] [FILE]
Five student games in one window. FILE is a stage or a pack of stages, which starts at once,
levels for The Hive, a replay, or exported progress.

  --game ID         open that game
  --mode MODE       with --game: start playing at once
  --seed N          with --mode or a stage: the random seed of that round
  --watch           with --mode or a stage: the computer plays
  --cup             open the Family Cup; with --watch, four computer players play one
  --daily           open today's challenge; with --watch, the computer plays it
  --edit [FILE]     open the workshop: on that stage, or with --game on a new stage
  --lang mk|ru|en   the language, for this launch
  --profile DIR     keep the profile in DIR
  --player NAME     play as that player, who is made if new
  --host [ADDRESS:]PORT
                    Tetris on two computers: wait for a guest, for --mode duo, duel or versus
  --join ADDRESS:PORT
                    join that host
  --pin DIGITS      the host's PIN; a host without it makes one up
  --fullscreen, --windowed
  --help, --version

Games and their modes:
)";
    for (const GameInfo& game : catalog()) {
        QStringList modes;
        if (game.hasCampaign())
            modes << QString("%1 to %2 (unlocked, or with --watch)")
                         .arg(game.campaign.stages.front().mode.id, game.campaign.stages.back().mode.id);
        for (const ModeInfo& mode : game.modes)
            modes << mode.id;
        text += "  " + game.id.leftJustified(12) + modes.join(", ") + '\n';
    }
    return text;
}

} // namespace petka
