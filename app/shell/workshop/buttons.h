#pragma once

#include "common/game/screens/workshop_art.h"
#include "common/widgets/tile.h"

namespace petka::workshop {

/// Makes a round button with only a symbol, whose name is its tool tip.
Pill* makeToolButton(const char* id, Symbol symbol, const Text& name);
/// Sets a widget's accessible name and its tool tip.
void nameWidget(QWidget* widget, const Text& name);

/// A button that is a picture. While it is checked it has a frame and a tick.
class PictureButton : public Tile {
    Q_OBJECT

public:
    /// With a `caption`, the picture has that line below it.
    explicit PictureButton(QSizeF size, const Text& caption = {});

    void setPicture(Picture picture);
    void setCaptionLines(int lines) { captionLines_ = lines; }

signals:
    /// Emitted when the pointer or the focus comes to the button, and when it leaves.
    void pointedAt(bool pointed);

protected:
    void paint(QPainter& painter, const QRectF& area) override;
    QSizeF wantedSize() const override { return size_; }
    bool event(QEvent* event) override;

private:
    QSizeF size_;
    int captionLines_ = 1;
    PictureCache picture_{[](QPainter& /*painter*/) {}};
};

} // namespace petka::workshop
