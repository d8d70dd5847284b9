#include "games/tetris/view/controls.h"

#include "games/tetris/model/well.h"

namespace petka::tetris {
namespace {

std::vector<Control> placingControls() {
    return {{"left", PHRASE("Tetris", "Left"), Button::Left, {Qt::Key_Left}},
            {"right", PHRASE("Tetris", "Right"), Button::Right, {Qt::Key_Right}},
            {"turn", PHRASE("Tetris", "Rotate"), Button::Up, {Qt::Key_Up}},
            {"turnBack", PHRASE("Tetris", "Rotate back"), Button::Alternate, {Qt::Key_Z, Qt::Key_Slash}},
            {"down", PHRASE("Tetris", "Fall faster"), Button::Down, {Qt::Key_Down}},
            {"drop", PHRASE("Tetris", "Drop"), Button::Action, {Qt::Key_Space, Qt::Key_Return}}};
}

std::vector<Control> pickingControls() {
    return {
        {"first", PHRASE("Tetris", "Top piece"), Button::First, {Qt::Key_1, keypad(Qt::Key_1)}, kPickerSeat},
        {"second",
         PHRASE("Tetris", "Middle piece"),
         Button::Second,
         {Qt::Key_2, keypad(Qt::Key_2)},
         kPickerSeat},
        {"third",
         PHRASE("Tetris", "Bottom piece"),
         Button::Third,
         {Qt::Key_3, keypad(Qt::Key_3)},
         kPickerSeat}};
}

QString idInOtherSeat(const Control& control) {
    return control.id + (control.seat == kPlacerSeat ? "OnLeft" : "OnRight");
}

/// In a match at one keyboard the picker's seat places too, and the placer's picks.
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
                       onLeft ? kPickerSeat : kPlacerSeat});
    }
}

std::vector<KeyLine> linesOf(const KeyMap& keys, const std::vector<Control>& usual, bool otherSeat) {
    std::vector<KeyLine> lines;
    lines.reserve(usual.size());
    for (const Control& control : usual)
        lines.push_back({control.name(), keys.label(otherSeat ? idInOtherSeat(control) : control.id)});
    return lines;
}

} // namespace

std::vector<Control> controls() {
    std::vector<Control> all = placingControls();
    std::ranges::copy(pickingControls(), std::back_inserter(all));
    all.push_back({"hold", PHRASE("Tetris", "Hold"), Button::Hold, {Qt::Key_C}});
    addForOtherSeat(all, placingControls(),
                    {Qt::Key_A, Qt::Key_D, Qt::Key_W, Qt::Key_Q, Qt::Key_S, Qt::Key_E});
    addForOtherSeat(all, pickingControls(), {Qt::Key_8, Qt::Key_9, Qt::Key_0});
    return all;
}

// Where a control has two keys, the second is the one on the right.
std::vector<KeyLine> placingKeys(const KeyMap& keys, Hands hands) {
    const std::vector<Control> usual = placingControls();
    std::vector<KeyLine> lines = linesOf(keys, usual, hands == Hands::Left);
    for (std::size_t index = 0; hands == Hands::Right && index < usual.size(); ++index)
        if (const std::vector<Key> bound = keys.keysOf(usual[index].id); !bound.empty())
            lines[index].cap = keyLabel(bound.back());
    return lines;
}

std::vector<KeyLine> pickingKeys(const KeyMap& keys, Hands hands) {
    return linesOf(keys, pickingControls(), hands == Hands::Right);
}

} // namespace petka::tetris
