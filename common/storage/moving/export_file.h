#pragma once

#include "common/storage/moving/bundle.h"

/// The format of an exported file: a line of JSON with the version and a checksum, a line with the
/// progress, and a line for each replay.
namespace petka::moving {

inline constexpr int kExportFormat = 2;
/// The limit on the progress, without the replays.
inline constexpr qint64 kLargestExportBytes = qint64{32} << 20;
/// The limit on the whole file.
inline constexpr qint64 kLargestExportWithReplaysBytes = qint64{1} << 30;
inline constexpr qsizetype kMostExportedReplays = 10'000;
/// The limit on data files and rounds. Each is forced to the disk, so very many would hold Petka up for long.
inline constexpr qsizetype kMostExportedFiles = 2000;
/// A profile that was edited by hand can have more players than Petka would add.
inline constexpr qsizetype kMostExportedPlayers = 12;

/// Whether the text starts as an export does.
bool looksLikeExport(const QByteArray& text);
bool isExportFile(const QString& path);

/// All of these throw MoveError.
QByteArray exportText(const Bundle& bundle);
Bundle parseExport(const QByteArray& text);
Bundle readExport(const QString& path);
/// Writes the progress of the player with this id, or else of the whole family. A failure leaves any earlier
/// file at `path` as it was.
void exportTo(const QString& path, Profile& profile, const std::optional<QString>& player = {});

} // namespace petka::moving
