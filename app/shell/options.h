#pragma once

#include "common/game/info/game_info.h"

namespace petka {

/// The command line of `petka`, checked.
struct Options {
    enum class Request { Play, Help, Version };

    Request request = Request::Play;
    const GameInfo* game = nullptr;
    std::optional<Launch> launch;
    QString levelFile;
    QString language;
    QString player;
    QString profileFolder;
    std::optional<bool> fullScreen;
};

/// Throws Failure. Needs no display.
Options parseCommandLine(const QStringList& arguments);
/// The player who is named, and made if new, or else the one who played last. Throws Failure, with nothing
/// changed, if there is no room for another, or if the mode is not one that this player may play.
PlayerProfile admitPlayer(const Options& options, Profile& profile);

QString helpText();

} // namespace petka
