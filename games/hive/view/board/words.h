#pragma once

#include "common/text/text.h"

#include <QCoreApplication>

namespace petka::hive {

/// Gives all of the Hive's texts one translation context.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Hive)
};

} // namespace petka::hive
