#pragma once

#include "common/widgets/tile.h"
#include "common/widgets/widgets.h"

namespace petka::hive {

class WordButton : public PaintedButton {
public:
    WordButton(Symbol symbol, Text text, int pixels, std::function<void()> action);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double letterSize() const;

    Symbol symbol_;
    int pixels_;
};

/// Lays out the top of one of the original's own screens: BACK, and the way out of full screen.
QLayout* makeTopRow(const Theme& theme, QWidget* screen, std::function<void()> back);

void drawHeading(QPainter& painter, QPointF centre, const QString& text, double size, bool lit = false);

} // namespace petka::hive
