#pragma once

#include "common/input/pad_driver.h"

namespace petka {

/// Sends a pad's button to the focused widget as a key, except that A in a text field opens a LetterBoard.
void pressInMenus(PadButton button, bool repeated);

} // namespace petka
