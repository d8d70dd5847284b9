#pragma once

#include <QDateTime>

/// The date and time for daily puzzles, records and backups. Tests move this clock.
namespace petka::clock {

/// Local time. Any thread may call this.
QDateTime now();
QDate today();
/// Makes the clock run on from `time`.
void set(const QDateTime& time);

} // namespace petka::clock
