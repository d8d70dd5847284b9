#pragma once

#include "common/text/text.h"

#include <QAbstractButton>

namespace petka::hive {

/// A button that is just its words, in the Hive's heavy orange letters.
class WordButton : public QAbstractButton {
public:
    WordButton(Text text, int pixels, std::function<void()> action);

    /// Larger letters for a large window, which may still be made as small as before.
    void setZoom(double zoom);

    QSize sizeHint() const override { return sizeAt(pixels_); }
    QSize minimumSizeHint() const override { return sizeAt(leastPixels_); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QSize sizeAt(int pixels) const;

    int leastPixels_;
    int pixels_;
};

void drawLettering(QPainter& painter, QPointF centre, const QString& text, double size, bool lit = false);

} // namespace petka::hive
