#pragma once

#include <QColor>
#include <QFont>

namespace petka {

/// A game's colours, for its cards and buttons. They are fixed, and ignore the desktop's colour scheme.
struct Theme {
    QColor backdrop; ///< the colour behind everything, and of the veil over a paused game
    QColor panel;
    QColor ink;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor headline = accent;

    /// The colour of a button on the panel.
    QColor raised() const;
};

/// The theme of everything outside the games. Unlike theirs, it follows a dark desktop.
Theme homeTheme();

/// The style sheet of all cards and screens. A label's `role` property selects its text style.
QString styleSheetFor(const Theme& theme);
/// Adds to `styleSheetFor` the rules for what only dialogs have, such as tabs, lists and scroll bars.
QString dialogStyleSheetFor(const Theme& theme);

QFont gameFont(int pixels, QFont::Weight weight = QFont::Bold);
QColor blend(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor colour, double alpha);

} // namespace petka
