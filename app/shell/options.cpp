#include "app/shell/options.h"

#include "app/shell/catalog.h"
#include "common/cli/usage.h"
#include "common/storage/players.h"
#include "common/text/language.h"

#include <QFileInfo>
#include <QStandardPaths>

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

Launch launchOf(const QCommandLineParser& parser) {
    Launch launch = Launch{parser.value("mode"), 0, parser.isSet("watch")}.withNewSeed();
    if (parser.isSet("seed"))
        launch.seed = wholeNumber(parser, "seed");
    return launch;
}

QString levelFileOf(const QCommandLineParser& parser) {
    const QStringList files = parser.positionalArguments();
    if (files.isEmpty())
        return {};
    if (files.size() > 1)
        throw Failure(QString("unexpected argument '%1'; petka opens one level file").arg(files[1]));
    if (!QFileInfo::exists(files.first()))
        throw Failure(QString("unexpected argument '%1'; there is no such level file").arg(files.first()));
    if (parser.isSet("mode") || (parser.isSet("game") && parser.value("game") != gameForFiles().id))
        throw Failure("a level file goes with neither --mode nor another --game than " + gameForFiles().id);
    return files.first();
}

QString profileFolderOf(const QCommandLineParser& parser) {
    if (!parser.isSet("profile"))
        return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/petka";
    const QFileInfo folder(parser.value("profile"));
    if (folder.filePath().isEmpty() || (folder.exists() && !folder.isDir()))
        throw Failure(QString("--profile takes a folder, not '%1'").arg(folder.filePath()));
    return folder.absoluteFilePath();
}

QString playerNameOf(const QString& typed) {
    const QString name = asName(typed, typed.size());
    if (name.isEmpty() || name.size() > kLongestName)
        throw Failure(QString("--player takes a name of 1 to %1 characters").arg(kLongestName));
    return name;
}

void checkMode(const Options& options, const ProfileValues& values) {
    if (options.launch)
        oneOf(options.game->hasCampaign() ? "or locked mode" : "mode", options.launch->mode,
              options.game->modeIds(values, options.launch->autoplay));
}

PlayerProfile makePlayer(const QString& name, Profile& profile) {
    const std::vector<PlayerProfile> all = players::all(profile);
    // A new profile has a first player whom nobody has used, and who would only be in the way.
    if (all.size() == 1 && all.front().values().isEmpty()) {
        players::rename(all.front(), name);
        return all.front();
    }
    if (all.size() >= players::kMost) {
        QStringList names;
        for (const PlayerProfile& player : all)
            names << player.name();
        names.removeAll({});
        throw Failure(QString("there are %1 players, which is the limit; choose from: %2")
                          .arg(all.size())
                          .arg(names.join(", ")));
    }
    return players::add(profile, name, players::freeFace(profile));
}

} // namespace

Options parseCommandLine(const QStringList& arguments) {
    QCommandLineParser parser;
    parseOptions(parser,
                 {{"game", {}, "ID"},
                  {"mode", {}, "MODE"},
                  {"seed", {}, "N"},
                  QCommandLineOption("watch"),
                  {"lang", {}, "CODE"},
                  {"profile", {}, "DIR"},
                  {"player", {}, "NAME"},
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
    require(parser, "mode", "game");
    require(parser, "seed", "mode");
    require(parser, "watch", "mode");
    options.levelFile = levelFileOf(parser);
    if (parser.isSet("fullscreen") && parser.isSet("windowed"))
        throw Failure("choose one of --fullscreen and --windowed");

    if (parser.isSet("game"))
        options.game = findGame(oneOf("game", parser.value("game"), gameIds()));
    if (parser.isSet("mode"))
        options.launch = launchOf(parser);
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
    QString text = R"(Usage: petka [OPTIONS] [LEVEL-FILE]
Five student games in one window. A level file opens in The Hive.

  --game ID         open that game
  --mode MODE       with --game: start playing at once
  --seed N          with --mode: the random seed of that round
  --watch           with --mode: the computer plays
  --lang mk|ru|en   the language, for this launch
  --profile DIR     keep petka.ini in DIR
  --player NAME     play as that player, who is made if new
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
