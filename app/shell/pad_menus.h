#pragma once

#include "common/input/pad_driver.h"

namespace petka {

/// Sends a pad's button to the focused widget as a menu key. In a text field, A opens an on-screen keyboard.
void pressInMenus(PadButton button, bool repeated);

} // namespace petka
