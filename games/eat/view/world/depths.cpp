#include "games/eat/view/world/depths.h"

#include "common/paint/effects/light.h"
#include "common/paint/sketch.h"
#include "games/eat/view/world/realm_art.h"

#include <cmath>

namespace petka::eat {
namespace {

void drawShafts(QPainter& painter, QPointF sun, const QColor& light) {
    QRadialGradient fading(sun, 640);
    fading.setStops({{0.1, withAlpha(light, 0.3)}, {1, withAlpha(light, 0)}});
    for (int shaft = 0; shaft < 8; ++shaft) {
        const double degrees = QLineF(sun, {0, 100}).angle() * -1 + 11.5 * (shaft - 3.5);
        painter.fillPath(
            polygonPath({sun, sun + polar(700, degrees), sun + polar(700, degrees + 2.5 + shaft % 3 * 2)}),
            fading);
    }
}

/// Draws a line of hills that fills the picture below about `level`.
void drawRidge(QPainter& painter, double level, double height, double phase, const QColor& colour) {
    Path ridge(kDepthsArea.bottomLeft());
    for (int x = -440; x <= 440; x += 10)
        ridge.line(
            {1.0 * x, level + height * (std::sin(x / 130.0 + phase) + 0.4 * std::sin(x / 41.0 + 2 * phase))});
    painter.fillPath(ridge.line(kDepthsArea.bottomRight()), colour);
}

void drawStalks(QPainter& painter, double x, int count, double height, const QColor& colour) {
    for (int stalk = 0; stalk < count; ++stalk) {
        const double foot = x + 22 * stalk;
        const double top = 250 - height * (0.65 + 0.35 * std::sin(2.3 * stalk + x));
        painter.fillPath(
            Path({foot - 7, 255})
                .curve({foot - 30, 170}, {foot + 24, top + 80}, {foot + 9 * (stalk % 3 - 1), top})
                .curve({foot + 40, top + 80}, {foot - 14, 170}, {foot + 7, 255}),
            colour);
    }
}

// The drop lies on a leaf, whose veins show through it, and the sun glints in its top.
void drawFarDrop(QPainter& painter) {
    const Sketch sketch(painter);
    const QColor vein(0x17, 0x6A, 0x66, 120);
    drawGlow(painter, {150, 190}, 460, QColor(0x1F, 0x80, 0x66, 130));
    sketch.stroke(Path({-460, 240}).arc({0, 130}, {460, -150}), vein, 30);
    for (int rib = 0; rib < 6; ++rib) {
        const QPointF root(-360 + 145 * rib, 216 - 30 * rib - 6 * rib * rib);
        sketch.stroke(Path(root).arc(root + QPointF(20, -150), root + QPointF(130, -330)), vein, 11);
        sketch.stroke(Path(root).arc(root + QPointF(130, 30), root + QPointF(290, 150)), vein, 11);
    }
    drawGlow(painter, {-250, -190}, 330, QColor(0xD8, 0xFF, 0xF4, 105));
    for (int glint = 0; glint < 12; ++glint)
        sketch.dot(QPointF(-250, -170) + polar(40 + 42 * glint, 20 + 137 * glint % 70), 12 + glint % 4 * 9,
                   QColor(255, 255, 255, 22));
}

void drawFarPond(QPainter& painter) {
    const Sketch sketch(painter);
    drawGlow(painter, {200, -230}, 460, QColor(0xD9, 0xF0, 0x8A, 120));
    drawRidge(painter, 130, 26, 1, QColor(0x24, 0x4C, 0x38, 190));
    drawStalks(painter, -430, 8, 420, QColor(0x1E, 0x45, 0x30, 170));
    drawStalks(painter, 270, 8, 360, QColor(0x1E, 0x45, 0x30, 170));
    sketch.line({{-170, 200}, {60, 120}, {170, 60}}, 0x224632, 26);
    sketch.line({{40, 126}, {50, 50}, {20, 10}}, 0x224632, 12);
    drawShafts(painter, {260, -330}, QColor(0xF4FFB8));
    drawRidge(painter, 205, 18, 4, 0x142C22);
    drawStalks(painter, -190, 5, 170, 0x142C22);
}

void drawFarSea(QPainter& painter) {
    const Sketch sketch(painter);
    const QColor far(0x0C, 0x33, 0x72);
    drawGlow(painter, {-120, -270}, 430, QColor(0x8F, 0xE4, 0xFF, 140));
    drawRidge(painter, 110, 44, 2.2, far);
    {
        const Placed wreck(painter, {170, 96}, 1, -12);
        sketch.fill(Path({-120, -26})
                        .lines({{-70, -20}, {90, -20}, {140, -46}})
                        .arc({110, 40}, {70, 44})
                        .line({-104, 44}),
                    far);
        for (const double x : {-40, 46}) {
            sketch.line({{x, 0}, {x, x / 2 - 150}}, far, 7);
            sketch.line({{x - 38, x / 2 - 112}, {x + 38, x / 2 - 106}}, far, 5);
        }
    }
    drawShafts(painter, {-150, -380}, QColor(0xC8F4FF));
    drawRidge(painter, 196, 28, 5, 0x071D4A);
    drawStalks(painter, -420, 6, 300, 0x071D4A);
    drawStalks(painter, 330, 5, 220, 0x071D4A);
}

void drawFarSpace(QPainter& painter) {
    for (int cloud = 0; cloud < 9; ++cloud)
        drawGlow(painter, {-440.0 + 110 * cloud, 130.0 - 40 * cloud + 40 * (cloud % 2)}, 190,
                 withAlpha(cloud % 3 == 0 ? QColor(0xC0397E) : QColor(0x5A3CD8), 0.3));
    const QPointF planet(290, 250);
    drawGlow(painter, planet, 270, QColor(0x4C, 0xA8, 0xFF, 190));
    QRadialGradient lit(planet - QPointF(110, 150), 300);
    lit.setStops({{0, QColor(0x2F6FB8)}, {0.6, QColor(0x12285A)}, {1, QColor(0x070A1E)}});
    fillCircle(painter, planet, 190, lit);
    for (int land = 0; land < 5; ++land)
        drawOval(painter, planet + polar(125 - 14 * land, 200 + 19 * land), 34, 15,
                 QColor(0x3F, 0x9E, 0x7A, 80));
    fillCircle(painter, {-300, -130}, 30, QColor(0x4A4468));
    fillCircle(painter, {-293, -124}, 26, QColor(0x2C2748));
}

QImage makeDepths(Realm realm) {
    QImage picture((kDepthsArea.size() / 2).toSize(), QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setWindow(kDepthsArea.toRect());
    painter.fillRect(kDepthsArea,
                     verticalGradient(kDepthsArea, waterColour(realm, 0), waterColour(realm, 1)));
    std::array{drawFarDrop, drawFarPond, drawFarSea, drawFarSpace}[static_cast<std::size_t>(realm)](painter);
    for (const Scenery& thing : scenery()) {
        const Placed placed(painter, kDepthsArea.topLeft() + thing.at * 0.7 + QPointF(60, 20), 0.6);
        if (thing.layer == 0)
            drawScenery(painter, realm, thing);
    }
    QRadialGradient vignette({}, 520);
    vignette.setStops({{0.55, Qt::transparent}, {1, QColor(0, 6, 24, 110)}});
    painter.fillRect(kDepthsArea, vignette);
    return picture;
}

void drawShoreLife(const Sketch& sketch, Realm realm, int variant) {
    const QPointF root(14 * variant - 14, -34);
    switch (realm) {
    case Realm::Drop:
        sketch.stroke(Path(root + QPointF(0, 14)).arc(root + QPointF(4, -30), root + QPointF(22, -58)),
                      0x5FB85A, 5);
        Sketch(sketch.painter(), QColor(0xBFF4FF), 1.5)
            .disc(root + QPointF(-26, -12), 5 + 2 * variant, 0x6FC0B0);
        break;
    case Realm::Pond:
        for (int blade = -2; blade <= 2; ++blade)
            sketch.stroke(Path(root).arc(root + QPointF(4 * blade, -26),
                                         root + QPointF(13 * blade, -44 + 6 * std::abs(blade))),
                          blade % 2 == 0 ? 0x6FB53F : 0x4E9130, 5);
        if (variant == 1)
            sketch.box({root + QPointF(-5, -62), QSizeF(10, 28)}, 0x7A4A24, 5);
        sketch.oval({-34, -14}, 9, 6, 0x9A968A);
        break;
    case Realm::Sea:
        for (int branch = -2; branch <= 2; ++branch) {
            const QPointF tip = root + polar(30 - 3 * std::abs(branch), 90 + 30 * branch) - QPointF(0, 4);
            const QColor coral = std::array{QColor(0xC8587A), QColor(0xD08A4A), QColor(0x8A68C8)}[variant];
            sketch.line({root - QPointF(0, 12), tip}, coral.darker(130), 7);
            sketch.dot(tip, 5.5, coral);
        }
        break;
    case Realm::Space:
        for (int star = 0; star < 3; ++star)
            sketch.fill(
                starPath(root + polar(30, 120 * star + 50 * variant) - QPointF(0, 16), 6 - star, 1.5, 4),
                0xE8D8FF);
        break;
    }
}

} // namespace

const QImage& depthsOf(Realm realm) {
    static std::array<QImage, 4> made;
    QImage& picture = made[static_cast<std::size_t>(realm)];
    if (picture.isNull())
        picture = makeDepths(realm);
    return picture;
}

void drawBackdrop(QPainter& painter, Realm realm, const QRectF& area) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, depthsOf(realm));
    for (const Scenery& thing : scenery()) {
        const Placed placed(painter, area.topLeft() + thing.at - QPointF(40, 40));
        if (thing.layer > 0)
            drawScenery(painter, realm, thing);
    }
}

