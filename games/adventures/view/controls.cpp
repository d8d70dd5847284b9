#include "games/adventures/view/controls.h"

#include "common/game/second_player.h"
#include "common/input/gamepads.h"
#include "games/adventures/model/campaign/plan.h"
#include "games/adventures/model/fight/player.h"

namespace petka::adventures {
namespace {

struct KeyWords {
    Q_DECLARE_TR_FUNCTIONS(Adventures)
};

constexpr std::array kDirections{Button::Up, Button::Left, Button::Down, Button::Right};

QString movingKeys(const KeyMap& keys, const QString& suffix) {
    QStringList labels;
    for (const Button direction : kDirections)
        labels << keys.label(directionControl(direction).id + suffix);
    return KeyWords::tr("%1: move").arg(labels.join(' '));
}

/// Returns the hints for dodging and changing weapon, or none outside a stage. Player 2's `suffix` is "2".
QStringList dodgeAndWeapon(const KeyMap& keys, const QString& suffix, bool inStage) {
    if (!inStage)
        return {};
    return {KeyWords::tr("%1: dodge").arg(keys.label("dodge" + suffix)),
            KeyWords::tr("%1: weapon").arg(keys.label("weapon" + suffix))};
}

QStringList padHints(const KeyMap& keys, bool inStage) {
    return QStringList{KeyWords::tr("Left stick: move"),
                       KeyWords::tr("%1 or right stick: fire").arg(keys.label("fire"))} +
           dodgeAndWeapon(keys, "", inStage);
}

} // namespace

std::vector<Control> controls() {
    std::vector<Control> first;
    std::vector<Control> second;
    for (const Button direction : kDirections) {
        // A direction has two default keys: the first player gets the letter, and the second the arrow.
        first.push_back(directionControl(direction));
        second.push_back(forSecondSeat(first.back(), {first.back().defaults.front()}));
        first.back().defaults.erase(first.back().defaults.begin());
    }
    const auto add = [&](Control control, std::vector<Key> secondKeys) {
        second.push_back(forSecondSeat(control, std::move(secondKeys)));
        first.push_back(std::move(control));
    };
    add({"fire",
         PHRASE("Adventures", "Fire"),
         kFireButton,
         {Qt::Key_Space},
         {PadButton::A, PadButton::RightTrigger}},
        {Qt::Key_K, keypad(Qt::Key_0)});
    add({"dodge",
         PHRASE("Adventures", "Dodge"),
         kDodgeButton,
         {Qt::Key_E},
         {PadButton::LeftShoulder, PadButton::B},
         Seat::First,
         {MouseAction::RightButton}},
        {Qt::Key_L, keypad(Qt::Key_1)});
    add({"weapon",
         PHRASE("Adventures", "Next weapon"),
         kWeaponButton,
         {Qt::Key_Q},
         {PadButton::RightShoulder, PadButton::Y},
         Seat::First,
         {MouseAction::WheelUp, MouseAction::WheelDown, MouseAction::MiddleButton}},
        {Qt::Key_J, keypad(Qt::Key_2)});
    first.push_back({"boxes", PHRASE("Adventures", "Hit boxes"), {}, {Qt::Key_Tab}});
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<Gesture> gestures() {
    const auto hasTargets = [](const Stage& stage) {
        return leavesHandsFree(stage) &&
               (!stage.conditions.measure || std::ranges::any_of(readPlan(stage).rooms, &Room::hostile));
    };
    const auto hasSeveralWeapons = [](const Stage& stage) {
        return leavesHandsFree(stage) && (!stage.conditions.measure || !readPlan(stage).weapons.empty());
    };
    return {
        {Symbol::Move, PHRASE("Adventures", "Walking"), {"up", "left", "down", "right"}, MouseUse::Move},
        {Symbol::Burst, PHRASE("Adventures", "Fire"), {"fire"}, MouseUse::LeftButton, hasTargets},
        {Symbol::Dash, PHRASE("Adventures", "Dodge"), {"dodge"}, MouseUse::RightButton},
        {Symbol::Redo, PHRASE("Adventures", "Next weapon"), {"weapon"}, MouseUse::Wheel, hasSeveralWeapons}};
}

QStringList firstPlayersKeys(const KeyMap& keys, bool inStage) {
    if (Gamepads::all().inUse())
        return padHints(keys, inStage);
    QStringList hints{movingKeys(keys, ""), KeyWords::tr("%1 or mouse: fire").arg(keys.label("fire"))};
    if (inStage)
        hints << KeyWords::tr("%1 or right click: dodge").arg(keys.label("dodge"))
              << KeyWords::tr("%1: weapon").arg(keys.label("weapon"));
    return hints;
}

QString secondPlayersKeys(const KeyMap& keys, bool inStage) {
    const QStringList hints =
        QStringList{movingKeys(keys, "2"), KeyWords::tr("%1: fire").arg(keys.label("fire2"))} +
        dodgeAndWeapon(keys, "2", inStage);
    return PHRASE("Players", "Player 2: %1")().arg(
        (secondPadInUse() ? padHints(keys, inStage) : hints).join(kBetweenHints));
}

QString joiningKey(const KeyMap& keys) {
    return PHRASE("Players", "%1: a second player joins")().arg(
        keys.label(secondPadInUse() ? "fire" : "fire2"));
}

} // namespace petka::adventures
