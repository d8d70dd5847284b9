#include "common/input/system_keyboard.h"

#include <windows.h>

namespace petka::system_keyboard {
namespace {

/// An X11 scan code is the Windows scan code plus this offset.
constexpr quint32 kOffset = 8;
/// Extended keys, such as the arrows, have bits set above this mask. Of those, only the keypad's slash types.
constexpr quint32 kNumberBits = 0xff;
constexpr quint32 kWindowsSlash = 0x35;
constexpr quint32 kKeypadSlash = 106;

} // namespace

quint32 scanCodeOf(const QKeyEvent& event) {
    const quint32 code = event.nativeScanCode();
    if (code > kNumberBits)
        return (code & kNumberBits) == kWindowsSlash ? kKeypadSlash : 0;
    return code == 0 ? 0 : code + kOffset;
}

bool repeatsLookLikeTaps() {
    return false;
}

bool isStillDown(const QKeyEvent& /*release*/) {
    return false;
}

QChar characterAt(quint32 scanCode) {
    const UINT virtualKey = MapVirtualKeyW(scanCode - kOffset, MAPVK_VSC_TO_VK);
    return static_cast<char16_t>(MapVirtualKeyW(virtualKey, MAPVK_VK_TO_CHAR));
}

void forgetLayout() {} // Windows is asked each time

void notePress(const QKeyEvent& /*press*/) {}

} // namespace petka::system_keyboard
