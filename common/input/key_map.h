#pragma once

#include "common/core/input/input.h"
#include "common/input/keyboard.h"
#include "common/input/pad_keys.h"
#include "common/storage/player_profile.h"
#include "common/text/text.h"

#include <optional>
#include <vector>

namespace petka {

/// Something that a game lets a player do with a key, or with a button of a pad.
struct Control {
    QString id; ///< names it in the profile
    Text name;
    std::optional<Button> button; ///< what the model is told; none if the form acts on it
    std::vector<Key> defaults;
    std::vector<PadButton> padDefaults{}; ///< none if it is not for a pad
    Seat seat = Seat::First;
    bool onRightClick = false; ///< the right mouse button presses it too
};

/// Left, Right, Up or Down, on its arrow, on its place among W A S D, and on the direction pad.
Control directionControl(Button direction);

/// A game's controls, with the keys that the profile gives them.
class KeyMap {
public:
    static constexpr auto kPause = "pause";
    static constexpr std::size_t kKeysPerControl = 2;

    /// Adds the pause key, which every game has.
    KeyMap(QString game, std::vector<Control> controls, PlayerProfile profile);

    const std::vector<Control>& controls() const { return controls_; }
    const Control& control(const QString& id) const;
    std::vector<Key> keysOf(const QString& id) const;
    std::vector<PadButton> padButtonsOf(const QString& id) const;
    /// Of the control's keys, or of its buttons if a pad is in use and it has any.
    QStringList labels(const QString& id) const;
    /// The first of those.
    QString label(const QString& id) const { return labels(id).value(0, "—"); }
    /// The same, whichever device is in use.
    QString labelOnKeyboard(const QString& id) const;
    const Control* controlFor(PadButton button) const;
    const Control* controlFor(Key key) const;
    /// Nothing while Ctrl, Alt or Meta is down, which belong to the menus.
    const Control* controlFor(const QKeyEvent& event) const;

    /// False for the keys of the shell, for modifiers, and for keys that have no name.
    static bool bindable(Key key);
    /// Puts `key` in one of the control's places, and takes it from any other control.
    void bind(const QString& id, std::size_t slot, Key key);
    /// False for the button that opens the menus.
    static bool bindable(PadButton button) { return button != PadButton::Back; }
    /// Makes `button` the control's only one, and takes it from any other control.
    void bind(const QString& id, PadButton button);
    void reset();

private:
    /// Nothing if the player has not chosen its keys.
    std::optional<std::vector<Key>> chosenKeys(const QString& id) const;
    TextSetting settingOf(const QString& id) const { return {"keys/" + game_ + '/' + id}; }
    TextSetting padSettingOf(const QString& id) const { return {"pads/" + game_ + '/' + id}; }

    QString game_;
    std::vector<Control> controls_;
    PlayerProfile profile_;
};

} // namespace petka
