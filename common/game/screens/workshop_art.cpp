#include "common/game/screens/workshop_art.h"

#include "common/paint/sketch.h"
#include "common/paint/symbols.h"
#include "common/widgets/widgets.h"

namespace petka {

void drawPegboard(QPainter& painter) {
    painter.fillRect(kPictureArea, kWorkshopTheme.backdrop);
    for (int y = 5; y < kPictureSize.height(); y += 10)
        for (int x = 5; x < kPictureSize.width(); x += 10)
            fillCircle(painter, QPointF(x, y), 0.7, kWorkshopTheme.backdrop.darker(118));
}

void drawWorkshopPoster(QPainter& painter) {
    painter.fillRect(kPictureArea, kWorkshopTheme.backdrop);
    const Sketch sketch(painter, kWorkshopTheme.ink, 3);
    {
        const Placed sheet(painter, {150, 88}, 1, -5);
        sketch.box({-78, -58, 156, 116}, kPaper, 6);
        for (int line = -2; line <= 2; ++line) {
            sketch.line({{26.0 * line, -54}, {26.0 * line, 54}}, QColor(0xCFE0F0), 1.5);
            sketch.line({{-74, 26.0 * line}, {74, 26.0 * line}}, QColor(0xCFE0F0), 1.5);
        }
        for (const auto& [column, row, colour] : {std::tuple{-2, 1, 0xE8503A},
                                                  {-1, 1, 0xE8503A},
                                                  {-1, 0, 0xE8503A},
                                                  {0, 1, 0x3F8FE0},
                                                  {1, 1, 0x3F8FE0}})
            sketch.box({26.0 * column, 26.0 * row, 26, 26}, QColor(colour), 3);
        sketch.line({{-39, -16}, {-42, -2}}, kWorkshopTheme.ink, 2);
        sketch.oval({-39, -32}, 13, 16, QColor(0x4CBF5A));
        sketch.shape(starPath({13, -30}, 17, 8, 5), QColor(0xFFC933));
    }
    const Placed pencil(painter, {186, 96}, 1, -48);
    sketch.polygon({{0, 0}, {24, -11}, {24, 11}}, QColor(0xF5DDB0));
    sketch.polygon({{0, 0}, {9, -4}, {9, 4}}, kWorkshopTheme.ink);
    sketch.box({24, -11, 62, 22}, QColor(0xFFC933), 1);
    sketch.box({86, -11, 15, 22}, QColor(0xF08A9A), 4);
}

} // namespace petka
