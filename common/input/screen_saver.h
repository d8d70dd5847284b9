#pragma once

namespace petka {

/// Starts the wait for the screen saver anew, as a key does. It has no effect under Wayland.
void putOffScreenSaver();

} // namespace petka
