#include "common/game/screens/aid_art.h"

#include "common/paint/drawing.h"
#include "common/paint/sketch.h"
#include "common/paint/symbols.h"
#include "common/widgets/widgets.h"

namespace petka {
namespace {

constexpr QColor kAidOutline(0x2A, 0x2F, 0x45);
constexpr QColor kAidRed(0xE5, 0x3B, 0x44);
constexpr QColor kAidYellow(0xFF, 0xC9, 0x33);
constexpr double kAidPenWidth = 5;

Sketch onBackground(QPainter& painter, const QColor& colour) {
    painter.fillRect(kPictureArea, colour);
    return Sketch(painter, kAidOutline, kAidPenWidth);
}

void drawSmile(const Sketch& sketch, QPointF centre, double size) {
    for (const double side : {-1, 1})
        sketch.dot(centre + QPointF(0.36 * side, -0.16) * size, 0.12 * size, kAidOutline);
    sketch.stroke(Path(centre + QPointF(-0.36, 0.26) * size)
                      .arc(centre + QPointF(0, 0.7) * size, centre + QPointF(0.36, 0.26) * size),
                  kAidOutline, 0.12 * size);
}

void drawDuckling(const Sketch& sketch, QPointF at) {
    const Placed placed(sketch.painter(), at);
    sketch.shape(Path({-56, 4})
                     .arc({-30, 22}, {0, 12})
                     .curve({62, 6}, {52, 62}, {0, 62})
                     .curve({-46, 62}, {-58, 36}, {-56, 4}),
                 kAidYellow);
    sketch.polygon({{42, -16}, {70, -6}, {42, 4}}, QColor(0xFF8A2B));
    sketch.disc({18, -10}, 30, kAidYellow);
    sketch.dot({28, -17}, 4.5, kAidOutline);
}

void drawWaves(const Sketch& sketch, double level) {
    Path water({-10, 190});
    water.line({-10, level});
    for (int x = -10; x < 330; x += 68)
        water.arc({x + 17.0, level - 12}, {x + 34.0, level}).arc({x + 51.0, level + 12}, {x + 68.0, level});
    sketch.fill(water.line({330, 190}).closed(), QColor(0x3D9BE9));
}

} // namespace

void drawSnail(QPainter& painter) {
    const Sketch sketch = onBackground(painter, QColor(0xE3F5D5));
    for (const double lean : {-12, 14}) {
        sketch.line({{224, 78}, {224 + lean, 42}}, kAidOutline, kAidPenWidth);
        sketch.disc({224 + lean, 38}, 6, kAidYellow);
    }
    sketch.shape(Path({70, 150})
                     .arc({110, 124}, {196, 120})
                     .curve({190, 52}, {256, 52}, {250, 112})
                     .arc({248, 150}, {210, 150})
                     .closed(),
                 kAidYellow);
    sketch.disc({146, 90}, 52, QColor(0xF08A3C));
    sketch.stroke(Path({146, 92})
                      .curve({160, 92}, {160, 70}, {142, 72})
                      .curve({116, 76}, {120, 116}, {150, 116})
                      .curve({184, 114}, {186, 62}, {156, 54}),
                  kAidOutline, kAidPenWidth);
    drawSmile(sketch, {224, 96}, 24);
}

void drawShieldedHeart(QPainter& painter) {
    const Sketch sketch = onBackground(painter, QColor(0xFFE4E1));
    sketch.shape(Path({160, 16})
                     .arc({190, 36}, {226, 34})
                     .curve({230, 110}, {206, 146}, {160, 166})
                     .curve({114, 146}, {90, 110}, {94, 34})
                     .arc({130, 36}, {160, 16}),
                 QColor(0xDDE8F5));
    sketch.shape(
        Path({160, 130}).curve({96, 84}, {132, 36}, {160, 70}).curve({188, 36}, {224, 84}, {160, 130}),
        kAidRed);
}

void drawSleepingClock(QPainter& painter) {
    const Sketch sketch = onBackground(painter, QColor(0xE4E2FA));
    for (const double side : {-1, 1}) {
        sketch.line({{146 + 30 * side, 140}, {146 + 44 * side, 162}}, kAidOutline, 7);
        sketch.disc({146 + 42 * side, 48}, 20, kAidYellow);
    }
    sketch.disc({146, 98}, 58, kAidRed);
    sketch.disc({146, 98}, 45, kPaper);
    for (const double x : {118, 154})
        sketch.stroke(Path({x, 90}).arc({x + 10, 102}, {x + 20, 90}), kAidOutline, kAidPenWidth);
    sketch.dot({146, 118}, 6, kAidOutline);
    sketch.line({{214, 74}, {230, 74}, {214, 92}, {230, 92}}, QColor(0x5B54C8), 6);
    sketch.line({{230, 28}, {254, 28}, {230, 54}, {254, 54}}, QColor(0x5B54C8), 7);
}

void drawBullseye(QPainter& painter) {
    const Sketch sketch = onBackground(painter, QColor(0xFFF1CF));
    sketch.disc({152, 94}, 70, kAidRed);
    sketch.dot({152, 94}, 50, kPaper);
    sketch.dot({152, 94}, 32, kAidRed);
    sketch.dot({152, 94}, 14, kPaper);
    sketch.line({{152, 94}, {232, 36}}, kAidOutline, 8);
    sketch.polygon({{212, 50}, {216, 24}, {238, 10}, {234, 34}, {258, 40}, {236, 56}}, QColor(0x3D9BE9));
}

void drawSwimmer(QPainter& painter) {
    const Sketch sketch = onBackground(painter, QColor(0xDFF2FF));
    drawDuckling(sketch, {156, 76});
    drawWaves(sketch, 126);
}

void drawSwimmerInRing(QPainter& painter) {
    const Sketch sketch = onBackground(painter, QColor(0xDFF2FF));
    drawWaves(sketch, 126);
    drawDuckling(sketch, {156, 62});
    sketch.box({84, 98, 146, 40}, QColor(0x1668C8), 20);
    for (const double x : {112, 180})
        sketch.patch({x, 100.5, 22, 35}, Qt::white);
}

void drawSwimmerInBoat(QPainter& painter) {
    const Sketch sketch = onBackground(painter, QColor(0xDFF2FF));
    sketch.line({{104, 104}, {104, 14}}, kAidOutline, kAidPenWidth);
    sketch.polygon({{104, 16}, {104, 88}, {48, 88}}, kPaper);
    drawDuckling(sketch, {180, 58});
    sketch.polygon({{54, 102}, {268, 102}, {234, 152}, {86, 152}}, kAidRed);
    drawWaves(sketch, 144);
    drawAidSign(painter, {160, 122}, 15);
}

} // namespace petka
