#include "app/cli/profile_command.h"

#include "common/cli/profile_option.h"
#include "common/storage/moving/export_file.h"
#include "common/storage/moving/import.h"
#include "common/storage/players.h"
#include "common/storage/progress.h"

#include <nlohmann/json.hpp>

namespace petka::cli {
namespace {

using moving::MoveError;

QString causeOf(const SaveFault& fault) {
    switch (fault.kind) {
    case SaveFault::Kind::DiskFull: return fault.path + ": the disk is full";
    case SaveFault::Kind::ReadOnly: return fault.path + ": read-only";
    case SaveFault::Kind::Refused: return fault.path + ": cannot be written";
    case SaveFault::Kind::Locked: return fault.path + ": locked by another copy of Petka";
    case SaveFault::Kind::Unreadable: return fault.path + ": cannot be read";
    case SaveFault::Kind::TooLarge: return fault.path + ": would be larger than the limit";
    }
    return {};
}

QString causeOf(const MoveError& error, const QString& file) {
    switch (error.fault()) {
    case MoveError::Fault::Unreadable:
        return file + (QFile::exists(file) ? ": cannot be read" : ": No such file or directory");
    case MoveError::Fault::NotProgress: return file + ": not a file of exported progress";
    case MoveError::Fault::Damaged: return file + ": damaged or cut short";
    case MoveError::Fault::TooNew: return file + ": exported by a newer Petka";
    case MoveError::Fault::TooLarge:
        return file + QString(": too large; the limit is %1 MB, %2 files and %3 players")
                          .arg(moving::kLargestExportBytes >> 20)
                          .arg(moving::kMostExportedFiles)
                          .arg(moving::kMostExportedPlayers);
    case MoveError::Fault::ProfileFile: return file + ": belongs to the profile";
    case MoveError::Fault::NoRoom:
        return file + QString(": there would be more than %1 players, which is the limit; import it in "
                              "Petka's window to choose whom to leave out")
                          .arg(players::kMost);
    case MoveError::Fault::NotSaved: return causeOf(error.cause());
    case MoveError::Fault::RoundsNotSaved:
        return causeOf(error.cause()) + "; all but some waiting rounds or replays was imported";
    }
    return {};
}

/// Opening a profile repairs its damaged files, after which the window would have nothing left to report.
void warnOfDamage(Profile& profile) {
    profile.flush();
    while (const std::optional<ProfileDamage> damage = profile.takeDamage())
        std::cerr << "petka-cli: " << damage->path.toStdString() << " was damaged or missing; "
                  << (damage->loaded == ProfileDamage::Loaded::Spare ? "its last good copy"
                                                                     : "only what could be read")
                  << " was used\n";
}

QString idOfPlayer(Profile& profile, const QString& name) {
    if (const std::optional<PlayerProfile> player = players::named(profile, name))
        return player->id();
    QStringList names;
    for (const PlayerProfile& player : players::all(profile))
        names << (player.name().isEmpty() ? "''" : player.name());
    refuse("player", name, names);
}

void exportProgress(const QString& file, const QCommandLineParser& parser) {
    const QDir folder(profileFolderOf(parser));
    if (!folder.exists(kMainFileName))
        throw Failure(folder.path() + ": holds no profile", kExitFailure);
    Profile profile(folder.path());
    moving::exportTo(file, profile,
                     parser.isSet("player") ? std::optional(idOfPlayer(profile, parser.value("player")))
                                            : std::nullopt);
    warnOfDamage(profile);
}

void importProgress(const QString& file, const QCommandLineParser& parser) {
    const QString folder = profileFolderOf(parser);
    const moving::Bundle bundle = moving::readExport(file);
    Profile profile(folder);
    for (const moving::Arrival& arrival : moving::importInto(profile, bundle).arrivals) {
        const PlayerProfile player(profile, arrival.to);
        std::cout << R"({"name": )" << nlohmann::json(player.name().toStdString()) << R"(, "new": )"
                  << std::boolalpha << (arrival.place != moving::Arrival::Place::Namesake)
                  << R"(, "stages": )" << progress::stagesPassed(player.values()) << "}\n";
    }
    warnOfDamage(profile);
}

} // namespace

void profileCommand(const QStringList& arguments) {
    const bool exports = oneOf("profile command", arguments.value(1), {"export", "import"}) == "export";
    QList<QCommandLineOption> options{{"profile", {}, "DIR"}};
    if (exports)
        options.append({"player", {}, "NAME"});
    QCommandLineParser parser;
    parseOptions(parser, options, arguments.mid(1));
    const QString file = parser.positionalArguments().value(0);
    if (parser.positionalArguments().size() != 1 || file.isEmpty())
        throw Failure(QString("profile %1 takes one FILE").arg(arguments[1]));
    try {
        (exports ? exportProgress : importProgress)(file, parser);
    } catch (const MoveError& error) {
        throw Failure(causeOf(error, file), kExitFailure);
    }
}

} // namespace petka::cli