QColor shoreColour(Realm realm) {
    return std::array{QColor(0x2C7A38), QColor(0x3F5A26), QColor(0x141C3C),
                      QColor(0x2A1450)}[static_cast<std::size_t>(realm)];
}

// The bands are the shallows, the rim and the slope. Each starts and ends level, so that the pieces join.
void drawShore(QPainter& painter, Realm realm, int variant) {
    const QColor rim = std::array{QColor(0xC8F4FF), QColor(0xC9B27A), QColor(0x3C4A80),
                                  QColor(0x8A5CE0)}[static_cast<std::size_t>(realm)];
    const Sketch sketch(painter, kOutline, 1.5);
    const double bulge = 7 * (variant - 1) + 3;
    const auto band = [&](double level, double swell, const QColor& colour) {
        sketch.fill(Path({-53, level})
                        .curve({-20, level}, {-22, level + swell}, {0, level + swell})
                        .curve({22, level + swell}, {20, level}, {53, level})
                        .lines({{53, -46}, {-53, -46}}),
                    colour);
    };
    band(9, bulge, blend(waterColour(realm, 0.5), rim, 0.3));
    band(0, bulge / 2, rim);
    band(realm == Realm::Pond ? -20 : -7, -bulge / 2, blend(rim, shoreColour(realm), 0.65));
    band(-28, bulge, shoreColour(realm));
    drawShoreLife(sketch, realm, variant);
}

} // namespace petka::eat
