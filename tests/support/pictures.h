#pragma once

#include "common/paint/playfield.h"

namespace petka::test {

/// Window sizes from a narrow column to a wide band.
inline constexpr std::array kWindowShapes{QSize(800, 580), QSize(960, 1050), QSize(800, 1400),
                                          QSize(1366, 768), QSize(2560, 600)};

/// Renders one frame of `paint`, at one pixel per world unit.
inline QImage frameOf(const QRectF& world, std::function<void(Canvas&)> paint, bool reducedMotion = false) {
    Playfield playfield(world, std::move(paint));
    playfield.setReducedMotion(reducedMotion);
    playfield.resize(world.size().toSize());
    return playfield.grab().toImage();
}

/// The pixels that show an area of the world.
inline QImage pictureOfArea(Playfield& playfield, const QRectF& area) {
    return playfield.grab(playfield.viewport().toWidget(area)).toImage();
}

/// Whether all of `area` is in the playfield, with nothing but `bars` around it.
inline bool showsOnly(Playfield& playfield, const QRectF& area, const QColor& bars) {
    const QRect inside = playfield.viewport().toWidget(area);
    QImage seen(playfield.size(), QImage::Format_RGB32);
    playfield.render(&seen, {}, {}, QWidget::DrawWindowBackground); // without the pause button
    QPainter(&seen).fillRect(inside, bars);
    QImage plain = seen;
    plain.fill(bars);
    return seen == plain && playfield.rect().adjusted(-2, -2, 2, 2).contains(inside);
}

} // namespace petka::test
