#pragma once

#include "common/core/stage/stage.h"
#include "common/storage/profile.h"

#include <memory>

namespace petka {

/// All the events that one cup can offer: the built-in ones, and then the family's own.
using CupEvents = std::shared_ptr<const std::vector<Stage>>;

inline constexpr std::size_t kMostOwnEvents = 6;
/// A try in the cup is short, since everybody else waits meanwhile.
inline constexpr int kLongestOwnEventSeconds = 90;
/// A saved cup holds the texts of its own events, so a longer stage is no event.
inline constexpr qsizetype kLongestOwnEventCharacters = 8000;

/// Returns the built-in events, followed by the stages with these texts. Throws StageError if one is no
/// event.
CupEvents eventsWith(const std::vector<std::string>& ownTexts);
/// Returns the texts of the latest stages of the shelf that have a measure and a record, made into events.
/// `orderOf` words a stage's goal, and throws StageError if the stage cannot be played.
std::vector<std::string> ownEventsOn(Profile& profile, const std::function<QString(const Stage&)>& orderOf);

} // namespace petka
