#pragma once

#include "common/core/fields.h"
#include "tests/support/stage_play.h"

#include <gtest/gtest.h>

namespace petka::test {

template <typename Round>
std::string savedStateOf(Round& round) {
    return Fields::save(std::bind_front(&Round::fields, &round));
}

/// Loads the saved state of `round` into `other`, and expects the two to play on alike.
template <typename Round>
void expectToContinueAlike(Round round, Round other, const Input& input) {
    const std::string saved = savedStateOf(round);
    Fields::load(saved, std::bind_front(&Round::fields, &other));
    EXPECT_EQ(savedStateOf(other), saved);
    EXPECT_EQ(run(other, stepsInMs(500), input).size(), run(round, stepsInMs(500), input).size());
    EXPECT_EQ(savedStateOf(other), savedStateOf(round));
}

} // namespace petka::test
