#pragma once

#include "common/widgets/widgets.h"

namespace petka::hive {

class WordButton : public PaintedButton {
public:
    WordButton(Text text, int pixels, std::function<void()> action);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int pixels_;
};

void drawHeading(QPainter& painter, QPointF centre, const QString& text, double size, bool lit = false);

} // namespace petka::hive
