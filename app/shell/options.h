#pragma once

#include "common/game/host.h"

namespace petka {

/// The parsed and checked command line of `petka`.
struct Options {
    enum class Request { Play, Help, Version };

    Request request = Request::Play;
    const GameInfo* game = nullptr;
    /// The round to start at once, if any. When `file` is set, this only supplies the seed and Host.
    std::optional<Launch> launch;
    std::optional<NetworkGame> networkGame;
    bool cup = false;
    std::optional<Seed> watchedCup; ///< The seed of a cup that the computer is to play.
    bool daily = false; ///< Opens today's challenge. If `launch` is set too, the computer plays it.
    bool edit = false;  ///< Opens the workshop: on `file` or on a new stage of `game`, if either is set.
    QString file;
    QString language;
    QString player;
    QString profileFolder;
    std::optional<bool> fullScreen;

    bool startsAtHome() const { return game == nullptr && !cup && !daily && !edit && file.isEmpty(); }
};

/// Parses the arguments without needing a display. Throws Failure for wrong usage.
Options parseCommandLine(const QStringList& arguments);
/// Returns the player named by `--player`, adding them if new. The default is `players::last`.
/// Throws Failure, changing nothing, if the new player does not fit or `--mode` is unavailable.
PlayerProfile admitPlayer(const Options& options, Profile& profile);

QString helpText();

} // namespace petka
