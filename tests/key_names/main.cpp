#include "common/input/keyboard.h"

#include <QGuiApplication>

#include <iostream>

/// petka_key_names KEY...: prints what Petka calls these keys on the display that it runs on. The form tests
/// themselves run on no display, and so have no keyboard layout.
int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    QStringList names;
    for (const QString& key : QGuiApplication::arguments().mid(1))
        names << petka::keyLabel(QKeySequence::fromString(key)[0]);
    std::cout << names.join(' ').toStdString() << '\n';
}
