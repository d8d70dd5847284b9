#include "common/input/screen_saver.h"

#include <windows.h>

namespace petka {

void putOffScreenSaver() {
    SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}

} // namespace petka
