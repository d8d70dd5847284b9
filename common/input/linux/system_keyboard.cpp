#include "common/input/system_keyboard.h"

#include "common/input/linux/x_connection.h"
#include "common/text/modules.h"

#include <QLibrary>

#include <algorithm>
#include <array>
#include <deque>
#include <memory>
#include <optional>

#include <xkbcommon/xkbcommon-x11.h>

namespace petka::system_keyboard {
namespace {

constexpr quint32 kScanCodes = 256;
using Layout = std::array<QChar, kScanCodes>;

template <typename Type>
using Owned = std::unique_ptr<Type, void (*)(Type*)>;

struct TypedLetter {
    quint32 scanCode = 0;
    QChar letter; ///< in lower case
};

Layout layoutOf(xkb_keymap* keymap, xkb_layout_index_t index) {
    Layout layout;
    const Owned<xkb_state> state(xkb_state_new(keymap), xkb_state_unref);
    xkb_state_update_mask(state.get(), 0, 0, 0, 0, 0, index);
    for (quint32 code = 0; code < kScanCodes; ++code)
        layout[code] = static_cast<char16_t>(xkb_state_key_get_utf32(state.get(), code));
    return layout;
}

/// Returns the one active layout, or an empty list if the X server does not report it.
std::vector<Layout> readX11Layout(xkb_context* context) {
    const int device = xkb_x11_get_core_keyboard_device_id(xConnection());
    const Owned<xkb_keymap> keymap(device < 0 ? nullptr
                                              : xkb_x11_keymap_new_from_device(context, xConnection(), device,
                                                                               XKB_KEYMAP_COMPILE_NO_FLAGS),
                                   xkb_keymap_unref);
    const Owned<xkb_state> state(keymap ? xkb_x11_state_new_from_device(keymap.get(), xConnection(), device)
                                        : nullptr,
                                 xkb_state_unref);
    if (!state)
        return {};
    return {layoutOf(keymap.get(), xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE))};
}

std::vector<Layout> readWaylandLayouts(xkb_context* context) {
    const auto readKeymap = reinterpret_cast<void (*)(std::string&)>(
        QLibrary::resolve(modulePath("wayland"), "petkaReadWaylandKeymap"));
    std::string text;
    if (readKeymap != nullptr)
        readKeymap(text);
    const Owned<xkb_keymap> keymap(text.empty() ? nullptr
                                                : xkb_keymap_new_from_string(context, text.c_str(),
                                                                             XKB_KEYMAP_FORMAT_TEXT_V1,
                                                                             XKB_KEYMAP_COMPILE_NO_FLAGS),
                                   xkb_keymap_unref);
    std::vector<Layout> layouts;
    for (xkb_layout_index_t index = 0; keymap && index < xkb_keymap_num_layouts(keymap.get()); ++index)
        layouts.push_back(layoutOf(keymap.get(), index));
    return layouts;
}

std::vector<Layout> readLayouts() {
    const Owned<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    if (context && xConnection() != nullptr)
        return readX11Layout(context.get());
    if (context && isOnWayland())
        return readWaylandLayouts(context.get());
    return {};
}

/// The last letter typed on each key, newest first.
std::deque<TypedLetter> typedLetters;
std::optional<Layout> knownLayout;

/// Guesses the active layout: the first that best matches the most recently typed letters.
Layout likeliestLayout(std::vector<Layout> layouts) {
    for (const TypedLetter typed : typedLetters) {
        const auto differs = [typed](const Layout& layout) { return layout[typed.scanCode] != typed.letter; };
        if (!std::ranges::all_of(layouts, differs))
            std::erase_if(layouts, differs);
    }
    return layouts.empty() ? Layout() : layouts.front();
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
    if (!knownLayout)
        knownLayout = likeliestLayout(readLayouts());
    return knownLayout->at(scanCode);
}

void forgetLayout() {
    knownLayout.reset();
}

void notePress(const QKeyEvent& press) {
    const quint32 scanCode = scanCodeOf(press);
    const QString text = press.text().toLower();
    if (text.size() != 1 || !text.front().isLetter() || scanCode >= kScanCodes)
        return;
    std::erase_if(typedLetters, [scanCode](TypedLetter typed) { return typed.scanCode == scanCode; });
    typedLetters.push_front({scanCode, text.front()});
}

} // namespace petka::system_keyboard
