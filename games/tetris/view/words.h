#pragma once

#include <QCoreApplication>

namespace petka::tetris {

/// Gives `tr` to code that is in no class.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Tetris)
};

} // namespace petka::tetris
