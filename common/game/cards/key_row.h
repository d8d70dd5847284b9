#pragma once

#include "common/text/text.h"

#include <QLayout>

namespace petka {

/// Makes a row with the name of a control on the left, and its key caps on the right.
QLayout* makeKeyRow(Text name, const std::vector<Text>& caps);

} // namespace petka
