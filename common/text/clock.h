#pragma once

#include <QDateTime>

/// The date and time for daily puzzles, records and backups, which tests can change with `set`.
namespace petka::clock {

/// Returns the local time. Any thread may call this.
QDateTime now();
QDate today();
/// Sets this clock, but not the system's, to `time`. The clock keeps running.
void set(const QDateTime& time);

} // namespace petka::clock
