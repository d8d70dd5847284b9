#pragma once

#include "common/game/host.h"

namespace petka {

/// The parsed and checked command line of `petka`.
struct Options {
    enum class Request { Play, Help, Version };

    Request request = Request::Play;
    const GameInfo* game = nullptr;
    /// The round to start at once, if any. With `file`, it only supplies the seed and Host for a stage file.
    std::optional<Launch> launch;
    std::optional<NetworkGame> networkGame;
    QString file;
    QString language;
    QString player;
    QString profileFolder;
    std::optional<bool> fullScreen;
};

/// Parses the arguments without needing a display. Throws Failure for wrong usage.
Options parseCommandLine(const QStringList& arguments);
/// Returns the player that `--player` names, who is added if new, or else the one who played last. Throws
/// Failure, and changes nothing, if there is no room for a new player, or `--mode` is unknown or locked.
PlayerProfile admitPlayer(const Options& options, Profile& profile);

QString helpText();

} // namespace petka
