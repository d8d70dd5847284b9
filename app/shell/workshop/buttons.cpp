#include "app/shell/workshop/buttons.h"

#include "common/paint/drawing.h"

namespace petka::workshop {

void nameWidget(QWidget* widget, const Text& name) {
    whenTranslated(widget, [widget, name] {
        widget->setAccessibleName(name());
        widget->setToolTip(name());
    });
}

Pill* makeToolButton(const char* id, Symbol symbol, const Text& name) {
    auto* button = new Pill(kWorkshopTheme, {}, symbol);
    button->setObjectName(id);
    button->setTextSize(16);
    nameWidget(button, name);
    return button;
}

PictureButton::PictureButton(QSizeF size, const Text& caption) : Tile(kWorkshopTheme), size_(size) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (caption)
        captioned(this, caption);
}

void PictureButton::setPicture(Picture picture) {
    picture_ = PictureCache(std::move(picture));
    update();
}

void PictureButton::paint(QPainter& painter, const QRectF& area) {
    const QRectF face = paintPlate(painter, area, 10, isChecked() ? theme().accent : theme().panel);
    const double captionHeight = text().isEmpty() ? 0 : 16 + 15 * (captionLines_ - 1);
    const double frame = isChecked() ? 4 : 2;
    paintPicture(painter, picture_, face.adjusted(frame, frame, -frame, -frame - captionHeight), 10 - frame);
    drawFittedText(painter,
                   {face.left() + 1, face.bottom() - captionHeight - 3, face.width() - 2, captionHeight + 2},
                   text(), 12, theme().ink, Qt::AlignCenter | (captionLines_ > 1 ? Qt::TextWordWrap : 0));
    if (isChecked()) {
        const QPointF corner = face.topRight() + QPointF(-7, 7);
        fillCircle(painter, corner, 9, theme().accent);
        drawSymbol(painter, Symbol::Tick, corner, 5.5, theme().onAccent);
    }
}

bool PictureButton::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::FocusIn || type == QEvent::Leave || type == QEvent::FocusOut)
        emit pointedAt(type == QEvent::Enter || type == QEvent::FocusIn);
    return Tile::event(event);
}

} // namespace petka::workshop
