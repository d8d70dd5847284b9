#pragma once

#include "common/round/rules.h"

#include <iosfwd>

/// The JSON line that `simulate` and `replay` print for a round.
namespace petka::cli {

/// What a round's line depends on, besides its result.
struct LineFacts {
    Seed seed = 0;
    bool measured = false;
    bool contest = false;
    bool isRun = false;
};

/// Prints the line without its closing brace. A round that is not over has the outcome "stopped".
void openRoundLine(std::ostream& out, const Result& result, const LineFacts& facts);
std::string jsonText(const std::string& text);

} // namespace petka::cli
