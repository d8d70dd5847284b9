#include "games/tetris/view/controls.h"

#include "common/input/gamepads.h"
#include "games/tetris/model/campaign/plan.h"
#include "games/tetris/model/well.h"

namespace petka::tetris {
namespace {

std::vector<Control> placingControls() {
    return {
        {"left", PHRASE("Tetris", "Left"), Button::Left, {Qt::Key_Left}, {PadButton::Left}},
        {"right", PHRASE("Tetris", "Right"), Button::Right, {Qt::Key_Right}, {PadButton::Right}},
        {"turn",
         PHRASE("Tetris", "Rotate"),
         Button::Up,
         {Qt::Key_Up},
         {PadButton::A},
         kPlacerSeat,
         {MouseAction::RightButton, MouseAction::WheelUp}},
        {"turnBack",
         PHRASE("Tetris", "Rotate back"),
         Button::Alternate,
         {Qt::Key_Z, Qt::Key_Slash},
         {PadButton::B}},
        {"down",
         PHRASE("Tetris", "Fall faster"),
         Button::Down,
         {Qt::Key_Down},
         {PadButton::Down},
         kPlacerSeat,
         {MouseAction::WheelDown}},
        {"drop", PHRASE("Tetris", "Drop"), Button::Action, {Qt::Key_Space, Qt::Key_Return}, {PadButton::Up}}};
}

std::vector<Control> pickingControls() {
    const auto pick = [](const char* id, Text name, Button button, Qt::Key digit, PadButton onPad) {
        return Control{id, std::move(name), button, {digit, keypad(digit)}, {onPad}, kPickerSeat};
    };
    return {
        pick("first", PHRASE("Tetris", "Top piece"), Button::First, Qt::Key_1, PadButton::X),
        pick("second", PHRASE("Tetris", "Middle piece"), Button::Second, Qt::Key_2, PadButton::Y),
        pick("third", PHRASE("Tetris", "Bottom piece"), Button::Third, Qt::Key_3, PadButton::RightShoulder)};
}

QString idInOtherSeat(const Control& control) {
    return control.id + (control.seat == kPlacerSeat ? "OnLeft" : "OnRight");
}

/// Adds copies of `usual` for the other seat: in a match at one keyboard, both players place and pick.
void addForOtherSeat(std::vector<Control>& all, const std::vector<Control>& usual,
                     const std::vector<Key>& keys) {
    for (std::size_t index = 0; index < usual.size(); ++index) {
        const Control& control = usual[index];
        const bool onLeft = control.seat == kPlacerSeat;
        //: %1 is what a key does, such as "Rotate".
        const Text form = onLeft ? PHRASE("Tetris", "%1 (Versus, left player)")
                                 : PHRASE("Tetris", "%1 (Versus, right player)");
        all.push_back({idInOtherSeat(control),
                       [form, name = control.name] { return form().arg(name()); },
                       control.button,
                       {keys[index]},
                       {},
                       onLeft ? kPickerSeat : kPlacerSeat});
    }
}

/// In a match for two, the first gamepad goes to the left player, and the second to the right player.
bool holdsPad(Hands hands) {
    return Gamepads::all().inUse() && (hands != Hands::Right || Gamepads::all().count() > 1);
}

QString capOf(const KeyMap& keys, const Control& control, Hands hands) {
    if (holdsPad(hands) || hands == Hands::Anywhere)
        return keys.label(control.id);
    if ((hands == Hands::Left) == (control.seat == kPlacerSeat))
        return keys.labelOnKeyboard(idInOtherSeat(control));
    // If a control has two keys, the second key is on the right half of the keyboard.
    const std::vector<Key> bound = keys.keysOf(control.id);
    return hands == Hands::Right && !bound.empty() ? keyLabel(bound.back())
                                                   : keys.labelOnKeyboard(control.id);
}

std::vector<KeyLine> linesOf(const KeyMap& keys, const std::vector<Control>& usual, Hands hands) {
    std::vector<KeyLine> lines;
    lines.reserve(usual.size());
    for (const Control& control : usual)
        lines.push_back({control.name(), capOf(keys, control, hands)});
    return lines;
}

bool playerPlaces(const Stage& stage) {
    return readPlan(stage).task.kind != Task::Kind::Bury;
}

} // namespace

std::vector<Control> controls() {
    std::vector<Control> all = placingControls();
    std::ranges::copy(pickingControls(), std::back_inserter(all));
    all.push_back({"hold", PHRASE("Tetris", "Hold"), Button::Hold, {Qt::Key_C}, {PadButton::LeftShoulder}});
    all.push_back({"takeBack",
                   PHRASE("Tetris", "Take back"),
                   Button::Undo,
                   {Qt::Key_Backspace},
                   {PadButton::LeftTrigger},
                   kPlacerSeat,
                   {MouseAction::MiddleButton}});
    addForOtherSeat(all, {all.back()}, {Qt::Key_R});
    addForOtherSeat(all, placingControls(),
                    {Qt::Key_A, Qt::Key_D, Qt::Key_W, Qt::Key_Q, Qt::Key_S, Qt::Key_E});
    addForOtherSeat(all, pickingControls(), {Qt::Key_8, Qt::Key_9, Qt::Key_0});
    return all;
}

std::vector<Gesture> placingGestures() {
    return {{Symbol::Move, PHRASE("Tetris", "Move"), {"left", "right"}, MouseUse::Move, playerPlaces},
            {Symbol::Again,
             PHRASE("Tetris", "Rotate"),
             {"turn", "turnBack"},
             MouseUse::RightButton,
             [](const Stage& stage) { return playerPlaces(stage) && leavesHandsFree(stage); }},
            {Symbol::Drop, PHRASE("Tetris", "Drop"), {"drop"}, MouseUse::LeftButton, playerPlaces}};
}

Gesture pickingGesture() {
    return {Symbol::Tick,
            PHRASE("Tetris", "Pick a piece"),
            {"first", "second", "third"},
            MouseUse::LeftButton,
            [](const Stage& stage) { return readPlan(stage).board.picker == Picker::Person; }};
}

std::vector<KeyLine> placingKeys(const KeyMap& keys, Hands hands) {
    return linesOf(keys, placingControls(), hands);
}

std::vector<KeyLine> keysWithoutTurning(const KeyMap& keys) {
    std::vector<Control> usable = placingControls();
    std::erase_if(usable, [](const Control& control) { return control.id.startsWith("turn"); });
    return linesOf(keys, usable, Hands::Anywhere);
}

std::vector<KeyLine> sprintKeys(const KeyMap& keys) {
    std::vector<KeyLine> lines = placingKeys(keys);
    lines.push_back({keys.control("hold").name(), keys.label("hold")});
    return lines;
}

std::vector<KeyLine> pickingKeys(const KeyMap& keys, Hands hands) {
    return linesOf(keys, pickingControls(), hands);
}

} // namespace petka::tetris
