#include "app/shell/pad_menus.h"

#include "app/shell/letter_board.h"
#include "common/input/gamepads.h"
#include "common/widgets/card.h"

#include <QApplication>
#include <QPointer>

namespace petka {
namespace {

/// The key that a pad's A stands for. Buttons and boxes get Space, since Enter would press the card's main
/// button. So does a card that has the focus while it ignores input, since Space extends that wait.
Qt::Key keyToChoose(const QWidget& focus) {
    const bool isButton = focus.inherits("QAbstractButton") && !focus.inherits("QRadioButton");
    return isButton || focus.inherits("QComboBox") || qobject_cast<const Card*>(&focus) != nullptr
               ? Qt::Key_Space
               : Qt::Key_Return;
}

std::optional<Qt::Key> keyFor(PadButton button, const QWidget& focus) {
    switch (button) {
    case PadButton::A: return keyToChoose(focus);
    case PadButton::Start: return Qt::Key_Return;
    case PadButton::B: return Qt::Key_Escape;
    case PadButton::X: return Qt::Key_Backspace;
    case PadButton::Back: return Qt::Key_F10;
    case PadButton::LeftShoulder: return Qt::Key_PageUp;
    case PadButton::RightShoulder: return Qt::Key_PageDown;
    case PadButton::Left: return Qt::Key_Left;
    case PadButton::Right: return Qt::Key_Right;
    case PadButton::Up: return Qt::Key_Up;
    case PadButton::Down: return Qt::Key_Down;
    default: return std::nullopt;
    }
}

} // namespace

void pressInMenus(PadButton button, bool repeated) {
    const QPointer<QWidget> focus = Gamepads::receiver();
    if (focus == nullptr)
        return;
    if (auto* entry = qobject_cast<QLineEdit*>(focus); entry != nullptr && button == PadButton::A) {
        new LetterBoard(*entry);
        return;
    }
    const std::optional<Qt::Key> key = keyFor(button, *focus);
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        if (!key || focus == nullptr)
            return;
        QKeyEvent event(type, *key, Qt::NoModifier, {}, repeated);
        QApplication::sendEvent(focus, &event);
    }
}

} // namespace petka
