#pragma once

#include "common/paint/symbols.h"

class QAbstractButton;

namespace petka {

/// Puts `symbol` before the button's text, in the colour of that text and sharp at any zoom.
void setSymbol(QAbstractButton& button, Symbol symbol);

} // namespace petka
