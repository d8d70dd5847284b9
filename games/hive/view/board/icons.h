#pragma once

#include "common/widgets/tile.h"

/// The pictures on those of the Hive's buttons that no common Symbol suits.
namespace petka::hive {

enum class Icon { Bee, OneSolution, Pencil, Bin, Sheets, Calendar };

/// The radius around the origin within which an icon is drawn.
inline constexpr double kIconRadius = 20;
using IconDrawing = std::function<void(QPainter&)>;

IconDrawing drawingOf(Icon icon);
IconDrawing drawingOf(Symbol symbol);
/// Puts `icon` before the button's text.
void setIcon(QAbstractButton& button, Icon icon);

/// A square button that shows only a picture. Its name is its tool tip, and is told to a screen reader.
class IconButton : public Tile {
public:
    IconButton(const Theme& theme, const Text& name, IconDrawing drawing);

protected:
    void paint(QPainter& painter, const QRectF& area) override;
    QSizeF wantedSize() const override { return {48, 48}; }

private:
    IconDrawing drawing_;
};

} // namespace petka::hive
