#pragma once

#include "common/input/pad_driver.h"

namespace petka {

/// Translates a pad's button into a key, and sends it to the focused menu, card, screen or dialog.
void pressInMenus(PadButton button, bool repeated);

} // namespace petka
