#include "common/input/keyboard.h"

#include "common/input/system_keyboard.h"

#include <QCoreApplication>

#include <array>

namespace petka {
namespace {

struct KeyWords {
    Q_DECLARE_TR_FUNCTIONS(Keys)
};

struct KeyRow {
    quint32 firstScanCode;
    std::string_view keys;
    Qt::KeyboardModifier modifier = Qt::NoModifier;
};

// The US keyboard as runs of consecutive scan codes. The Qt::Key of each character is its ASCII code.
constexpr std::array<KeyRow, 7> kRows{{{10, "1234567890-="},
                                       {24, "QWERTYUIOP[]"},
                                       {38, "ASDFGHJKL;'`"},
                                       {51, "\\ZXCVBNM,./"},
                                       {63, "*", Qt::KeypadModifier},
                                       {79, "789-456+1230.", Qt::KeypadModifier},
                                       {106, "/", Qt::KeypadModifier}}};

bool isBasicLetter(int key) {
    return key >= Qt::Key_A && key <= Qt::Key_Z;
}

/// The Latin letter that `key` types in the current layout, if any. Digit keys never count as letters.
std::optional<QChar> latinLetterAt(Key key) {
    if (key.keyboardModifiers() != Qt::NoModifier || key.key() > Qt::Key_AsciiTilde ||
        (key.key() >= Qt::Key_0 && key.key() <= Qt::Key_9))
        return {};
    for (const KeyRow& row : kRows) {
        const std::size_t index = row.keys.find(static_cast<char>(key.key()));
        if (index == std::string_view::npos)
            continue;
        const QChar character = system_keyboard::characterAt(row.firstScanCode + static_cast<quint32>(index));
        if (character.isLetter() && character.script() == QChar::Script_Latin)
            return character.toUpper();
        break;
    }
    return {};
}

QString nameOf(Qt::Key key) {
    switch (key) {
    case Qt::Key_Left: return "←";
    case Qt::Key_Up: return "↑";
    case Qt::Key_Right: return "→";
    case Qt::Key_Down: return "↓";
    case Qt::Key_Space: return KeyWords::tr("Space");
    case Qt::Key_Return: return KeyWords::tr("Enter");
    case Qt::Key_Tab: return KeyWords::tr("Tab");
    case Qt::Key_Backspace: return KeyWords::tr("Backspace");
    case Qt::Key_Insert: return KeyWords::tr("Ins");
    case Qt::Key_Delete: return KeyWords::tr("Del");
    case Qt::Key_Home: return KeyWords::tr("Home");
    case Qt::Key_End: return KeyWords::tr("End");
    case Qt::Key_PageUp: return KeyWords::tr("PgUp");
    case Qt::Key_PageDown: return KeyWords::tr("PgDown");
    case Qt::Key_CapsLock: return KeyWords::tr("CapsLock");
    case Qt::Key_NumLock: return KeyWords::tr("NumLock");
    case Qt::Key_ScrollLock: return KeyWords::tr("ScrollLock");
    case Qt::Key_Pause: return KeyWords::tr("Pause", "the key beside Scroll Lock");
    case Qt::Key_Print: return KeyWords::tr("Print");
    case Qt::Key_Menu: return KeyWords::tr("Menu");
    default: return QKeySequence(key).toString(QKeySequence::NativeText);
    }
}

} // namespace

Key physicalKey(const QKeyEvent& event) {
    const quint32 code = system_keyboard::scanCodeOf(event);
    for (const KeyRow& row : kRows)
        if (code >= row.firstScanCode && code < row.firstScanCode + row.keys.size())
            return row.modifier | static_cast<Qt::Key>(row.keys[code - row.firstScanCode]);
    if (event.key() == Qt::Key_Enter)
        return Qt::Key_Return;
    return (event.modifiers() & Qt::KeypadModifier) | static_cast<Qt::Key>(event.key());
}

std::optional<QKeyCombination> shortcutByPosition(const QKeyEvent& event) {
    const Qt::Key usKey = physicalKey(event).key();
    // Dvorak has punctuation where the US layout has Q and Z, and has those letters elsewhere.
    const bool latin = isBasicLetter(usKey) ? event.key() <= Qt::Key_AsciiTilde : isBasicLetter(event.key());
    if (latin)
        return {};
    return QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, usKey);
}

QString keyLabel(Key key) {
    if (const std::optional<QChar> letter = latinLetterAt(key))
        return *letter;
    const QString name = nameOf(key.key());
    //: A key of the numeric keypad, such as Num 8. Keep it short.
    return key.keyboardModifiers().testFlag(Qt::KeypadModifier) ? KeyWords::tr("Num %1").arg(name) : name;
}

} // namespace petka
