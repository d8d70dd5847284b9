#pragma once

#include <array>
#include <string_view>

/// The texts of resources/bubbles, which the build compiles into the model. See docs/bubbles-stages.md.
namespace petka::bubbles {

extern const std::string_view kTricksFile;
/// The places of the contest, each as the lines of a stage below its `---`.
extern const std::array<std::string_view, 3> kContestFiles;

} // namespace petka::bubbles
