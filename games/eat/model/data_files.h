#pragma once

#include <array>
#include <string_view>

/// The texts of resources/eat, which the build compiles into the model. See docs/eat-stages.md.
namespace petka::eat {

/// What the worlds of `evolution` are made from, in the order of Realm.
extern const std::array<std::string_view, 4> kRealmFiles;
/// The arenas, each as the lines of a stage below its `---`.
extern const std::array<std::string_view, 4> kArenaFiles;

} // namespace petka::eat
