#include "games/tetris/view/link/latin_entry.h"

#include "common/input/keyboard.h"

namespace petka::tetris {
namespace {

/// Returns the key's character in the US layout. Letters are capitals, since codes and addresses ignore case.
QChar usCharacter(Qt::Key key, bool shifted) {
    constexpr QStringView kPlain = u"`1234567890-=[]\\;',./";
    constexpr QStringView kShifted = u"~!@#$%^&*()_+{}|:\"<>?";
    const QChar character(static_cast<char16_t>(key)); // Qt::Key is ASCII for these keys
    const qsizetype index = kPlain.indexOf(character);
    return shifted && index >= 0 ? kShifted[index] : character;
}

} // namespace

void LatinEntry::keyPressEvent(QKeyEvent* event) {
    const QString text = event->text();
    const bool otherScript =
        text.size() == 1 && text.front().isLetter() && text.front().script() != QChar::Script_Latin;
    const Qt::Key key = physicalKey(*event).key();
    if (otherScript && key <= Qt::Key_AsciiTilde && !event->modifiers().testFlag(Qt::ControlModifier))
        insert(usCharacter(key, event->modifiers().testFlag(Qt::ShiftModifier)));
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace petka::tetris
