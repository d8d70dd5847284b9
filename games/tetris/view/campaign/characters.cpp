#include "games/tetris/view/campaign/characters.h"

#include "common/paint/sketch.h"
#include "games/tetris/view/words.h"

namespace petka::tetris {
namespace {

constexpr QColor kSkin(0xF3, 0xC6, 0xA0);
constexpr QColor kGreyHair(0xE9, 0xEC, 0xF0);

void drawShoulders(const Sketch& sketch, const QColor& clothes) {
    sketch.shape(
        Path({-54, 68}).curve({-54, 36}, {-34, 30}, {0, 30}).curve({34, 30}, {54, 36}, {54, 68}).closed(),
        clothes);
}

void drawBareHead(const Sketch& sketch, const QColor& skin = kSkin) {
    for (const double side : {-1, 1})
        sketch.oval({33 * side, -4}, 7, 9, skin);
    sketch.oval({0, -6}, 33, 39, skin);
}

void drawEyes(const Sketch& sketch, const Face& face, const QColor& brows, double browWidth = 3) {
    const Mood mood = face.mood;
    for (const double side : {-1, 1}) {
        sketch.painter().setPen(Qt::NoPen);
        if (face.eyesShut) {
            sketch.stroke(Path({13 * side - 6, -6})
                              .arc({13 * side, mood == Mood::Smug ? -13.0 : -1.0}, {13 * side + 6, -6}),
                          kOutline, 2.4);
        } else {
            drawOval(sketch.painter(), {13 * side, -7}, 7, mood == Mood::Smug ? 4.5 : 7.5, Qt::white);
            sketch.dot({13 * side - 2.5, -6.5 + face.gaze * (mood == Mood::Smug ? 0.6 : 1.6)},
                       mood == Mood::Worried ? 2.5 : 3.4, kOutline);
        }
        const double slant = mood == Mood::Smug ? 4 : -5;
        const double inner = mood == Mood::Calm ? 0 : slant;
        sketch.line({{6 * side, -20 + inner}, {21 * side, -20}}, brows, browWidth);
    }
    sketch.stroke(Path({0, -2}).arc({-6, 8}, {1, 8}), 0xB9805A, 2);
}

void drawMouth(const Sketch& sketch, Mood mood, double y = 17) {
    if (mood == Mood::Smug) {
        sketch.shape(Path({-14, y - 2}).line({14, y - 4}).arc({4, y + 17}, {-14, y - 2}), Qt::white);
    } else if (mood == Mood::Calm) {
        sketch.stroke(Path({-10, y}).arc({0, y + 6}, {10, y}), kOutline, 2.5);
    } else {
        sketch.oval({0, y + 3}, 7, 5, 0x7A2430);
        sketch.shape(Path({43, -36}).arc({55, -17}, {43, -16}).arc({32, -17}, {43, -36}), 0x8FD4FF);
    }
}

void drawGlasses(const Sketch& sketch, const QColor& frame, double corner) {
    QPainterPath rims;
    for (const double side : {-1, 1})
        rims.addRoundedRect(QRectF(13 * side - 11, -16, 22, 19), corner, corner);
    sketch.stroke(rims, frame, 2.4);
}

void drawFreshman(const Sketch& sketch, const Face& face) {
    drawShoulders(sketch, 0x4DB35A);
    for (const double side : {-1, 1})
        sketch.line({{31 * side, 37}, {28 * side, 66}}, 0xF2A626, 8);
    drawBareHead(sketch);
    sketch.polygon({{-33, -24}, {-24, -14}, {-19, -26}, {19, -26}, {25, -14}, {33, -24}}, 0xD9772B);
    sketch.box({14, -36, 44, 10}, 0x1E56B0, 5);
    sketch.shape(Path({-35, -26}).curve({-34, -62}, {34, -62}, {35, -26}).closed(), 0x2F7BE8);
    drawEyes(sketch, face, 0xB45A18);
    for (const QPointF freckle : {QPointF(-22, 7), {-17, 10}, {-24, 12}, {22, 7}, {17, 10}, {24, 12}})
        sketch.dot(freckle, 1.2, 0xC27A48);
    drawMouth(sketch, face.mood);
}

void drawLibrarian(const Sketch& sketch, const Face& face) {
    const QColor hair(0x8A4A32);
    drawShoulders(sketch, 0x8C4FA8);
    sketch.polygon({{-15, 30}, {15, 30}, {0, 62}}, Qt::white);
    sketch.line({{-26, -66}, {26, -48}}, 0xFFC82E, 4);
    sketch.disc({0, -52}, 15, hair);
    drawBareHead(sketch);
    sketch.shape(Path({-35, -6})
                     .curve({-44, -60}, {44, -60}, {35, -6})
                     .arc({28, -28}, {0, -35})
                     .arc({-28, -28}, {-35, -6}),
                 hair);
    drawEyes(sketch, face, hair);
    drawGlasses(sketch, 0xC21F4A, 9);
    for (const double side : {-1, 1})
        sketch.disc({34 * side, 9}, 3.5, Qt::white);
    drawMouth(sketch, face.mood);
}

void drawRoommate(const Sketch& sketch, const Face& face) {
    const QColor hair(0x2A2430);
    drawShoulders(sketch, 0xE0503C);
    for (const double side : {-1, 1})
        sketch.line({{10 * side, 40}, {12 * side, 60}}, Qt::white, 2.5);
    drawBareHead(sketch, 0xD9A273);
    sketch.polygon({{-34, -14},
                    {-42, -42},
                    {-28, -42},
                    {-26, -60},
                    {-12, -50},
                    {0, -67},
                    {10, -51},
                    {27, -61},
                    {28, -43},
                    {43, -40},
                    {34, -14},
                    {24, -31},
                    {12, -25},
                    {2, -33},
                    {-12, -26},
                    {-23, -32}},
                   hair);
    sketch.stroke(Path({-39, -12}).curve({-42, -58}, {42, -58}, {39, -12}), 0x35D0C4, 5);
    for (const double side : {-1, 1})
        sketch.box({38 * side - 7, -19, 14, 29}, 0x35D0C4, 6);
    drawEyes(sketch, face, hair, 4);
    drawMouth(sketch, face.mood);
}

void drawProfessor(const Sketch& sketch, const Face& face) {
    drawShoulders(sketch, 0x39435C);
    sketch.polygon({{-20, 31}, {20, 31}, {0, 67}}, Qt::white);
    for (const double side : {-1, 1}) {
        sketch.polygon({{0, 54}, {16 * side, 47}, {16 * side, 61}}, 0xC8202C);
        sketch.disc({35 * side, -26}, 13, kGreyHair);
    }
    drawBareHead(sketch);
    sketch.shape(
        Path({-32, 4}).curve({-30, 58}, {30, 58}, {32, 4}).arc({22, 18}, {0, 9}).arc({-22, 18}, {-32, 4}),
        kGreyHair);
    sketch.stroke(Path({-13, -35}).arc({0, -39}, {13, -35}), 0xCE9A70, 1.6);
    drawEyes(sketch, face, 0x8D949E, 6);
    drawGlasses(sketch, kOutline, 3);
    drawMouth(sketch, face.mood, 22);
}

} // namespace

QString nameOf(Character character) {
    switch (character) {
    case Character::Freshman: return Words::tr("Freshman");
    case Character::Librarian: return Words::tr("Librarian");
    case Character::Roommate: return Words::tr("Roommate");
    default: return Words::tr("Professor");
    }
}

void drawCharacter(QPainter& painter, Character character, const Face& face) {
    constexpr std::array kDrawings{drawFreshman, drawLibrarian, drawRoommate, drawProfessor};
    kDrawings[static_cast<std::size_t>(character)](Sketch(painter, kOutline, 2.2), face);
}

} // namespace petka::tetris
