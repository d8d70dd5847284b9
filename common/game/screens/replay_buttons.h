#pragma once

#include "common/game/info/game_info.h"

namespace petka {

enum class ReplayButtons { WithWords, SymbolsOnly };

/// Makes the buttons Watch and Beat It for a replay. Without `actions` or a `replay`, the widget is empty.
QWidget* makeReplayButtons(const Theme& theme, const ReplayActions& actions, const ReplaySource& replay,
                           ReplayButtons look);

/// Whether Beat It can start the replay's round. The Hive's events are played only in the cup.
bool canBeRaced(const GameInfo& game, const ReplayHeader& header);

/// Returns the replay of a record, or null if nobody keeps it.
ReplaySource replayOfRecord(Profile& profile, const RecordTable& table, const Record& record);

} // namespace petka
