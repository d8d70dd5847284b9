#pragma once

#include <functional>
#include <optional>

namespace petka {

/// Calls `write` for each index below `count`, until a call returns false, and returns that call's index. A
/// few files are written in order. Many are written on several threads, since each mostly waits for the disk.
std::optional<std::size_t> firstFailedWrite(std::size_t count, const std::function<bool(std::size_t)>& write);

} // namespace petka
