#include "games/tetris/view/skin.h"

#include "common/paint/effects/light.h"
#include "common/paint/sketch.h"

namespace petka::tetris {
namespace {

constexpr QRectF kTile(0, 0, kCell, kCell);

QRectF inset(double by) {
    return kTile.adjusted(by, by, -by, -by);
}

void drawBevelled(QPainter& painter, const QColor& colour) {
    fillRounded(painter, kTile, 2.5, blend(colour, Qt::black, 0.55));
    fillRounded(painter, inset(1), 1.8,
                verticalGradient(inset(1), blend(colour, Qt::white, 0.6), blend(colour, Qt::black, 0.28)));
    fillRounded(painter, inset(3.5), 1.2,
                verticalGradient(inset(3.5), blend(colour, Qt::white, 0.12), blend(colour, Qt::black, 0.05)));
    fillRounded(painter, {5, 5, 5, 1.8}, 0.9, QColor(255, 255, 255, 170));
}

void drawGlossy(QPainter& painter, const QColor& colour) {
    fillRounded(painter, inset(0.4), 4.5, blend(colour, Qt::black, 0.4));
    fillRounded(painter, {0.4, 0.4, 19.2, 16.8}, 4.5,
                verticalGradient(kTile, blend(colour, Qt::white, 0.3), colour));
    fillRounded(painter, {3, 2.4, 14, 5}, 2.5, QColor(255, 255, 255, 105));
}

void drawChalked(QPainter& painter, const QColor& colour) {
    const QColor pale = blend(colour, Qt::white, 0.55);
    fillRounded(painter, inset(1), 3, withAlpha(colour, 0.72));
    const Sketch sketch(painter);
    sketch.line({{4, 8}, {8.5, 3.8}, {4, 13.5}, {14, 4}, {5.5, 16.4}, {16.2, 6.5}, {11, 16.2}, {16.2, 12}},
                colour, 1.9);
    sketch.line({{3, 1.6}, {18, 1.9}, {18.4, 18}, {2, 18.3}, {1.6, 2.4}}, pale, 1.5);
}

void drawBook(QPainter& painter, const QColor& colour) {
    constexpr QColor kGilt(0xFF, 0xE2, 0x9A);
    fillRounded(painter, inset(0.4), 1.6, blend(colour, Qt::black, 0.5));
    fillRounded(painter, {3, 14.5, 15.8, 4}, 0.8, QColor(0xF7EBCF));
    painter.fillRect(QRectF(4, 16.2, 14.8, 0.5), QColor(0xC9B58C));
    fillRounded(painter, {0.8, 0.8, 18.4, 14.6}, 1.4,
                verticalGradient(kTile, blend(colour, Qt::white, 0.2), colour));
    painter.fillRect(QRectF(3.6, 0.8, 0.9, 14.6), blend(colour, Qt::black, 0.35));
    fillRounded(painter, {7.5, 4.4, 8.5, 1.7}, 0.8, kGilt);
    fillRounded(painter, {9, 7.8, 5.5, 1.1}, 0.5, kGilt);
}

void drawNeon(QPainter& painter, const QColor& colour) {
    fillRounded(painter, inset(0.2), 5, withAlpha(colour, 0.34));
    painter.setPen(QPen(colour, 2.8));
    drawBox(painter, inset(2.8), 3.4, withAlpha(colour, 0.25));
    painter.setPen(QPen(blend(colour, Qt::white, 0.8), 0.9));
    drawBox(painter, inset(2.8), 3.4, Qt::transparent);
    painter.setPen(Qt::NoPen);
}

void drawGem(QPainter& painter, const QColor& colour) {
    const std::array facets{blend(colour, Qt::white, 0.55), blend(colour, Qt::black, 0.22),
                            blend(colour, Qt::black, 0.45), blend(colour, Qt::white, 0.2)};
    for (int side = 0; side < 4; ++side) {
        const Placed turned(painter, kTile.center(), 1, 90 * side);
        painter.fillPath(polygonPath({{-7, -9.7}, {7, -9.7}, {9.7, -7}, {0, 0}, {-9.7, -7}}), facets[side]);
    }
    painter.fillRect(inset(5), verticalGradient(inset(5), colour, blend(colour, Qt::white, 0.35)));
    painter.fillPath(starPath({5.5, 5.5}, 3.4, 0.8, 4), Qt::white);
}

struct Style {
    void (*drawBlock)(QPainter&, const QColor&);
    /// The pieces' colours, in the order of Shape.
    std::array<QRgb, kShapes.size()> colours;
    QRgb top;    ///< The well's colour at its top.
    QRgb bottom; ///< The well's colour at its floor.
    QRgb frame;
    QRgb plate;
};

constexpr std::array kStyles{Style{drawBevelled,
                                   {0xFFFF00, 0xFF00FF, 0xFF0000, 0x00FF00, 0x808000, 0x000080, 0x00FFFF},
                                   0xFFFFFF,
                                   0xFFFFFF,
                                   0x919191,
                                   0xE2E5E5},
                             Style{drawGlossy,
                                   {0xFFCF33, 0xC96BFF, 0xFF5468, 0x4FDB6B, 0xFF9433, 0x4F86FF, 0x33D6E8},
                                   0x08182A,
                                   0x10324A,
                                   0x2BB3B8,
                                   0x0D2636},
                             Style{drawChalked,
                                   {0xFFE978, 0xE3A6FF, 0xFF9A9A, 0xA8F08F, 0xFFBE7A, 0x94B8FF, 0x8FF0EC},
                                   0x1B3A30,
                                   0x2A5243,
                                   0xB9803F,
                                   0x1F3B32},
                             Style{drawBook,
                                   {0xE0AE35, 0x9B5FC0, 0xCC4444, 0x4FA35F, 0xDB7833, 0x4474C4, 0x35A9AE},
                                   0x1C0F09,
                                   0x382012,
                                   0x9A6232,
                                   0x2E1B10},
                             Style{drawNeon,
                                   {0xFFE83D, 0xE355FF, 0xFF3D6E, 0x46FF7A, 0xFF9A2E, 0x5A86FF, 0x2EF2FF},
                                   0x07061A,
                                   0x1A1040,
                                   0xFF5FC8,
                                   0x15112E},
                             Style{drawGem,
                                   {0xF5C518, 0xA94BF0, 0xEB2F4F, 0x1FC46B, 0xF7801E, 0x2F6BF5, 0x27CDE6},
                                   0x150814,
                                   0x3A0F28,
                                   0xD9B04A,
                                   0x26101F}};

const Style& styleOf(Skin skin) {
    return kStyles[static_cast<std::size_t>(skin)];
}

void drawFrame(QPainter& painter, const QRectF& area, Skin skin) {
    const QColor colour(styleOf(skin).frame);
    const double width = area.height() > 10 * kCell && skin != Skin::Original ? 5 : 2;
    const QRectF outer = area.adjusted(-width, -width, width, width);
    if (skin == Skin::Neon)
        for (const double spread : {2, 4, 7})
            fillRounded(painter, outer.adjusted(-spread, -spread, spread, spread), 4 + spread,
                        withAlpha(colour, 0.13));
    else if (skin != Skin::Original)
        drawDropShadow(painter, outer, 4);
    fillRounded(painter, outer, width + 1, verticalGradient(area, colour.lighter(115), colour.darker(120)));
}

} // namespace

Skin skinOfChapter(int chapter) {
    constexpr std::array kOrder{Skin::Chalk, Skin::Books, Skin::Neon, Skin::Gems};
    return kOrder[roomOf(chapter)];
}

QColor colourOf(Shape shape, Skin skin) {
    return styleOf(skin).colours[static_cast<std::size_t>(shape)];
}

QColor plateColourOf(Skin skin) {
    return styleOf(skin).plate;
}

void drawBlock(QPainter& painter, Shape shape, Skin skin) {
    styleOf(skin).drawBlock(painter, colourOf(shape, skin));
}

void drawGrid(QPainter& painter, const QRectF& area, bool lined, Skin skin) {
    drawFrame(painter, area, skin);
    painter.fillRect(area, verticalGradient(area, styleOf(skin).top, styleOf(skin).bottom));
    const Placed restored(painter, area.topLeft());
    painter.setPen(QPen(skin == Skin::Original ? QColor(0xD4D4D4) : QColor(255, 255, 255, 20), 0));
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int x = 1; lined && x * kCell < area.width(); ++x)
        painter.drawLine(QLineF(x * kCell, 0, x * kCell, area.height()));
    for (int y = 1; lined && y * kCell < area.height(); ++y)
        painter.drawLine(QLineF(0, y * kCell, area.width(), y * kCell));
}

} // namespace petka::tetris
