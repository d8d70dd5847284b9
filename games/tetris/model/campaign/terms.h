#pragma once

#include "common/core/stage/stage_reader.h"
#include "games/tetris/model/board.h"

/// The fields of a stage's text, for the parser and the editor. See docs/exam-session.md.
namespace petka::tetris::terms {

inline constexpr int kLeastColumns = 5;
/// The four rows at the top of the well stay free, for a piece to appear and turn in.
inline constexpr int kMapRows = kLowRows - 4;
inline constexpr int kMostOffers = 8;
inline constexpr std::array kRefusedTwists{Twist::Ice, Twist::Wind, Twist::OneLife, Twist::Giant};

inline constexpr std::array<std::string_view, 11> kTasks{
    "rows", "coins", "figure", "fours", "combos", "pieces", "last", "puzzle", "bury", "rival", "versus"};
inline constexpr std::array<std::string_view, 4> kPickers{"you", "chance", "kind", "hostile"};
inline constexpr std::array<std::string_view, 4> kCharacters{"freshman", "librarian", "roommate",
                                                             "professor"};

inline constexpr WordField kTask{"task", kTasks};
inline constexpr WordField kPicker{"picker", kPickers};
inline constexpr WordField kWho{"who", kCharacters};
inline constexpr NumberField kLevel{"level", 0, kHighestLevel};
inline constexpr NumberField kSeconds{"seconds", 1, 3599};
inline constexpr NumberField kLamp{"lamp", 1, kLowRows};
inline constexpr NumberField kRiseMs{"rise-ms", 1000, 60'000};
inline constexpr NumberField kGap{"gap", 1, kLeastColumns - 1};
inline constexpr NumberField kKeyMs{"key-ms", 125, 1000};
inline constexpr NumberField kReactionMs{"reaction-ms", 250, 2000};
inline constexpr NumberField kSavesRows{"saves-rows", 1, 4};

} // namespace petka::tetris::terms
