#pragma once

#include "tests/support/files.h"

namespace petka::test {

/// Returns the text of a stage that is at all of its game's limits at once.
inline std::string largestStage(const QString& game) {
    return contentOf(PETKA_SOURCE "/tests/data/largest-stages/" + game + ".txt").toStdString();
}

} // namespace petka::test
