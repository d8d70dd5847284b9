#pragma once

#include "tests/support/rig.h"

#include <QDialog>
#include <QLineEdit>

namespace petka::test {

/// Returns the open dialog of `askForFile`, or null.
inline QDialog* fileDialogOf(const Rig& rig) {
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return rig.window.findChild<QDialog*>("file-dialog");
}

/// Types `path` into the open file dialog and confirms it, and agrees to replace a file.
inline void chooseFile(Rig& rig, const QString& path) {
    fileDialogOf(rig)->findChild<QLineEdit*>()->setText(path);
    QVERIFY(rig.pressNamed("confirm"));
    if (fileDialogOf(rig) != nullptr)
        QVERIFY(rig.press(QCoreApplication::translate("Files", "Replace")));
    QVERIFY(fileDialogOf(rig) == nullptr);
}

} // namespace petka::test
