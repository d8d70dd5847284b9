#pragma once

namespace petka {

/// Keeps the screen awake for a while, as a key does.
void putOffScreenSaver();

} // namespace petka
