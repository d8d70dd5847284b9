#pragma once

#include "common/text/text.h"

#include <QAbstractButton>
#include <QAction>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>

namespace petka {

/// Makes a plain-text label. `role` selects a text style of the theme's style sheet, such as "title".
QLabel* makeLabel(const char* role = "");
/// Makes a plain-text label that wraps, is centred, and follows the current language.
QLabel* makeParagraph(Text text, const char* role = "");
/// Makes a one-line label for a typed name. It takes the remaining width, and elides its text to fit.
QLabel* makeNameLabel(const char* role = "");

QLineEdit* makeNameField(const QString& name);

template <typename Layout>
Layout* makeLayout(QWidget* parent, int spacing, QMargins margins = {}) {
    auto* layout = new Layout(parent);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    return layout;
}

QMenu* makeMenu(Text title, QWidget* parent);
QAction* addCommand(QMenu* menu, Text text, std::function<void()> run, const QKeySequence& shortcut = {});
/// Each time `menu` opens, enables `action` only if `possible` returns true. While the menu is closed the
/// action's shortcut always works, so its handler has to check the condition too.
void offerWhile(QMenu* menu, QAction* action, std::function<bool()> possible);
/// Sets the accessible name of `widget`, and keeps it in the current language.
void setSpokenName(QWidget* widget, Text name);

/// Returns `name`, shortened with an ellipsis if it is too wide for a card's title.
QString fittedName(const QString& name);

/// Clicks the focused QPushButton on a new press of Enter or Space, and returns whether it did.
bool pressFocusedButton(const QWidget& within, const QKeyEvent& event);
/// The change of index that an arrow key makes in a grid of `columns`; nothing for any other key.
std::optional<int> gridMove(const QKeyEvent& event, int columns);

/// Moves the focus to the nearest descendant of `within` in an arrow key's direction, if there is one.
/// Returns false if the key is no arrow, or `within` has no focus widget.
bool moveFocusByArrow(const QWidget& within, const QKeyEvent& event);

/// The base of buttons that paint themselves. Enter and Space click one, and other keys go to its parent.
class PaintedButton : public QAbstractButton {
protected:
    explicit PaintedButton(QWidget* parent = nullptr);
    void keyPressEvent(QKeyEvent* event) override;
};

/// A function that draws art in an area of kPictureSize. Whatever it draws outside that area may be cut off.
using Picture = std::function<void(QPainter&)>;
inline constexpr QSizeF kPictureSize{320, 180};
inline constexpr QRectF kPictureArea({}, kPictureSize);

/// Renders `drawing`, antialiased, on a transparent pixmap.
QPixmap renderIcon(QSize size, const std::function<void(QPainter&)>& drawing);
/// Renders `picture` scaled to cover `size`, with round corners. Any thread may call this.
QImage renderPicture(const Picture& picture, QSize size, double pixelRatio, double cornerRadius);

class PictureCache {
public:
    explicit PictureCache(Picture picture = {}) : picture_(std::move(picture)) {}

    /// Paints the picture to cover `area`, which is in widget pixels.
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
