#pragma once

#include "common/text/text.h"

#include <QAction>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>

namespace petka {

/// A label that never reads its text as markup. `role` is a place in the theme's type scale.
QLabel* makeLabel(const char* role = "", QWidget* parent = nullptr);
/// The same, wrapped and centred, and kept in the current language.
QLabel* makeParagraph(Text text, const char* role = "");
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

/// Art for a card. It is drawn on a sheet of kPictureSize, and may run over the edges.
using Picture = std::function<void(QPainter&)>;
inline constexpr QSizeF kPictureSize{320, 180};

/// `picture` scaled to cover `size`, with round corners. Any thread may call this.
QImage renderPicture(const Picture& picture, QSize size, double pixelRatio, double cornerRadius);

class PictureView : public QWidget {
public:
    PictureView(Picture picture, int height);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Picture picture_;
};

} // namespace petka
