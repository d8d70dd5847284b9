#include "app/shell/book/book_tabs.h"

#include "app/shell/book/ink.h"
#include "common/paint/drawing.h"
#include "common/widgets/zoom.h"

namespace petka {
namespace {

constexpr double kBookmarkFont = 13;
/// The least width of the row of bookmarks that has room for titles in large text.
constexpr double kWideBookmarkRow = 860;

} // namespace

Bookmark::Bookmark(Text title, Picture picture) : Tile(kBookTheme), picture_(std::move(picture)) {
    whenTranslated(this, [this, title = std::move(title)] {
        setText(title());
        setToolTip(text());
    });
    setCheckable(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
}

// The bookmarks are equally wide, except for one whose longest word needs more.
QSizeF Bookmark::wantedSize() const {
    double word = 0.5 * textWidth(text(), kBookmarkFont); // A title takes two lines at most.
    for (const QString& each : text().split(' '))
        word = std::max(word, textWidth(each, kBookmarkFont));
    return {hasLargeText() ? 0 : word + 52, 0};
}

void Bookmark::paint(QPainter& painter, const QRectF& area) {
    // The plate's lower corners are outside the widget, as if they were inside the book.
    const QRectF whole = area.adjusted(0, isChecked() ? 0 : 3, 0, 20);
    QRectF face = paintPlate(painter, whole, 10, isChecked() ? theme().accent : QColor(0xF3ECD8));
    face.setBottom(area.bottom());
    face.adjust(4, 4, -4, -3);
    const Ink ink(painter, *this);
    if (!hasLargeText() || parentWidget()->width() >= kWideBookmarkRow * zoomOf(*this)) {
        const QRectF words = cutRight(face, face.width() - face.height());
        ink.whole(words.adjusted(4, -3, 2, 3), text(), kBookmarkFont, Qt::AlignHCenter);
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
    const Ink ink(painter, *this);
    // Tabs that are too narrow for enlarged text all get the same smaller size.
    const double size = std::min(15.0, face.width() / ink.scaled(4.9));
    ink.whole(face.adjusted(2, 0, -2, 0), text(), size, Qt::AlignHCenter, isChecked() ? kPaper : theme().ink);
}

} // namespace petka
