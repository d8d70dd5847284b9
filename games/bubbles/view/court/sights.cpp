#include "games/bubbles/view/court/sights.h"

namespace petka::bubbles::sights {

void house(const Sketch& sketch, QPointF foot, double width, int floors, const HouseLook& look) {
    constexpr double kFloorHeight = 27;
    const Placed placed(sketch.painter(), foot);
    double half = width / 2;
    for (int floor = 0; floor < floors; ++floor) {
        const double top = -kFloorHeight * (floor + 1);
        half += floor > 0 ? 4 : 0;
        sketch.box({-half, top, 2 * half, kFloorHeight},
                   floor == 0 ? QColor(look.wall).darker(125) : look.wall, 0);
        const int windows = std::max(1, static_cast<int>(half / 9));
        for (int window = 0; window < windows; ++window)
            sketch.box({16 * (window - windows / 2.0) + 3.5, top + 7, 9, 13}, look.window, 1);
    }
    const double eaves = -kFloorHeight * floors;
    sketch.polygon({{-half - 8, eaves}, {-half / 3, eaves - 17}, {half / 3, eaves - 17}, {half + 8, eaves}},
                   look.roof);
}

void battlements(const Sketch& sketch, const QRectF& wall, const QColor& stone) {
    const int merlons = std::max(2, qRound(wall.width() / 18));
    const double apart = (wall.width() - 10) / (merlons - 1);
    for (int merlon = 0; merlon < merlons; ++merlon)
        sketch.box({wall.left() + apart * merlon, wall.top() - 9, 10, 12}, stone, 0);
    sketch.box(wall, stone, 0);
    for (int course = 0; 17 * course + 20 < wall.height(); ++course)
        for (int block = 0; 34 * block + 34 < wall.width(); ++block)
            sketch.patch(
                {wall.left() + 6 + 34 * block + 13 * (course % 2), wall.top() + 9 + 17 * course, 13, 5},
                stone.darker(112), 1);
}

void arch(const Sketch& sketch, QPointF foot, double width, double height, const QColor& fill) {
    Path shape(foot + QPointF(width / 2, 0));
    shape.arcTo(foot.x() - width / 2, foot.y() - height, width, width, 0, 180);
    sketch.shape(shape.line(foot - QPointF(width / 2, 0)).closed(), fill);
}

void dome(const Sketch& sketch, QPointF foot, double radius, const QColor& fill) {
    sketch.line({foot, foot - QPointF(0, radius + 9)}, fill.darker(150), 1.6);
    arch(sketch, foot, 2 * radius, radius, fill);
}

void brickChurch(const Sketch& sketch, QPointF foot, double scale) {
    const Placed placed(sketch.painter(), foot, scale);
    const QColor brick(0xD9A074);
    const QColor tiles(0xB5482E);
    const QColor opening(0x5A3326);
    sketch.line({{0, -96}, {0, -116}}, opening, 1.8);
    sketch.line({{-5, -110}, {5, -110}}, opening, 1.8);
    sketch.box({-16, -88, 32, 36}, brick, 0);
    sketch.polygon({{-20, -84}, {-10, -90}, {0, -102}, {10, -90}, {20, -84}, {10, -88}, {0, -84}, {-10, -88}},
                   tiles);
    sketch.box({-50, -34, 100, 34}, brick.darker(108), 0);
    sketch.polygon({{-55, -33}, {-40, -48}, {40, -48}, {55, -33}}, tiles);
    sketch.polygon({{-21, 0}, {-21, -48}, {0, -60}, {21, -48}, {21, 0}}, brick);
    sketch.line({{-25, -46}, {0, -61}, {25, -46}}, tiles, 4);
    arch(sketch, {}, 14, 26, opening);
    for (const QPointF window : {QPointF(-9, -66), {0, -68}, {9, -66}, {0, -35}, {-36, -12}, {36, -12}})
        arch(sketch, window, 4.5, 13, opening);
}

void cypress(const Sketch& sketch, QPointF foot, double height) {
    const Placed placed(sketch.painter(), foot, height / 100);
    sketch.shape(Path({0, 0}).curve({-20, -5}, {-10, -70}, {0, -100}).curve({10, -70}, {20, -5}, {0, 0}),
                 0x3E6B45);
}

} // namespace petka::bubbles::sights
