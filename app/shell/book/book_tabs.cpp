#include "app/shell/book/book_tabs.h"

#include "app/shell/book/ink.h"
#include "common/paint/drawing.h"

namespace petka {

Bookmark::Bookmark(Text title, Picture picture) : Tile(kBookTheme), picture_(std::move(picture)) {
    whenTranslated(this, [this, title = std::move(title)] {
        setText(title());
        setToolTip(text());
    });
    setCheckable(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void Bookmark::paint(QPainter& painter, const QRectF& area) {
    // The plate's lower corners are outside the widget, as if they were inside the book.
    const QRectF whole = area.adjusted(0, isChecked() ? 0 : 3, 0, 20);
    QRectF face = paintPlate(painter, whole, 10, isChecked() ? theme().accent : QColor(0xF3ECD8));
    face.setBottom(area.bottom());
    face.adjust(4, 4, -4, -3);
    const Ink ink(painter, *this);
    if (!hasLargeText() || face.width() > 150) {
        const QRectF words = cutRight(face, face.width() - face.height());
        ink.whole(words.adjusted(4, -3, 2, 3), text(), 13, Qt::AlignHCenter);
    } else {
        face = QRectF(face.center().x() - 36, face.top(), 72, face.height());
    }
    paintPicture(painter, picture_, face, 6);
}

SectionTab::SectionTab(Text title) : Tile(kBookTheme) {
    captioned(this, std::move(title));
    setCheckable(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void SectionTab::paint(QPainter& painter, const QRectF& area) {
    const QRectF face = paintPlate(painter, area, 9, isChecked() ? theme().ink : QColor(0xE9EEF8));
    Ink(painter, *this)
        .whole(face.adjusted(3, 0, -3, 0), text(), 15, Qt::AlignHCenter, isChecked() ? kPaper : theme().ink);
}

} // namespace petka
