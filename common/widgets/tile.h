#pragma once

#include "common/paint/symbols.h"
#include "common/paint/theme.h"
#include "common/widgets/widgets.h"

#include <QAbstractButton>

namespace petka {

/// A button that paints itself, in the units of the smallest window. Enter and Space press it, and the
/// arrows are left to its screen.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    explicit Tile(const Theme& theme, QWidget* parent = nullptr);

    QSize sizeHint() const override;

signals:
    /// The keyboard has come to it.
    void reached();

protected:
    /// Room for the focus ring and the shadow, on each side of a plate.
    static constexpr double kRim = 4;

    virtual void paint(QPainter& painter, const QRectF& area) = 0;
    virtual QSizeF wantedSize() const { return {0, 0}; }

    const Theme& theme() const { return theme_; }
    /// Fills `area` with a rounded plate, with its shadow and the focus ring, and returns the plate's face.
    QRectF paintPlate(QPainter& painter, const QRectF& area, double radius, const QColor& colour) const;
    /// Paints a cached picture pixel for pixel.
    void paintPicture(QPainter& painter, PictureCache& picture, const QRectF& area, double radius) const;

    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    Theme theme_;
};

/// A small button with words, a symbol or both. Without words it needs a spoken name.
class Pill : public Tile {
    Q_OBJECT

public:
    Pill(const Theme& theme, Text words, std::optional<Symbol> symbol = {}, QWidget* parent = nullptr);

    /// Gives it the theme's accent, as a checked one has.
    void makeMain() { main_ = true; }
    void setTextSize(double size) { size_ = size; }

protected:
    void paint(QPainter& painter, const QRectF& area) override;
    QSizeF wantedSize() const override;

private:
    std::optional<Symbol> symbol_;
    double size_ = 14;
    bool main_ = false;
};

/// A button with a player's face, and with their name if it has a text.
class FaceButton : public Tile {
public:
    /// For a guest.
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
