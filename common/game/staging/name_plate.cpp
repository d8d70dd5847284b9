#include "common/game/staging/name_plate.h"

#include "common/paint/sketch.h"

namespace petka {
namespace {

/// The ribbon is drawn in its own units, in which the world is 100 high.
constexpr QRectF kRibbon(-52, -12, 104, 24);

void drawRibbon(QPainter& painter, const Entrance& entrance) {
    const auto slanted = [](const QRectF& box) {
        const double lean = box.height() / 4;
        return polygonPath({box.topLeft() + QPointF(lean, 0), box.topRight(),
                            box.bottomRight() - QPointF(lean, 0), box.bottomLeft()});
    };
    painter.fillPath(slanted(kRibbon), entrance.colour);
    painter.fillPath(slanted(kRibbon.adjusted(3.2, 0.8, -3.2, -0.8)), kOutline);
    // Fonts have whole pixel sizes, so the words are drawn in finer units.
    painter.scale(0.1, 0.1);
    const QString name = entrance.name();
    const double size = 100 * std::min(1.0, 780 / textWidth(name, 100));
    drawLettering(painter, textPath({0, -38}, name, size), size, Qt::white, entrance.colour, Qt::black);
    drawFittedText(painter, {-420, 36, 840, 62}, entrance.line(), 44, Qt::white);
}

} // namespace

void paintNamePlate(Canvas& canvas, const QRectF& world, const Entrance& entrance, double t) {
    const double in = easeOut(std::clamp((t - 0.08) / 0.14, 0.0, 1.0));
    const double out = 1 - easeOut(std::clamp((1 - t) / 0.1, 0.0, 1.0));
    const double scale = world.height() / 100;
    canvas.scrollTo({});
    canvas.beginOverlay();
    // The ribbon keeps to the half of the picture that the boss is not in.
    const bool low = entrance.at.y() < world.top() + 0.66 * world.height();
    const QPointF at(world.center().x(), world.top() + (low ? 77 : 24) * scale);
    const Posed posed(canvas, at, {.offset = {(in - 1 + out) * world.width() / 2, 0}, .opacity = in - out});
    canvas.sprite("name plate", at, QTransform::fromScale(scale, scale).mapRect(kRibbon),
                  [&](QPainter& painter) {
                      painter.scale(scale, scale);
                      drawRibbon(painter, entrance);
                  });
}

void paintCinemaBars(Canvas& canvas, double share) {
    canvas.scrollTo({});
    canvas.beginOverlay();
    const QRectF all = canvas.viewport().visible();
    const double height = share * all.height();
    for (const double top : {all.top(), all.bottom() - height})
        canvas.fill({all.left(), top, all.width(), height}, Qt::black);
}

void paintVictory(Canvas& canvas, const QRectF& world, double t) {
    if (t <= 0)
        return;
    const double size = world.height() / 7;
    canvas.scrollTo({});
    canvas.beginOverlay();
    const Posed posed(canvas, world.center(), {.stretch = QSizeF(1, 1) * popUp(3 * t)});
    const QString words = PHRASE("Stages", "Victory!")();
    const double half = textWidth(words, size) / 2 + size / 2;
    canvas.sprite("victory", world.center(), {-half, -0.7 * size, 2 * half, 1.4 * size},
                  [&](QPainter& painter) {
                      drawLettering(painter, textPath({}, words, size), size, QColor(0xFFF6C0),
                                    QColor(0xFFB020), kOutline);
                  });
}

} // namespace petka
