#pragma once

#include "common/replay/replay.h"

/// The file format of a replay. See docs/replays.md.
namespace petka {

inline constexpr int kReplayFormat = 1;
inline constexpr qint64 kLargestReplayBytes = qint64{64} << 20;
inline constexpr auto kReplaySuffix = "replay";

QByteArray replayBytes(const Replay& replay);
/// Whether the file starts as a replay does, even if it is cut short.
bool isReplayFile(const QString& path);

/// Whether the bytes are a replay, of any format, whose checksum is right.
bool isWholeReplay(const QByteArray& bytes);

/// All of these throw BadReplay. The states and inputs are checked only as they are played.
Replay parseReplay(const QByteArray& bytes);
Replay readReplay(const QString& path);
/// These two read only the start of a replay, and so cannot check its checksum.
ReplayHeader parseReplayHeader(const QByteArray& bytes);
ReplayHeader readReplayHeader(const QString& path);

/// Returns a source that reads this file.
ReplaySource replayAt(const QString& path, bool fromElsewhere = false);

} // namespace petka
