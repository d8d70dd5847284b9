#pragma once

#include "common/input/pad_driver.h"

namespace petka {

/// Sends a pad's button to the focused widget as a key. In a text field, button A opens a LetterBoard.
void pressInMenus(PadButton button, bool repeated);

} // namespace petka
