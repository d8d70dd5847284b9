#pragma once

#include "common/storage/profile.h"

/// The settings that belong to no single game. A game declares its own settings in its own folder.
namespace petka::settings {

// The settings in this first group are shared by all players.
inline const TextSetting kGeometry{"window/geometry"};
inline const FlagSetting kFullScreen{"window/fullScreen"};
inline const NumberSetting kVolume{"sound/volume", 80, 0, 100};
inline const NumberSetting kMusicVolume{"sound/musicVolume", 55, 0, 100};
inline const FlagSetting kMuted{"sound/muted"};
inline const WordSetting kLastPlayer{"lastPlayer"};
/// Whether the week's table of the daily challenge uses the cup's handicaps.
inline const FlagSetting kChallengeHandicaps{"challenge/handicaps"};
/// When Petka began this profile afresh because `petka.ini` had gone. Empty if that never happened.
inline const TextSetting kFreshStart{"freshStart"};

// The settings from here on are stored separately for each player.
inline const NameSetting kPlayerName{"name"};
inline const WordSetting kLanguage{"language"};
inline const FlagSetting kReducedMotion{"reducedMotion"};
inline const NumberSetting kTextPercent{"textSize", 100, 100, 150};
inline const NumberSetting kShakePercent{"screenShake", 50, 0, 100};
inline const FlagSetting kMonoSound{"monoSound"};
inline const FlagSetting kRumble{"rumble", true};
inline const NumberSetting kStickPercent{"stickSensitivity", 100, 50, 200};

inline FlagSetting helpSeen(const QString& game) {
    return {game + "/helpSeen"};
}

inline FlagSetting moreHelpSeen(const QString& game) {
    return {game + "/moreHelpSeen"};
}

/// Whether the player has been shown the story pages of a campaign's chapter, counted from 1.
inline FlagSetting storySeen(const QString& game, int chapter) {
    return {QString("%1/storySeen/%2").arg(game).arg(chapter)};
}

/// Whether to play in full screen, for a game that uses the full screen by default.
inline FlagSetting ownFullScreen(const QString& game) {
    return {game + "/fullScreen", true};
}

/// The keys "beaten/GAME/MODE" hold the id of a player who has passed this player's record there.
inline constexpr auto kBeatenGroup = "beaten/";

inline WordSetting beatenBy(const QString& game, const QString& storedMode) {
    return {kBeatenGroup + game + '/' + storedMode};
}

inline WordSetting lastMode(const QString& game) {
    return {game + "/mode"};
}

} // namespace petka::settings
