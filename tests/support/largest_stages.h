#pragma once

#include "tests/support/files.h"

namespace petka::test {

/// Returns the text of a stage with the largest and fullest map that its game allows.
inline std::string largestStage(const QString& game) {
    return contentOf(PETKA_SOURCE "/tests/data/largest-stages/" + game + ".txt").toStdString();
}

} // namespace petka::test
