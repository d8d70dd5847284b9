#include "games/tetris/view/campaign/backdrops.h"

#include "common/paint/scenery.h"
#include "common/paint/sketch.h"
#include "games/tetris/view/art.h"

namespace petka::tetris {
namespace {

constexpr std::array<QRgb, 6> kBindings{0xA63D40, 0x3E6B9C, 0xD9A441, 0x4F8A5B, 0x7A5195, 0xC9703A};

void drawRoom(QPainter& painter, double floor, QRgb wallTop, QRgb wallBottom, QRgb boards) {
    painter.fillRect(kScene, verticalGradient({0, 0, 1, floor}, wallTop, wallBottom));
    const QRectF ground = kScene.adjusted(0, floor, 0, 0);
    painter.fillRect(ground, verticalGradient(ground, QColor(boards).darker(120), boards));
    painter.fillRect(QRectF(0, floor - 8, kScene.width(), 8), QColor(boards).darker(160));
}

void drawWindow(const Sketch& sketch, const QRectF& pane, const QColor& sky) {
    sketch.box(pane.adjusted(-7, -7, 7, 7), 0xF4EEE0);
    sketch.patch(pane, sky);
    sketch.patch({pane.center().x() - 2.5, pane.top(), 5, pane.height()}, 0xF4EEE0);
    sketch.patch({pane.left(), pane.top() + pane.height() / 3, pane.width(), 5}, 0xF4EEE0);
}

void drawLectureHall(const Sketch& sketch) {
    drawRoom(sketch.painter(), 290, 0xF1DDB0, 0xE3C58C, 0x9A6B42);
    for (const double x : {50, 800})
        drawWindow(sketch, {x, 50, 110, 170}, QColor(0xA9DCF7));
    sketch.box({230, 62, 500, 180}, 0x8A5A32);
    sketch.patch({240, 72, 480, 160}, 0x2C5A48);
    const QColor chalk(255, 255, 255, 170);
    sketch.line({{275, 100}, {275, 205}, {420, 205}}, chalk, 2.5);
    sketch.stroke(Path({280, 198}).curve({330, 190}, {330, 110}, {360, 150}).arc({385, 180}, {415, 105}),
                  chalk, 2.5);
    sketch.line({{470, 130},
                 {560, 130},
                 {560, 160},
                 {530, 160},
                 {530, 190},
                 {500, 190},
                 {500, 160},
                 {470, 160},
                 {470, 130}},
                chalk, 2.5);
    for (int line = 0; line < 4; ++line)
        sketch.line({{595, 115.0 + 26 * line}, {690.0 - 22 * (line % 3), 115.0 + 26 * line}}, chalk, 3);
    for (int tier = 0; tier < 4; ++tier) {
        const double y = 305 + tier * (52 + 4 * tier);
        for (const double x : {-20, 510}) {
            sketch.box({x, y + 14, 470, 30.0 + 4 * tier}, 0xA8703C, 3);
            sketch.box({x - 6, y, 482, 16}, 0xD9A566, 4);
            sketch.patch({x + 70 + 97 * ((tier * 3) % 4), y - 6, 46, 9}, kBindings[tier + (x < 0 ? 0 : 2)],
                         2);
        }
    }
}

void drawBookcase(const Sketch& sketch, const QRectF& frame, int seed) {
    constexpr double kShelf = 68;
    sketch.box(frame, 0x5E3A22);
    for (int shelf = 0; (shelf + 1) * kShelf < frame.height(); ++shelf) {
        const QRectF room(frame.left() + 9, frame.top() + 9 + shelf * kShelf, frame.width() - 18, kShelf - 9);
        sketch.patch(room, 0x2E1B10);
        for (int book = 0; (book + 1) * 17 < room.width(); ++book) {
            const int variety = (book * book * 7 + book * 3 + shelf * 5 + seed * 11) % 13;
            const QRectF spine(room.left() + 2 + book * 17, room.top() + 6 + variety, 15,
                               room.height() - 6 - variety);
            if (variety == 4)
                continue;
            sketch.patch(spine, kBindings[variety % kBindings.size()], 1.5);
            sketch.patch({spine.left() + 2, spine.top() + 8, 11, 3}, QColor(255, 235, 180, 170));
        }
    }
}

void drawLibrary(const Sketch& sketch) {
    drawRoom(sketch.painter(), 400, 0x37584C, 0x2A463C, 0x7A4E30);
    for (int index = 0; index < 4; ++index)
        drawBookcase(sketch, {index * 200.0 + (index < 2 ? 8 : 160), 48, 192, 350}, index);
    drawWindow(sketch, {432, 70, 96, 220}, QColor(0xFFDFA0));
    for (const double x : {90, 560}) {
        for (const double leg : {20, 276})
            sketch.box({x + leg, 470, 14, 62}, 0x5E3A22, 2);
        sketch.box({x, 456, 310, 18}, 0xB47A44);
        sketch.patch({x + 152, 418, 6, 38}, 0xD9A441);
        sketch.shape(Path({x + 120, 424}).curve({x + 122, 398}, {x + 188, 398}, {x + 190, 424}).closed(),
                     0x35A866);
        sketch.box({x + 30, 443, 62, 12}, kBindings[0], 2);
    }
}

void drawDormitory(const Sketch& sketch) {
    drawRoom(sketch.painter(), 420, 0x232B52, 0x394377, 0x4E3F52);
    drawWindow(sketch, {390, 80, 180, 180}, QColor(0x0E1434));
    sketch.dot({530, 112}, 19, 0xFFF3C4);
    for (const QPointF star : scatterIn({398, 150, 164, 100}, 9, 3))
        sketch.dot(star, 1.6, Qt::white);
    for (int bulb = 0; bulb < 24; ++bulb)
        sketch.dot({20.0 + 40 * bulb, 26 + 2.5 * (bulb % 6) * (6 - bulb % 6)}, 5,
                   colourOf(kShapes[bulb % 4]).lighter(150));
    for (const double y : {230, 390}) {
        sketch.box({30, y, 280, 34}, kBindings[y < 300 ? 0 : 3], 10);
        sketch.box({38, y - 17, 66, 22}, 0xE4E6F2, 10);
        sketch.box({22, y + 30, 296, 14}, 0x8A6844);
    }
    for (const double x : {14, 312})
        sketch.box({x, 180, 14, 300}, 0x8A6844);
    sketch.box({830, 230, 110, 240}, 0xC4CCD8, 10);
    sketch.line({{832, 310}, {938, 310}}, 0x7C8698, 3);
    sketch.patch({842, 324, 6, 46}, 0x7C8698, 3);
    for (const double x : {606, 780})
        sketch.box({x, 376, 14, 96}, 0x6E5236, 2);
    sketch.box({590, 362, 220, 16}, 0x8A6844);
    sketch.polygon({{742, 292}, {772, 306}, {750, 361}, {640, 361}}, QColor(255, 226, 130, 90));
    sketch.line({{786, 360}, {796, 320}, {764, 290}}, 0xB9C0D0, 4);
    sketch.polygon({{760, 276}, {776, 286}, {774, 310}, {738, 292}}, 0xE2483C);
    sketch.oval({480, 495}, 170, 26, 0x7A3F62);
}

void drawExamHall(const Sketch& sketch) {
    drawRoom(sketch.painter(), 280, 0xC9D6E0, 0xAEBFCE, 0x7D8794);
    for (const double x : {60, 250, 610, 800}) {
        drawWindow(sketch, {x, 50, 100, 190}, QColor(0xDDF1FF));
        sketch.box({x - 22, 36, 22, 226}, 0x8E2438, 6);
        sketch.box({x + 100, 36, 22, 226}, 0x8E2438, 6);
    }
    sketch.disc({480, 150}, 62, 0x39435C);
    sketch.dot({480, 150}, 54, Qt::white);
    for (int hour = 0; hour < 12; ++hour)
        sketch.dot(QPointF(480, 150) + polar(46, 30 * hour), 2.5, kInk);
    sketch.line({{480, 120}, {480, 150}, QPointF(480, 150) + polar(42, -120)}, kInk, 4.5);
    for (int row = 0; row < 3; ++row) {
        for (int seat = -3; seat <= 3; ++seat) {
            const Placed desk(sketch.painter(), {480 + seat * (140.0 + 24 * row), 310.0 + 76 * row},
                              0.8 + 0.16 * row);
            for (const double leg : {-42, 36})
                sketch.patch({leg, 12, 6, 40}, 0x39435C);
            sketch.polygon({{-42, -10}, {42, -10}, {52, 14}, {-52, 14}}, 0xD3A46A);
            sketch.polygon({{-13, -6}, {13, -6}, {16, 10}, {-16, 10}}, Qt::white);
        }
    }
}

} // namespace

void drawBackdrop(QPainter& painter, int chapter) {
    constexpr std::array kPlaces{drawLectureHall, drawLibrary, drawDormitory, drawExamHall};
    kPlaces[chapter - 1](Sketch(painter, QColor(), 2));
}

Picture backdropPicture(int chapter) {
    return [chapter](QPainter& painter) {
        const Placed restored(painter, {});
        useSceneUnits(painter);
        drawBackdrop(painter, chapter);
    };
}

} // namespace petka::tetris
