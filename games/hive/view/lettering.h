#pragma once

#include "common/ui/text.h"

#include <QAbstractButton>

namespace petka::hive {

/// A button that is just its words, in the Hive's heavy orange letters.
class WordButton : public QAbstractButton {
public:
    WordButton(Text text, int pixels, std::function<void()> action);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int pixels_;
};

void drawLettering(QPainter& painter, QPointF centre, const QString& text, double size, bool lit = false);

} // namespace petka::hive
