#pragma once

#include "common/replay/replay.h"

/// A replay's header as JSON, which is the first block of its file.
namespace petka {

QByteArray headerJson(const ReplayHeader& header);
/// Throws BadReplay.
ReplayHeader parseHeaderJson(const QByteArray& json);

} // namespace petka
