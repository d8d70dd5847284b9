#pragma once

#include "common/core/input/input.h"
#include "common/input/keyboard.h"
#include "common/input/pad_keys.h"
#include "common/storage/player_profile.h"
#include "common/text/text.h"

#include <optional>
#include <vector>

namespace petka {

/// What the mouse can do besides pointing and clicking with its left button.
enum class MouseAction { RightButton, MiddleButton, WheelUp, WheelDown };

/// Something that a game lets a player do with a key, or with a button of a pad.
struct Control {
    QString id; ///< the control's name in the profile
    Text name;
    std::optional<Button> button; ///< what the game's model receives; empty if the form handles it
    std::vector<Key> defaults;
    std::vector<PadButton> padDefaults{}; ///< empty if no pad can use the control
    Seat seat = Seat::First;
    std::vector<MouseAction> onMouse{}; ///< what else triggers the control; cannot be changed
};

/// The control for one direction, bound to the matching arrow key, WASD key and direction-pad button.
Control directionControl(Button direction);

/// A game's controls, with the keys and pad buttons that a player has bound to them.
class KeyMap {
public:
    static constexpr auto kPause = "pause";
    static constexpr std::size_t kKeysPerControl = 2;

    /// The map holds `controls`, followed by the pause control that every game has.
    KeyMap(QString game, std::vector<Control> controls, PlayerProfile profile);

    const std::vector<Control>& controls() const { return controls_; }
    const Control& control(const QString& id) const;
    std::vector<Key> keysOf(const QString& id) const;
    std::vector<PadButton> padButtonsOf(const QString& id) const;
    /// Returns the labels of the control's keys. While a pad is in use, its pad buttons are preferred.
    QStringList labels(const QString& id) const;
    QString label(const QString& id) const { return labels(id).value(0, "—"); }
    /// The label of the control's first key, even while a pad is in use.
    QString labelOnKeyboard(const QString& id) const;
    const Control* controlFor(PadButton button) const;
    const Control* controlFor(Key key) const;
    /// Returns the control bound to the event's key or pad button, if any. Ignores Ctrl, Alt and Meta chords.
    const Control* controlFor(const QKeyEvent& event) const;

    /// Whether a control may use the key: not Esc, F1, F10, F11, a modifier, or a key without a name.
    static bool bindable(Key key);
    /// Makes `key` the control's key number `slot`, counted from 0, and unbinds it from any other control.
    void bind(const QString& id, std::size_t slot, Key key);
    /// Whether a game may use the button: true for all but Back, which opens the menus.
    static bool bindable(PadButton button) { return button != PadButton::Back; }
    /// Makes `button` the control's only pad button, and unbinds it from any other control.
    void bind(const QString& id, PadButton button);
    void reset();

private:
    /// Returns the keys that the player chose for control `id`. Nothing if no valid choice is stored.
    std::optional<std::vector<Key>> chosenKeys(const QString& id) const;
    TextSetting settingOf(const QString& id) const { return {"keys/" + game_ + '/' + id}; }
    TextSetting padSettingOf(const QString& id) const { return {"pads/" + game_ + '/' + id}; }

    QString game_;
    std::vector<Control> controls_;
    PlayerProfile profile_;
};

} // namespace petka
