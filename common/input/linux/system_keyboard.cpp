#include "common/input/system_keyboard.h"

#include "common/input/linux/x_connection.h"

#include <array>
#include <memory>
#include <optional>

#include <xkbcommon/xkbcommon-x11.h>

namespace petka::system_keyboard {
namespace {

constexpr quint32 kScanCodes = 256;
using Layout = std::array<QChar, kScanCodes>;

template <typename Type>
using Owned = std::unique_ptr<Type, void (*)(Type*)>;

Layout readLayout() {
    Layout layout;
    const Owned<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const int device = xConnection() ? xkb_x11_get_core_keyboard_device_id(xConnection()) : -1;
    if (!context || device < 0)
        return layout;
    const Owned<xkb_keymap> keymap(
        xkb_x11_keymap_new_from_device(context.get(), xConnection(), device, XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    const Owned<xkb_state> state(keymap ? xkb_x11_state_new_from_device(keymap.get(), xConnection(), device)
                                        : nullptr,
                                 xkb_state_unref);
    if (!state)
        return layout;
    const xkb_layout_index_t inUse = xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE);
    xkb_state_update_mask(state.get(), 0, 0, 0, 0, 0, inUse);
    for (quint32 code = 0; code < kScanCodes; ++code)
        layout[code] = static_cast<char16_t>(xkb_state_key_get_utf32(state.get(), code));
    return layout;
}

std::optional<Layout>& knownLayout() {
    static std::optional<Layout> layout;
    return layout;
}

} // namespace

quint32 scanCodeOf(const QKeyEvent& event) {
    return event.nativeScanCode();
}

bool repeatsLookLikeTaps() {
    return true;
}

bool isStillDown(const QKeyEvent& release) {
    const quint32 scanCode = scanCodeOf(release);
    if (xConnection() == nullptr || scanCode >= kScanCodes)
        return false;
    const std::unique_ptr<xcb_query_keymap_reply_t, void (*)(void*)> reply(
        xcb_query_keymap_reply(xConnection(), xcb_query_keymap(xConnection()), nullptr), std::free);
    return reply && (reply->keys[scanCode / 8] >> (scanCode % 8) & 1) != 0;
}

QChar characterAt(quint32 scanCode) {
    std::optional<Layout>& layout = knownLayout();
    if (!layout)
        layout = readLayout();
    return layout->at(scanCode);
}

void forgetLayout() {
    knownLayout().reset();
}

} // namespace petka::system_keyboard
