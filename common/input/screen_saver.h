#pragma once

namespace petka {

void putOffScreenSaver();

} // namespace petka
