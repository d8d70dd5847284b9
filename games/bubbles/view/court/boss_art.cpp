#include "games/bubbles/view/court/boss_art.h"

#include "common/paint/sketch.h"
#include "games/bubbles/view/art.h"

namespace petka::bubbles {
namespace {

constexpr QRgb kEnvelope = 0xF6C945;
constexpr QRgb kEnvelopeStripe = 0xE8453C;
constexpr QRgb kEelGreen = 0x2E9E7A;
constexpr QRgb kEelBelly = 0xCDEFC0;
constexpr QRgb kEelFin = 0xF6C945;
constexpr QRgb kTwig = 0xB98A55;
constexpr QRgb kHat = 0x39456B;

/// The more air the envelope has lost, the deeper its back sags.
QPainterPath envelopeOf(int wounds, double height) {
    const double sag = 7.0 * wounds * height / 47;
    return Path({124, 0})
        .curve({124, -0.7 * height}, {80, -height}, {40, -height + sag / 3})
        .curve({10, -height + sag}, {-20, -height + 1.4 * sag}, {-50, -0.92 * height + sag / 2})
        .curve({-90, -0.8 * height}, {-124, -0.3 * height}, {-124, 0})
        .curve({-124, 0.3 * height}, {-70, height}, {20, height})
        .curve({80, height}, {124, 0.7 * height}, {124, 0});
}

void drawTear(const Sketch& sketch, QPointF at, double size) {
    sketch.fill(starPath(at, 1.5 * size, size, 9), QColor(70, 45, 30, 110));
    sketch.shape(starPath(at, size, 0.55 * size, 6), 0x4A3A34);
    for (const double x : {-0.25, 0.25})
        sketch.line({at + size * QPointF(x, -0.6), at + size * QPointF(x, 0.6)}, 0xD9B690, 1.6);
}

void drawGondola(const Sketch& sketch, int wounds, bool attacking) {
    const Placed hanging(sketch.painter(), {0, 42}, 1, wounds >= 3 ? 11 : 0);
    sketch.box({-10, 22, 20, attacking ? 10.0 : 5.0}, attacking ? QColor(0xFFD93B) : QColor(0x6E4526), 1.5);
    sketch.shape(Path({-26, 0}).line({32, 0}).arc({30, 26}, {14, 26}).line({-22, 26}).closed(), 0xB9803F);
    for (const double x : {-13.0, 0.0, 13.0})
        sketch.disc({x, 14}, 3.8, 0xD8F0FF);
}

void drawBlackEye(const Sketch& sketch, QPointF at, double radius) {
    sketch.disc(at, radius, 0x9A6BD0);
    sketch.stroke(Path(at + QPointF(-0.6 * radius, 0))
                      .arc(at + QPointF(0, 0.4 * radius), at + QPointF(0.6 * radius, 0)),
                  kInk, 2.2);
}

void drawEelEye(const Sketch& sketch, int wounds, EelFace face) {
    const QPointF eye(8, -14);
    sketch.disc(eye, 9, wounds >= 2 ? 0xD9B8F5 : 0xFFF3B0);
    if (face == EelFace::Dazed) {
        sketch.cross(eye, 4.4, kInk, 2.4);
        return;
    }
    sketch.dot(eye + QPointF(2.5, 1), 3.8, kInk);
    sketch.line({eye + QPointF(-9, -11), eye + QPointF(11, -4)}, kInk, 3.4);
}

void drawSnowmansFace(const Sketch& sketch, int wounds, bool attacking) {
    sketch.glare({0, -10}, 8.5);
    if (wounds >= 3)
        drawBlackEye(sketch, {-10, -10}, 9.5);
    if (attacking || wounds >= 3)
        sketch.oval({0, 14}, 8, attacking ? 7 : 4, kInk);
    else
        sketch.grin({-13, 9, 26, 8}, 4);
    if (wounds < 2)
        sketch.polygon({{-2, -3}, {26, 4}, {-2, 6}}, 0xFF8A1F);
    else
        sketch.polygon({{-2, -3}, {9, -1}, {6, 2}, {9, 5}, {-2, 6}}, 0xFF8A1F);
}

} // namespace

void drawAirship(QPainter& painter, int wounds, bool attacking) {
    const Sketch sketch(painter, kInk, 2);
    sketch.polygon({{-72, 30}, {-112, 52}, {-122, 48}, {-112, 12}}, 0xD62839);
    if (wounds < 2)
        sketch.polygon({{-72, -30}, {-112, -54}, {-122, -50}, {-112, -12}}, 0xD62839);
    else
        sketch.polygon(
            {{-72, -26}, {-92, -42}, {-97, -33}, {-106, -39}, {-108, -27}, {-116, -29}, {-112, -12}},
            0xD62839);
    drawGondola(sketch, wounds, attacking);
    sketch.shape(envelopeOf(wounds, 47), kEnvelope);
    sketch.shape(envelopeOf(wounds, 27), kEnvelopeStripe);
    sketch.shape(envelopeOf(wounds, 9), kEnvelope);
    if (wounds == 0)
        sketch.stroke(Path({-60, -33}).arc({-15, -44}, {30, -40}), QColor(255, 255, 255, 200), 4);
    const std::array<QPointF, 3> tears{{{-52, 14}, {6, -10}, {-88, -6}}};
    for (int tear = 0; tear < wounds; ++tear)
        drawTear(sketch, tears[tear], 15 - 1.5 * tear);
    sketch.glare({72, -14}, 11);
    if (wounds >= 3)
        drawBlackEye(sketch, {59, -14}, 12);
    if (wounds >= 2 && !attacking)
        sketch.stroke(Path({54, 20}).curve({64, 8}, {76, 28}, {94, 14}), kInk, 3.4);
    else
        sketch.grin({52, 9, 44, attacking ? 17.0 : 10.0}, 5);
}

void drawPropeller(QPainter& painter, int frame) {
    const Sketch sketch(painter, kInk, 1.4);
    const double reach = std::array{24.0, 15.0, 6.0}[frame % 3];
    for (const double side : {-1, 1})
        sketch.oval({0, side * reach / 2}, 3.4, reach / 2, 0xE8EDF4);
    sketch.disc({}, 4, 0xB9803F);
}

void drawWreck(QPainter& painter) {
    const Sketch sketch(painter, kInk, 2);
    sketch.polygon({{-96, -10}, {-118, -52}, {-128, -44}, {-122, -4}}, 0xD62839);
    sketch.shape(Path({-135, 0})
                     .curve({-120, -36}, {-80, -12}, {-50, -30})
                     .curve({-20, -48}, {0, -14}, {40, -34})
                     .curve({90, -60}, {130, -30}, {138, 0})
                     .closed(),
                 kEnvelope);
    sketch.stroke(Path({-118, -9}).curve({-70, 0}, {-50, -26}, {-10, -14}).arc({15, -8}, {40, -16}),
                  kEnvelopeStripe, 9);
    drawTear(sketch, {-34, -18}, 11);
    for (const double x : {72, 96})
        sketch.cross({x, -26}, 5.5, kInk, 3);
    sketch.stroke(Path({70, -9}).arc({84, -17}, {100, -9}), kInk, 2.6);
}

void drawEelHead(QPainter& painter, int wounds, EelFace face) {
    const Sketch sketch(painter, kInk, 2);
    if (wounds == 0)
        sketch.polygon({{-26, -12}, {-36, -42}, {-18, -34}, {-12, -48}, {0, -34}, {10, -40}, {12, -22}},
                       kEelFin);
    else
        sketch.polygon({{-26, -12}, {-32, -32}, {-22, -28}, {-18, -36}, {-8, -29}, {6, -34}, {12, -22}},
                       kEelFin);
    const double gape = std::array{0.0, 34.0, 12.0}[static_cast<std::size_t>(face)];
    if (face != EelFace::Calm)
        sketch.polygon(
            {{-12, 4}, QPointF(-12, 4) + polar(48, -0.6 * gape), QPointF(-12, 4) + polar(46, gape)},
            0xFF8FA8);
    {
        const Placed jaw(painter, {-12, 6}, 1, gape);
        for (const double x : {22, 32, 41})
            sketch.polygon({{x - 4, 1}, {x, -7}, {x + 4, 1}}, Qt::white);
        sketch.shape(Path({-14, -4}).line({50, 0}).curve({46, 20}, {0, 30}, {-14, -4}), kEelBelly);
    }
    const Placed skull(painter, {}, 1, -0.6 * gape);
    if (face == EelFace::Gaping)
        for (const double x : {12, 23, 33})
            sketch.polygon({{x - 4, 4}, {x, 13}, {x + 4, 4}}, Qt::white);
    sketch.shape(Path({-22, 18})
                     .curve({-44, -4}, {-26, -34}, {2, -30})
                     .curve({26, -28}, {44, -10}, {42, 5})
                     .line({-8, 6})
                     .arc({-12, 16}, {-22, 18}),
                 kEelGreen);
    sketch.dot({33, -6}, 1.8, kInk);
    if (wounds >= 3)
        sketch.polygon({{-20, -27}, {-8, -31}, {-10, 6}, {-22, 12}}, 0xFFF3DF);
    drawEelEye(sketch, wounds, face);
}

void drawEelLink(QPainter& painter, double radius, bool finned, bool soft) {
    const Sketch sketch(painter, kInk, 1.8);
    const double r = radius;
    if (finned)
        sketch.polygon({{-0.5 * r, -0.8 * r}, {0, -1.5 * r}, {0.5 * r, -0.8 * r}}, kEelFin);
    sketch.disc({}, r, soft ? 0xFF8F7A : kEelGreen);
    sketch.stroke(Path({-0.55 * r, 0.45 * r}).arc({0, 0.9 * r}, {0.55 * r, 0.45 * r}),
                  soft ? 0xFFE2D0 : kEelBelly, r / 4);
    sketch.stroke(Path({-0.55 * r, -0.25 * r}).arc({-0.45 * r, -0.55 * r}, {-0.1 * r, -0.6 * r}),
                  QColor(255, 255, 255, 190), 2.5);
}

void drawSnowball(QPainter& painter, double radius) {
    Sketch(painter, 0x4A5B8C, 1.8).disc({}, radius, 0xCBD9F2);
    Sketch(painter).dot({-0.12 * radius, -0.12 * radius}, 0.8 * radius, Qt::white);
}

// He loses his hat, then the tip of his nose, and at last he begins to melt.
void drawSnowman(QPainter& painter, int wounds, bool attacking) {
    const Sketch sketch(painter, kInk, 1.8);
    for (const double side : {-1, 1}) {
        const QPointF hand(side * 72, attacking ? -22 : 2);
        sketch.line({{side * 36, -18}, {side * 56, -8}, hand}, kTwig, 6);
        sketch.disc(hand, 7, 0xFF8D96);
    }
    drawSnowball(painter, 47);
    for (const double y : {4.0, 20.0})
        sketch.disc({0, y}, 4, 0xFFB95E);
    const std::array<QPointF, 3> dents{{{-24, 8}, {25, 16}, {-8, -22}}};
    for (int dent = 0; dent < wounds; ++dent)
        Sketch(painter, 0x7F93C4, 1.4).shape(starPath(dents[dent], 13, 9, 7), 0xB4C6EA);
    for (const double x : {-52, 52, -20, 22})
        Sketch(painter, 0x8FA3D0, 1.4).oval({x, std::abs(x) > 30 ? 46.0 : 50.0}, 32, 15, 0xDCE6FA);
    const Placed head(painter, {0, -66}, 1, -5.0 * wounds);
    drawSnowball(painter, 32);
    sketch.box({12, 26, 13, wounds >= 2 ? 18.0 : 32.0}, 0xD62839, 4);
    sketch.box({-29, 21, 58, 12}, 0xD62839, 6);
    if (wounds == 0) {
        sketch.box({-19, -52, 38, 26}, kHat, 3);
        sketch.box({-29, -30, 58, 7}, kHat, 3);
    } else {
        for (const double x : {-8, 0, 8})
            sketch.line({{x / 2, -31}, {x * 1.5, -44}}, kTwig, 2.4);
    }
    drawSnowmansFace(sketch, wounds, attacking);
    for (int drop = 0; wounds >= 3 && drop < 3; ++drop) {
        const Placed sweat(painter, QPointF(32, -26) + 9 * QPointF(drop % 2, 1.6 * drop));
        sketch.shape(Path({0, 0}).arc({8, 12}, {0, 12}).arc({-8, 12}, {0, 0}), 0x8FD4FF);
    }
}

} // namespace petka::bubbles
