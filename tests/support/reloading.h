#pragma once

#include "common/core/fields.h"
#include "tests/support/stage_play.h"

#include <gtest/gtest.h>

namespace petka::test {

/// Loads the state of `round` into `other`, and expects both to play the next half second identically.
template <typename Round>
void expectToContinueAlike(Round round, Round other, const Input& input) {
    const std::string saved = stateOf(round);
    loadState(other, saved);
    EXPECT_EQ(stateOf(other), saved);
    EXPECT_EQ(run(other, stepsInMs(500), input).size(), run(round, stepsInMs(500), input).size());
    EXPECT_EQ(stateOf(other), stateOf(round));
}

} // namespace petka::test
