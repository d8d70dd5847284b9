#pragma once

#include "common/core/input.h"
#include "common/input/keyboard.h"
#include "common/storage/player_profile.h"
#include "common/text/text.h"

#include <optional>
#include <vector>

namespace petka {

/// Something that a game lets a player do with a key.
struct Control {
    QString id; ///< names it in the profile
    Text name;
    std::optional<Button> button; ///< what the model is told; none if the form acts on it
    std::vector<Key> defaults;
    Seat seat = Seat::First;
    bool onRightClick = false; ///< the right mouse button presses it too
};

/// Left, Right, Up or Down, on its arrow and on its place among W A S D.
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
    /// The label of the control's first key.
    QString label(const QString& id) const;
    const Control* controlFor(Key key) const;
    /// Nothing while Ctrl, Alt or Meta is down, which belong to the menus.
    const Control* controlFor(const QKeyEvent& event) const;

    /// False for the keys of the shell, for modifiers, and for keys that have no name.
    static bool bindable(Key key);
    /// Puts `key` in one of the control's places, and takes it from any other control.
    void bind(const QString& id, std::size_t slot, Key key);
    void reset();

private:
    /// Nothing if the player has not chosen its keys.
    std::optional<std::vector<Key>> chosenKeys(const QString& id) const;
    TextSetting settingOf(const QString& id) const { return {"keys/" + game_ + '/' + id}; }
    QString game_;
    std::vector<Control> controls_;
    PlayerProfile profile_;
};

} // namespace petka
