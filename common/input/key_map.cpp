#include "common/input/key_map.h"

#include "common/input/gamepads.h"

#include <algorithm>
#include <array>

namespace petka {

Control directionControl(Button direction) {
    switch (direction) {
    case Button::Left:
        return {"left", PHRASE("Keys", "Left"), direction, {Qt::Key_Left, Qt::Key_A}, {PadButton::Left}};
    case Button::Right:
        return {"right", PHRASE("Keys", "Right"), direction, {Qt::Key_Right, Qt::Key_D}, {PadButton::Right}};
    case Button::Up: return {"up", PHRASE("Keys", "Up"), direction, {Qt::Key_Up, Qt::Key_W}, {PadButton::Up}};
    default: return {"down", PHRASE("Keys", "Down"), direction, {Qt::Key_Down, Qt::Key_S}, {PadButton::Down}};
    }
}

KeyMap::KeyMap(QString game, std::vector<Control> controls, PlayerProfile profile)
    : game_(std::move(game)), controls_(std::move(controls)), profile_(std::move(profile)) {
    controls_.push_back({kPause, PHRASE("Keys", "Pause"), {}, {Qt::Key_P}, {PadButton::Start}});
}

const Control& KeyMap::control(const QString& id) const {
    return *std::ranges::find(controls_, id, &Control::id);
}

std::optional<std::vector<Key>> KeyMap::chosenKeys(const QString& id) const {
    const TextSetting setting = settingOf(id);
    if (!profile_.values().contains(setting.key))
        return {};
    std::vector<Key> keys;
    for (const QString& name : profile_.get(setting).split(' ', Qt::SkipEmptyParts)) {
        keys.push_back(QKeySequence::fromString(name)[0]);
        if (!bindable(keys.back()) || keys.size() > kKeysPerControl)
            return {};
    }
    return keys;
}

// A control that a later version adds must not take a key that the player has given to another.
std::vector<Key> KeyMap::keysOf(const QString& id) const {
    if (std::optional<std::vector<Key>> chosen = chosenKeys(id))
        return std::move(*chosen);
    std::vector<Key> keys = control(id).defaults;
    if (valuesIn(profile_.values(), "keys/" + game_).isEmpty())
        return keys;
    for (const Control& other : controls_)
        for (const Key taken : chosenKeys(other.id).value_or(std::vector<Key>()))
            std::erase(keys, taken);
    return keys;
}

bool KeyMap::bindable(Key key) {
    constexpr std::array kReserved{Qt::Key_Escape, Qt::Key_F1,      Qt::Key_F10,     Qt::Key_F11,
                                   Qt::Key_Shift,  Qt::Key_Control, Qt::Key_Alt,     Qt::Key_Meta,
                                   Qt::Key_AltGr,  Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_unknown};
    const QString name = QKeySequence(key).toString();
    return std::ranges::count(kReserved, key.key()) == 0 &&
           (key.keyboardModifiers() & ~Qt::KeypadModifier) == 0 && !name.isEmpty() && !name.contains(' ');
}

void KeyMap::bind(const QString& id, std::size_t slot, Key key) {
    ProfileValues changes;
    for (const Control& each : controls_) {
        const std::vector<Key> before = keysOf(each.id);
        QStringList names;
        for (std::size_t index = 0; index < kKeysPerControl; ++index) {
            if (each.id == id && index == slot)
                names << QKeySequence(key).toString();
            else if (index < before.size() && before[index] != key)
                names << QKeySequence(before[index]).toString();
        }
        if (each.id == id || std::ranges::count(before, key) > 0)
            changes[settingOf(each.id).key] = names.join(' ');
    }
    profile_.change([changes](ProfileValues& values) { setAll(values, changes); });
}

std::vector<PadButton> KeyMap::padButtonsOf(const QString& id) const {
    if (!profile_.values().contains(padSettingOf(id).key))
        return control(id).padDefaults;
    std::vector<PadButton> buttons;
    for (const QString& name : profile_.get(padSettingOf(id)).split(' ', Qt::SkipEmptyParts)) {
        const std::optional<PadButton> button = padButtonNamed(name);
        if (!button || !bindable(*button))
            return control(id).padDefaults;
        buttons.push_back(*button);
    }
    return buttons;
}

void KeyMap::bind(const QString& id, PadButton button) {
    ProfileValues changes{{padSettingOf(id).key, padName(button)}};
    for (const Control& other : controls_) {
        std::vector<PadButton> kept = padButtonsOf(other.id);
        if (other.id == id || std::erase(kept, button) == 0)
            continue;
        QStringList names;
        std::ranges::transform(kept, std::back_inserter(names), padName);
        changes[padSettingOf(other.id).key] = names.join(' ');
    }
    profile_.change([changes](ProfileValues& values) { setAll(values, changes); });
}

void KeyMap::reset() {
    profile_.change([game = game_](ProfileValues& values) {
        removeGroup(values, "keys/" + game);
        removeGroup(values, "pads/" + game);
    });
}

QStringList KeyMap::labels(const QString& id) const {
    QStringList all;
    if (Gamepads::all().inUse())
        std::ranges::transform(padButtonsOf(id), std::back_inserter(all), padLabel);
    if (all.isEmpty())
        std::ranges::transform(keysOf(id), std::back_inserter(all), keyLabel);
    return all;
}

QString KeyMap::labelOnKeyboard(const QString& id) const {
    const std::vector<Key> keys = keysOf(id);
    return keys.empty() ? "—" : keyLabel(keys.front());
}

const Control* KeyMap::controlFor(PadButton button) const {
    const auto found = std::ranges::find_if(controls_, [&](const Control& control) {
        return std::ranges::count(padButtonsOf(control.id), button) > 0;
    });
    return found == controls_.end() ? nullptr : &*found;
}

const Control* KeyMap::controlFor(Key key) const {
    auto found = std::ranges::find_if(controls_, [&](const Control& control) {
        return std::ranges::count(chosenKeys(control.id).value_or(std::vector<Key>()), key) > 0;
    });
    if (found == controls_.end())
        found = std::ranges::find_if(controls_, [&](const Control& control) {
            return std::ranges::count(control.defaults, key) > 0 && !chosenKeys(control.id);
        });
    return found == controls_.end() ? nullptr : &*found;
}

const Control* KeyMap::controlFor(const QKeyEvent& event) const {
    if (const std::optional<PadKey> pad = padKeyOf(event))
        return controlFor(pad->plainButton());
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return nullptr;
    return controlFor(physicalKey(event));
}

} // namespace petka
