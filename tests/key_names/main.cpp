#include "common/input/keyboard.h"
#include "common/input/system_keyboard.h"

#include <QGuiApplication>

#include <iostream>

/// petka_key_names [SCAN-CODE=LETTER...] KEY...: prints what Petka calls these keys on the display that it
/// runs on, after those letters were typed. The form tests themselves run on no display, and so have no
/// keyboard layout.
int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    QStringList names;
    for (const QString& word : QGuiApplication::arguments().mid(1)) {
        if (const QStringList typed = word.split('='); typed.size() == 2)
            petka::system_keyboard::notePress({QEvent::KeyPress, 0, {}, typed[0].toUInt(), 0, 0, typed[1]});
        else
            names << petka::keyLabel(QKeySequence::fromString(word)[0]);
    }
    std::cout << names.join(' ').toStdString() << '\n';
}
