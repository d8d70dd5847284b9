// Asks a Wayland compositor for its keymap, which Qt keeps to itself. It is a module of its own, loaded when
// a key is first named under Wayland, so that no start pays for the library.
#include <memory>
#include <string>
#include <string_view>

#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>

namespace petka {
namespace {

template <typename Type>
using WaylandHandle = std::unique_ptr<Type, void (*)(Type*)>;

struct KeymapQuery {
    WaylandHandle<wl_seat> seat{nullptr, wl_seat_destroy};
    WaylandHandle<wl_keyboard> keyboard{nullptr, wl_keyboard_destroy};
    std::string keymap;
};

void receiveKeymap(void* query, wl_keyboard* /*keyboard*/, std::uint32_t format, int file,
                   std::uint32_t size) {
    void* text = format == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1
                     ? mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0)
                     : MAP_FAILED;
    if (text != MAP_FAILED) {
        static_cast<KeymapQuery*>(query)->keymap.assign(static_cast<const char*>(text), size);
        munmap(text, size);
    }
    close(file);
}

void receiveCapabilities(void* data, wl_seat* seat, std::uint32_t capabilities) {
    constexpr auto kIgnore = [](auto... /*arguments*/) {};
    static constexpr wl_keyboard_listener kListener = [&] {
        wl_keyboard_listener listener{};
        listener.keymap = receiveKeymap;
        listener.enter = kIgnore;
        listener.leave = kIgnore;
        listener.key = kIgnore;
        listener.modifiers = kIgnore;
        return listener;
    }();
    auto& query = *static_cast<KeymapQuery*>(data);
    if ((capabilities & WL_SEAT_CAPABILITY_KEYBOARD) == 0 || query.keyboard)
        return;
    query.keyboard.reset(wl_seat_get_keyboard(seat));
    wl_keyboard_add_listener(query.keyboard.get(), &kListener, data);
}

void receiveGlobal(void* data, wl_registry* registry, std::uint32_t name, const char* interface,
                   std::uint32_t /*version*/) {
    static constexpr wl_seat_listener kListener{receiveCapabilities, nullptr}; // version 1 sends no name
    auto& query = *static_cast<KeymapQuery*>(data);
    if (std::string_view(interface) != wl_seat_interface.name || query.seat)
        return;
    query.seat.reset(static_cast<wl_seat*>(wl_registry_bind(registry, name, &wl_seat_interface, 1)));
    wl_seat_add_listener(query.seat.get(), &kListener, data);
}

} // namespace

/// Sets `keymap` to the first keyboard's keymap in XKB's text format, or to nothing if there is none.
extern "C" void petkaReadWaylandKeymap(std::string& keymap) {
    static constexpr wl_registry_listener kListener{receiveGlobal, [](auto... /*removedGlobal*/) {}};
    keymap.clear();
    const WaylandHandle<wl_display> display(wl_display_connect(nullptr), wl_display_disconnect);
    if (!display)
        return;
    const WaylandHandle<wl_registry> registry(wl_display_get_registry(display.get()), wl_registry_destroy);
    KeymapQuery query;
    wl_registry_add_listener(registry.get(), &kListener, &query);
    // One round trip each brings the seat, its keyboard and the keymap.
    for (int trip = 0; trip < 3; ++trip)
        wl_display_roundtrip(display.get());
    keymap = std::move(query.keymap);
}

} // namespace petka
