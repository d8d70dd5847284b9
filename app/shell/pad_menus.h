#pragma once

#include "common/input/pad_driver.h"

namespace petka {

/// Does for a pad's button what a key would do in the menu, card, screen or dialog that has the focus.
void pressInMenus(PadButton button, bool repeated);

} // namespace petka
