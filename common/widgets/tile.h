#pragma once

#include "common/paint/symbols.h"
#include "common/paint/theme.h"
#include "common/widgets/widgets.h"

namespace petka {

/// A button that paints itself in unzoomed units: its pixels in the smallest window.
class Tile : public PaintedButton {
    Q_OBJECT

public:
    explicit Tile(const Theme& theme, QWidget* parent = nullptr);

    QSize sizeHint() const override;

signals:
    /// Emitted when the tile gets the focus by any means but the mouse.
    void reached();

protected:
    /// The margin around the button's rounded background, for the focus ring and the shadow.
    static constexpr double kRim = 4;

    virtual void paint(QPainter& painter, const QRectF& area) = 0;
    virtual QSizeF wantedSize() const { return {0, 0}; }

    const Theme& theme() const { return theme_; }
    /// Returns the font size `size`, enlarged by the player's scale of text.
    double textSize(double size) const;
    /// Paints the rounded background in `area`, with a shadow or focus ring, and returns its rectangle.
    QRectF paintPlate(QPainter& painter, const QRectF& area, double radius, const QColor& colour) const;
    /// Paints `picture` in `area`, which is in unzoomed units, rendered at the screen's resolution.
    void paintPicture(QPainter& painter, PictureCache& picture, const QRectF& area, double radius) const;

    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    Theme theme_;
};

/// A small button with text, a symbol or both. Without text it needs an accessible name.
class Pill : public Tile {
    Q_OBJECT

public:
    Pill(const Theme& theme, Text words, std::optional<Symbol> symbol = {}, QWidget* parent = nullptr);

    /// Marks this as the main button, which is painted in the theme's accent colour.
    void makeMain() { main_ = true; }
    void setSymbol(Symbol symbol) { symbol_ = symbol; }
    void setTextSize(double size) { size_ = size; }
    /// In a row that is too narrow, a Pill gives up some of its width, and its text shrinks.
    QSize minimumSizeHint() const override;

protected:
    void paint(QPainter& painter, const QRectF& area) override;
    QSizeF wantedSize() const override;

private:
    std::optional<Symbol> symbol_;
    double size_ = 14;
    bool main_ = false;
};

/// The button that leaves full screen. It shows only while its window is in full screen.
class FullScreenExit : public Pill {
public:
    /// The object name of the window's QAction that switches full screen.
    static constexpr auto kAction = "fullScreen";

    explicit FullScreenExit(const Theme& theme, QWidget* screen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// A button that shows a player's avatar, and their name unless that is empty.
class FaceButton : public Tile {
public:
    /// The `face` of a guest, which is drawn as a question mark.
    static constexpr int kNoFace = -1;

    FaceButton(const Theme& theme, int face, const QString& name, QWidget* parent = nullptr);

    void setPlayer(int face, const QString& name);

protected:
    void paint(QPainter& painter, const QRectF& area) override;
    QSizeF wantedSize() const override;

private:
    int face_ = 0;
    QString name_;
};

} // namespace petka
