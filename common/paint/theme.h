#pragma once

#include <QColor>
#include <QFont>

namespace petka {

/// A game's colours, for its cards and buttons. They do not follow the desktop, so they read the same on any.
struct Theme {
    QColor backdrop; ///< behind everything, and over a paused field
    QColor panel;
    QColor ink;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor headline = accent;

    /// The face of a button on the panel.
    QColor raised() const;
};

/// Holds the one spacing and type scale. A label's `role` property picks its place in the scale.
QString styleSheetFor(const Theme& theme);

QFont gameFont(int pixels, QFont::Weight weight = QFont::Bold);
QColor blend(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor colour, double alpha);

} // namespace petka
