#pragma once

#include "common/core/input/input.h"

#include <string>

/// One step's input as words, such as " shape 1200 600 hold LU press U to 310 44 second press 2". Places are
/// in whole units, and of the pointer's path only the end is kept.
namespace petka::test {

std::string textOf(const Input& input);
Input inputOf(const std::string& text);

} // namespace petka::test
