#include "app/shell/pad_menus.h"

#include "app/shell/letter_board.h"
#include "common/input/gamepads.h"
#include "common/widgets/card.h"

#include <QApplication>
#include <QDialog>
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

/// In a dialog, up and down go from field to field, and sideways changes the value.
Qt::Key arrowFor(PadButton direction, const QWidget& focus) {
    const int way = static_cast<int>(direction) - static_cast<int>(PadButton::Left);
    if (qobject_cast<QDialog*>(focus.window()) == nullptr)
        return std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}[way];
    if (focus.inherits("QAbstractSpinBox") && way < 2)
        return way == 0 ? Qt::Key_Down : Qt::Key_Up;
    return std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Backtab, Qt::Key_Tab}[way];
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
    default: return button >= PadButton::Left ? std::optional(arrowFor(button, focus)) : std::nullopt;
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
