#pragma once

#include <QCoreApplication>

namespace petka::tetris {

/// Gives all of Tetris's texts outside classes one translation context.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Tetris)
};

} // namespace petka::tetris
