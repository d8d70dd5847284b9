#pragma once

#include "common/game/info/game_info.h"

/// The family's tables of the daily challenge.
namespace petka {

/// Makes the table of one day. The players who have no ranked try follow those who have.
QWidget* makeDayTable(const Services& services, QDate day);
/// Makes the table of the week that holds `day`.
QWidget* makeWeekTable(const PlayerProfile& reader, QDate day, bool withHandicaps);
/// Returns the lines for a chat about a ranked try. They name neither the task nor its twist.
QString resultForChat(const PlayerProfile& player, const GameInfo& game, const Stage& stage, QDate day);

} // namespace petka
