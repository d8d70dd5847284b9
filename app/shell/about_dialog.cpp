#include "app/shell/about_dialog.h"

#include "app/shell/catalog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace petka {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("About Petka"));
    auto* layout = makeLayout<QVBoxLayout>(this, 2, {24, 18, 24, 18});
    layout->setSizeConstraint(QLayout::SetFixedSize);
    const auto addLine = [layout](const QString& text, int pixels, QFont::Weight weight, int spaceAfter) {
        QLabel* label = makeLabel();
        label->setText(text);
        label->setStyleSheet(QString("font-size: %1px; font-weight: %2;").arg(pixels).arg(weight));
        label->setWordWrap(true);
        label->setFixedWidth(520);
        layout->addWidget(label);
        layout->addSpacing(spaceAfter);
    };
    addLine(tr("Petka %1").arg(PETKA_VERSION), 26, QFont::ExtraBold, 2);
    addLine(
        tr("A five is the top school mark. Petka remakes five games that students wrote for their courses. "
           "The ideas are theirs; the code, art, sounds and levels are new."),
        14, QFont::Normal, 10);
    for (const GameInfo& game : catalog()) {
        addLine(game.title(), 14, QFont::Bold, 0);
        addLine(game.credit(), 13, QFont::Normal, 6);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons);
}

} // namespace petka
