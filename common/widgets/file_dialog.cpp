#include "common/widgets/file_dialog.h"

#include <QFileDialog>

namespace petka {

// Qt's own file dialog is used because it follows Petka's language, and the desktop's dialog does not.
void askForFile(QWidget& owner, const Theme& /*theme*/, const FileRequest& request,
                const std::function<void(const QString&)>& chosen) {
    const bool saving = request.purpose == FileRequest::Purpose::Save;
    auto* dialog = new QFileDialog(owner.window(), request.title);
    dialog->setOption(QFileDialog::DontUseNativeDialog);
    dialog->setAcceptMode(saving ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(saving ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    dialog->setViewMode(QFileDialog::List);
    if (saving) {
        dialog->setDefaultSuffix(request.suffix);
        dialog->selectFile(request.suggestedName);
    }
    dialog->resize(dialog->sizeHint().boundedTo(owner.window()->size())); // so that it fits the screen
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &owner, chosen);
    // Qt's question about replacing a file closes with the dialog, which can leave no window with the focus.
    QObject::connect(dialog, &QDialog::finished, owner.window(), &QWidget::activateWindow);
    dialog->open();
}

} // namespace petka
