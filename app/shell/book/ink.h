#pragma once

#include "app/shell/book/book_theme.h"
#include "common/widgets/widgets.h"

#include <QLabel>

/// Painted text in the record book, whose rows share out a page's height and so cannot be plain labels.
namespace petka {

/// Whether the player's text is so large that a page holds fewer rows.
bool hasLargeText();

/// Writes in a widget's unzoomed units. Every font size is enlarged by the player's scale of text.
class Ink {
public:
    Ink(QPainter& painter, const QWidget& widget);

    QPainter& painter() const { return painter_; }
    double scaled(double size) const { return size * scale_; }
    double width(const QString& text, double size) const;

    /// Writes one line, no taller than `box`. A line that is too wide shrinks a little, and is then elided.
    void line(const QRectF& box, const QString& text, double size, Qt::Alignment side = Qt::AlignLeft,
              const QColor& colour = kBookTheme.ink) const;
    /// Writes all of `text`, wrapping and shrinking it as far as needed.
    void whole(const QRectF& box, const QString& text, double size, Qt::Alignment side = Qt::AlignLeft,
               const QColor& colour = kBookTheme.ink) const;

private:
    QPainter& painter_;
    double scale_;
};

/// A part of a page that a function paints, at whatever size its layout gives it.
class Writing : public QLabel {
public:
    using Paint = std::function<void(const Ink&, QRectF area)>;

    /// `words` are for screen readers, and say what `paint` shows.
    Writing(Text words, Paint paint);

    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Paint paint_;
};

/// Makes a Writing that shows all of `words`, centred.
Writing* makeWriting(const Text& words, double size, const QColor& colour = kBookTheme.ink);
Writing* makeHeading(const Text& words);

// Each of these removes a strip from one side of `area`, and returns the strip.
QRectF cutLeft(QRectF& area, double width);
QRectF cutRight(QRectF& area, double width);
QRectF cutTop(QRectF& area, double height);
QRectF cutBottom(QRectF& area, double height);

} // namespace petka
