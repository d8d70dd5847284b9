#include "common/paint/faces.h"

#include "common/paint/drawing.h"

#include <array>

namespace petka {
namespace {

enum class Hair { Short, Long, Pigtails, Curls, Bun, Cap, Bald, CatEars, BearEars };
enum class Extra { None, Glasses, Freckles, Beard, Moustache };

struct Face {
    QRgb disc;
    QRgb skin;
    QRgb hairColour;
    QRgb shirt;
    Hair hair;
    Extra extra = Extra::None;
};

constexpr std::array<Face, 12> kFaces{{
    {0xFFD75E, 0xFFD2A8, 0x6B3F24, 0x2F7FD1, Hair::Short},
    {0x8FD8C8, 0xFFD9B8, 0xD9662B, 0x8A4FD0, Hair::Pigtails, Extra::Freckles},
    {0xA9CCF5, 0xB9784C, 0x2A1C18, 0xF2A413, Hair::Curls},
    {0xF7B3C8, 0xF6C79C, 0x33221E, 0x1FA59A, Hair::Long},
    {0xB8E08A, 0xFFD2A8, 0x8A5A2B, 0xE0402F, Hair::Cap, Extra::Freckles},
    {0xCDB8F2, 0xFFE0C2, 0xF0C24B, 0xE0568C, Hair::Long, Extra::Glasses},
    {0xFFB98A, 0xE8B184, 0x3B2A22, 0x3D8B4F, Hair::Short, Extra::Beard},
    {0x9FE0F0, 0x8E5A38, 0x1F1614, 0xE0402F, Hair::Bun},
    {0xF5E39B, 0xFFD9BC, 0xD9DCE3, 0x8A4FD0, Hair::Bun, Extra::Glasses},
    {0xB5CFE0, 0xF8CBA4, 0xE4E6EB, 0x7A5A3A, Hair::Bald, Extra::Moustache},
    {0x7FC8E8, 0xF7A440, 0xF7A440, 0xF7A440, Hair::CatEars},
    {0xA8DFA0, 0xA9713F, 0xA9713F, 0xA9713F, Hair::BearEars},
}};

constexpr QColor kLine(0x33, 0x22, 0x22);

// A face is drawn in a disc of radius 50, with the head centred on the origin.

void drawBehindHead(QPainter& painter, const Face& face) {
    const QColor colour(face.hairColour);
    for (const double side : {-1, 1}) {
        if (face.hair == Hair::Pigtails)
            drawOval(painter, {34 * side, 6}, 10, 15, colour);
        else if (face.hair == Hair::BearEars)
            drawOval(painter, {23 * side, -25}, 11, 11, colour);
        else if (face.hair == Hair::CatEars)
            drawShape(painter, polygonPath({{27 * side, -8}, {28 * side, -38}, {5 * side, -26}}), colour);
        else if (face.hair == Hair::Bald)
            drawOval(painter, {26 * side, -9}, 7, 12, colour);
    }
    if (face.hair == Hair::Long)
        drawShape(painter, Path({-33, 30}).curve({-46, -56}, {46, -56}, {33, 30}).arc({0, 36}, {-33, 30}),
                  colour);
    else if (face.hair == Hair::Bun)
        drawOval(painter, {0, -35}, 13, 11, colour);
    else if (face.hair == Hair::Curls)
        for (int degrees = 165; degrees <= 375; degrees += 30)
            drawOval(painter, polar(28, degrees) + QPointF(0, -4), 11, 11, colour);
}

void drawOverHead(QPainter& painter, const Face& face) {
    const QColor colour(face.hairColour);
    Path crown = Path({-28, -2}).curve({-33, -41}, {33, -41}, {28, -2});
    switch (face.hair) {
    case Hair::Short:
        drawShape(painter, crown.arc({22, -10}, {18, -17}).arc({-2, -8}, {-20, -16}).closed(), colour);
        break;
    case Hair::Curls:
        drawShape(painter, crown.arc({20, -20}, {0, -17}).arc({-20, -20}, {-28, -2}), colour);
        break;
    case Hair::Long:
    case Hair::Pigtails:
    case Hair::Bun: drawShape(painter, crown.arc({10, -8}, {2, -22}).arc({-8, -7}, {-28, -2}), colour); break;
    case Hair::Cap:
        drawShape(painter, Path({-28, -11}).curve({-28, -44}, {28, -44}, {28, -11}).closed(),
                  QColor(face.shirt));
        drawShape(painter, Path({-28, -11}).arc({8, -22}, {39, -9}).arc({10, -8}, {-28, -11}),
                  QColor(face.shirt).darker(125));
        break;
    case Hair::CatEars:
    case Hair::BearEars:
        drawOval(painter, {0, 13}, 14, 11, 0xFFF1DC);
        drawOval(painter, {0, 8}, 3.6, 2.4, kLine);
        break;
    case Hair::Bald: break;
    }
}

void drawFeatures(QPainter& painter, const Face& face) {
    const QPen line = painter.pen();
    if (face.extra == Extra::Beard)
        drawShape(
            painter,
            Path({-27, 2}).curve({-27, 44}, {27, 44}, {27, 2}).arc({20, 12}, {0, 9}).arc({-20, 12}, {-27, 2}),
            QColor(face.hairColour));
    for (const double side : {-1, 1}) {
        if (face.extra != Extra::Beard)
            fillCircle(painter, {18 * side, 10}, 4.5, QColor(255, 110, 100, 80));
        fillCircle(painter, {11 * side, 0}, 3.4, kLine);
        fillCircle(painter, {11 * side - 1, -1.2}, 1.1, Qt::white);
        for (const double x : {15, 20})
            if (face.extra == Extra::Freckles)
                fillCircle(painter, {x * side, x / 2}, 1.1, QColor(0xB9632B));
        painter.setPen(line);
        if (face.extra == Extra::Glasses)
            drawOval(painter, {11 * side, 0}, 9.5, 8.5, QColor(255, 255, 255, 50));
        else if (face.extra == Extra::Moustache)
            drawShape(painter, Path({0, 8}).arc({12 * side, 4}, {16 * side, 15}).arc({6 * side, 16}, {0, 11}),
                      QColor(face.hairColour));
        else if (face.hair == Hair::CatEars)
            painter.drawLines({QLineF(18 * side, 10, 34 * side, 7), QLineF(18 * side, 14, 33 * side, 17)});
    }
    painter.strokePath(Path({-7, 16}).arc({0, 23}, {7, 16}),
                       roundPen(face.extra == Extra::Beard ? QColor(Qt::white) : kLine, 2.4));
}

} // namespace

void drawFace(QPainter& painter, int face, QPointF centre, double radius) {
    const Face& look = kFaces.at(face);
    const Placed placed(painter, centre, radius / 50);
    fillCircle(painter, {}, 50, QColor(look.disc));
    painter.fillPath(Path({-27, 42}).curve({-20, 22}, {20, 22}, {27, 42}).arc({0, 58}, {-27, 42}),
                     QColor(look.shirt));
    painter.setPen(roundPen(kLine, 1.8));
    drawBehindHead(painter, look);
    drawOval(painter, {}, 27, 28, QColor(look.skin));
    drawOverHead(painter, look);
    drawFeatures(painter, look);
}

} // namespace petka
