#pragma once

#include "common/game/host.h"

namespace petka {

/// The parsed and checked command line of `petka`.
struct Options {
    enum class Request { Play, Help, Version };

    Request request = Request::Play;
    const GameInfo* game = nullptr;
    /// The round to start at once. If `file` is set, this holds only the seed and Host for that file's stage.
    std::optional<Launch> launch;
    std::optional<NetworkGame> networkGame;
    QString file;
    QString language;
    QString player;
    QString profileFolder;
    std::optional<bool> fullScreen;
};

/// Throws Failure for wrong usage. It needs no display, so call it before opening one.
Options parseCommandLine(const QStringList& arguments);
/// Returns the player that `--player` names, who is added if new, or else the one who played last. Throws
/// Failure, and changes nothing, if there is no room for a new player, or `--mode` is unknown or locked.
PlayerProfile admitPlayer(const Options& options, Profile& profile);

QString helpText();

} // namespace petka
