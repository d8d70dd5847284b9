#pragma once

#include "common/core/stage/stage.h"

/// The files of resources/semester, which CMake compiles in. See docs/semester-data.md.
namespace petka::adventures {

extern const std::string_view kRoomsFile;
extern const std::string_view kUpgradesFile;

/// Splits a data file into its blocks, which lines of `---` separate. A block keeps its line numbers.
std::vector<std::vector<StageLine>> blocksOf(std::string_view text);

} // namespace petka::adventures
