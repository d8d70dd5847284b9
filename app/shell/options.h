#pragma once

#include "common/game/game_info.h"

namespace petka {

/// The command line of `petka`, checked.
struct Options {
    enum class Request { Play, Help, Version };

    Request request = Request::Play;
    const GameInfo* game = nullptr;
    std::optional<Launch> launch;
    QString levelFile;
    QString language;
    QString profileFolder;
    std::optional<bool> fullScreen;
};

/// Throws Failure. Needs no display.
Options parseCommandLine(const QStringList& arguments);
/// Throws Failure if the mode is not one that this profile may play.
void checkMode(const Options& options, const Profile& profile);
QString helpText();

} // namespace petka
