#pragma once

#include "common/text/text.h"

#include <QAction>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>

namespace petka {

/// A label that never reads its text as markup. `role` is a place in the theme's type scale.
QLabel* makeLabel(const char* role = "", QWidget* parent = nullptr);
/// The same, wrapped and centred, and kept in the current language.
QLabel* makeParagraph(Text text, const char* role = "");
/// A label for one line that a player has typed. It takes the room that is left, and ends in an ellipsis if
/// that is too little.
QLabel* makeNameLabel(const char* role = "");

/// A field for a player's name, with the text selected.
QLineEdit* makeNameField(const QString& name);

QMenu* makeMenu(Text title, QWidget* parent);
QAction* addCommand(QMenu* menu, Text text, std::function<void()> run, const QKeySequence& shortcut = {});
/// Greys `action` out while `menu` is open and `possible` says no. Otherwise it is enabled, so that its
/// shortcut is never stale; so it has to check for itself when it runs.
void offerWhile(QMenu* menu, QAction* action, std::function<bool()> possible);
/// Gives a widget with no caption a name for screen readers.
void setSpokenName(QWidget* widget, Text name);

/// A name as wide as the title of a card has room for: a longer one ends in an ellipsis.
QString fittedName(const QString& name);

/// Whether this is a fresh press of Enter or Space.
bool pressesButton(const QKeyEvent& event);
/// Outside a dialog a QPushButton ignores Enter. False unless this key pressed a button in `within`.
bool pressFocusedButton(const QWidget& within, const QKeyEvent& event);
/// How far an arrow key moves in a list that is laid out in rows of `columns`; nothing for any other key.
std::optional<int> gridMove(const QKeyEvent& event, int columns);

/// Moves the focus to the nearest widget of `within` in the direction of an arrow key. False for any other
/// key.
bool moveFocusByArrow(const QWidget& within, const QKeyEvent& event);

/// Art for a card. It is drawn on a sheet of kPictureSize, and may run over the edges.
using Picture = std::function<void(QPainter&)>;
inline constexpr QSizeF kPictureSize{320, 180};

/// `picture` scaled to cover `size`, with round corners. Any thread may call this.
QImage renderPicture(const Picture& picture, QSize size, double pixelRatio, double cornerRadius);

/// Keeps a picture as it was last rendered.
class PictureCache {
public:
    explicit PictureCache(Picture picture = {}) : picture_(std::move(picture)) {}

    /// Covers `area` of a widget, which is in the widget's own pixels.
    void paint(QPainter& painter, const QRect& area, double cornerRadius = 0);
    void forget() { image_ = {}; }

private:
    Picture picture_;
    QImage image_;
};

class PictureView : public QWidget {
public:
    PictureView(Picture picture, int height);

    void setPicture(Picture picture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PictureCache picture_;
};

} // namespace petka
