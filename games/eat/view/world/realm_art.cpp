#include "games/eat/view/world/realm_art.h"

#include "common/core/maths/random.h"
#include "common/paint/sketch.h"

namespace petka::eat {
namespace {

struct RealmColours {
    QRgb top;
    QRgb bottom;
    QRgb scenery;
    std::array<QRgb, 3> rocks;
    QRgb weed;
};

const RealmColours& coloursOf(Realm realm) {
    static constexpr std::array<RealmColours, 4> kRealms{
        {{0x2C8FA6, 0x1B5E8C, 0xC8F4FF, {0x7CC4D8, 0x86CBDC, 0x74BCD4}, 0x58B868},
         {0x3F7A52, 0x1C3B30, 0x0E2A1C, {0x8A8778, 0x77796E, 0x968C76}, 0x2F9A3E},
         {0x1668B4, 0x061A45, 0x7FC4FF, {0xB5667A, 0xB9795A, 0x8B68A8}, 0x1E9C7C},
         {0x120B2E, 0x05040F, 0x9C86FF, {0x6B6577, 0x7A6A60, 0x5C6070}, 0x8F4FC4}}};
    return kRealms[static_cast<std::size_t>(realm)];
}

void drawDropScenery(const Sketch& sketch, const Scenery& thing, const QColor& faint) {
    if (thing.layer == 1) {
        const Placed placed(sketch.painter(), {}, 1, 60 * thing.variant + 20);
        for (const double x : {-42, -13, 16})
            sketch.patch({x, -7, 26, 14}, faint, 7);
    } else if (thing.variant == 0) {
        fillRing(sketch.painter(), {}, 84, 98, faint);
        for (int ray = 0; ray < 18; ++ray)
            sketch.line({polar(26, 20 * ray), polar(74, 20 * ray)}, faint, 6);
    } else {
        const Placed placed(sketch.painter(), {}, 1, 70 * thing.variant - 100);
        sketch.fill(Path({-105, 0}).arc({0, -66}, {105, 0}).arc({0, 66}, {-105, 0}), faint);
        for (int rib = -4; rib <= 4; ++rib)
            sketch.line({{17.0 * rib, 3.0 * std::abs(rib) - 24}, {17.0 * rib, 24 - 3.0 * std::abs(rib)}},
                        faint, 5);
    }
}

void drawPondScenery(const Sketch& sketch, const Scenery& thing, const QColor& faint) {
    const Placed placed(sketch.painter(), {}, 1, 110 * thing.variant + 15);
    if (thing.layer == 1) {
        sketch.fill(Path({-34, 0}).arc({0, -30}, {42, 0}).arc({0, 30}, {-34, 0}), faint);
        sketch.line({{-43, 0}, {30, 0}}, faint, 3);
        return;
    }
    QPainterPath pad({0, 0});
    pad.arcTo(squareAround({}, 104), 14, 332);
    sketch.fill(pad, faint);
    for (int vein = 1; vein < 9; ++vein)
        sketch.line({polar(12, 40 * vein), polar(88, 40 * vein)}, faint, 4);
}

void drawSeaScenery(const Sketch& sketch, const Scenery& thing, const QColor& faint) {
    if (thing.layer == 0) {
        const Placed placed(sketch.painter(), {}, 1, 50 * thing.variant - 40);
        sketch.fill(Path({60, 0})
                        .curve({50, -30}, {10, -50}, {-14, -100})
                        .curve({-24, -40}, {-34, -14}, {-44, -3})
                        .lines({{-106, 0}, {-44, 3}})
                        .curve({-34, 14}, {-24, 40}, {-14, 100})
                        .curve({10, 50}, {50, 30}, {60, 0}),
                    faint);
        return;
    }
    for (int fish = 0; fish < 7; ++fish) {
        const Placed placed(sketch.painter(), polar(8 + 4 * fish, 137 * (fish + thing.variant)));
        sketch.fill(Path({8, 0}).arc({0, -7}, {-10, 4}).line({-10, -4}).arc({0, 7}, {8, 0}), faint);
    }
}

void drawSpaceScenery(const Sketch& sketch, const Scenery& thing, const QColor& faint) {
    if (thing.layer == 0) {
        const QColor hue = std::array{QColor(0x7A3CFF), QColor(0x1F8FB0), QColor(0xC0397E)}[thing.variant];
        QRadialGradient cloud({}, 80);
        cloud.setStops({{0, withAlpha(hue, 0.36)}, {0.6, withAlpha(hue, 0.18)}, {1, withAlpha(hue, 0)}});
        sketch.painter().fillRect(squareAround({}, 80), cloud);
        return;
    }
    const Placed placed(sketch.painter(), {}, 1, 65 * thing.variant);
    sketch.painter().scale(1, 0.5);
    for (int star = 0; star < 44; ++star)
        sketch.dot(polar(star * 0.9, 8 * star + 180 * (star % 2)), 6 - star / 10.0, faint);
}

} // namespace

QColor waterColour(Realm realm, double depth) {
    return blend(coloursOf(realm).top, coloursOf(realm).bottom, std::clamp(depth, 0.0, 1.0));
}

// Each layer is a loose grid, so that its objects do not overlap. Large objects are few, being slow to blend.
const std::vector<Scenery>& scenery() {
    static const std::vector<Scenery> all = [] {
        Random random(3, Stream::Decoration);
        std::vector<Scenery> things;
        for (const auto& [layer, columns, rows] : {std::array{0, 2, 2}, {1, 4, 3}, {2, 10, 8}}) {
            for (int cell = 0; cell < columns * rows; ++cell) {
                const int row = cell / columns;
                const double x = cell % columns + random.below(60) / 100.0 + row % 2 * 0.4;
                const double y = row + random.below(60) / 100.0;
                things.push_back(
                    {layer,
                     random.below(3),
                     {x * kBackdropRepeat.width() / columns, y * kBackdropRepeat.height() / rows}});
            }
        }
        return things;
    }();
    return all;
}

void drawScenery(QPainter& painter, Realm realm, const Scenery& thing) {
    const Sketch sketch(painter);
    const QColor faint =
        withAlpha(coloursOf(realm).scenery, (realm == Realm::Pond ? 0.24 : 0.1) + 0.04 * thing.layer);
    if (thing.layer == 2)
        sketch.dot({}, 0.7 + 0.35 * thing.variant, withAlpha(Qt::white, realm == Realm::Space ? 0.7 : 0.3));
    else
        std::array{drawDropScenery, drawPondScenery, drawSeaScenery,
                   drawSpaceScenery}[static_cast<std::size_t>(realm)](sketch, thing, faint);
}

int pairOf(const Terrain& terrain, int portal) {
    return std::min(portal, static_cast<int>(terrain.portals().size()) - 1 - portal);
}

QColor portalColour(int pair) {
    return std::array{QColor(0x4FF0B0), QColor(0xFF8AF0), QColor(0x7FB2FF)}[pair];
}

// A rock is drawn as an air bubble, a stone, a brain coral or an asteroid, depending on the realm.
void drawRock(QPainter& painter, Realm realm, int variant) {
    const QColor colour = coloursOf(realm).rocks[variant];
    const Sketch sketch(painter, realm == Realm::Drop ? colour.lighter(135) : colour.darker(210), 5);
    sketch.disc({}, 98, colour.darker(realm == Realm::Drop ? 112 : 135));
    sketch.dot({-5, -8}, 85, colour);
    if (realm == Realm::Drop) {
        sketch.stroke(Path({-68, -22}).arc({-58, -62}, {-18, -72}), Qt::white, 11);
        sketch.stroke(Path({66, 30}).arc({56, 58}, {30, 68}), colour.lighter(125), 7);
        return;
    }
    const Placed placed(painter, {-4, -6}, 1, 120 * variant);
    for (int mark = 0; mark < 7; ++mark) {
        const QPointF at = polar(mark == 0 ? 0 : 54, 60 * mark + 11 * (mark % 3));
        if (realm == Realm::Sea)
            sketch.stroke(Path(at + polar(17, 70 * mark))
                              .curve(at + polar(24, 70 * mark + 80), at - polar(24, 70 * mark + 80),
                                     at - polar(17, 70 * mark)),
                          colour.lighter(128), 9);
        else if (realm == Realm::Space && mark % 2 == 0)
            Sketch(painter, colour.lighter(120), 4).disc(at, 20 - 1.5 * mark, colour.darker(140));
        else if (realm == Realm::Pond)
            sketch.dot(at, mark == 2 ? 22 : 4, mark == 2 ? QColor(0x6F8F4A) : colour.darker(125));
    }
}

// A well is drawn as a banded planet in space, and elsewhere as the eye of a whirlpool.
void drawWell(QPainter& painter, Realm realm, int variant) {
    const QColor colour = realm == Realm::Space
                              ? std::array{QColor(0xE0955A), QColor(0x58A8D8), QColor(0xC76A9A)}[variant]
                              : waterColour(realm, 1).darker(150);
    const Sketch sketch(painter, colour.lighter(150), 5);
    sketch.disc({}, 98, colour.darker(150));
    sketch.dot({-7, -7}, 86, colour);
    for (const auto& [y, half] : {std::pair{-48.0, 62.0}, {-8.0, 78.0}, {34.0, 66.0}})
        sketch.stroke(Path({-7 - half, y}).arc({-7, y + 22}, {half - 7, y}),
                      y == -8 ? colour.darker(125) : colour.lighter(125), 13);
}

void drawWeed(QPainter& painter, Realm realm, int variant) {
    const QColor colour = coloursOf(realm).weed;
    const Sketch sketch(painter, colour.darker(190), 2.5);
    sketch.dot({}, 92, withAlpha(colour.darker(170), 0.6));
    for (int leaf = 0; leaf < 11; ++leaf) {
        const QColor shade = colour.lighter(85 + 15 * (leaf % 3));
        const Placed placed(painter, polar(18 + 4.5 * leaf, 137 * leaf + 50 * variant), 1,
                            9 * ((leaf + variant) % 5 - 2));
        if (realm == Realm::Space)
            sketch.dot({}, 32, withAlpha(shade, 0.45));
        else
            sketch.shape(
                Path({0, 36}).curve({-24, 10}, {4, -8}, {-5, -36}).curve({26, -14}, {10, 8}, {0, 36}), shade);
    }
}

void drawMud(QPainter& painter, Realm realm) {
    const QColor colour = realm == Realm::Space ? QColor(0x33283F) : QColor(0x55452C);
    fillCircle(painter, {}, 100, colour);
    for (int speck = 0; speck < 6; ++speck)
        fillRing(painter, polar(20 + 9 * speck, 137 * speck), 4, 7, colour.lighter(135));
}

void drawPortal(QPainter& painter, int pair, int frame) {
    const QColor colour = portalColour(pair);
    const int arms = 3 + 2 * pair;
    fillCircle(painter, {}, 100, withAlpha(colour, 0.2));
    Sketch(painter, colour, 8).disc({}, 82, colour.darker(420));
    for (int arm = 0; arm < arms; ++arm) {
        const double degrees = 360.0 / arms * (arm + static_cast<double>(frame) / kPortalFrames);
        Sketch(painter).stroke(
            Path(polar(10, degrees + 120)).arc(polar(62, degrees + 80), polar(76, degrees)), colour, 7);
    }
    fillCircle(painter, {}, 14, Qt::white);
}

void drawInk(QPainter& painter) {
    for (int puff = 0; puff < 7; ++puff)
        fillCircle(painter, polar(puff == 0 ? 0 : 56, 60 * puff), puff == 0 ? 66 : 44,
                   QColor(26, 8, 44, 215));
}

void drawExit(QPainter& painter) {
    const QColor gold(0xFFD93B);
    fillCircle(painter, {}, 100, withAlpha(gold, 0.25));
    for (int square = 0; square < 16; ++square) {
        QPainterPath piece;
        piece.arcMoveTo(squareAround({}, 88), 22.5 * square);
        piece.arcTo(squareAround({}, 88), 22.5 * square, 22.5);
        painter.strokePath(piece, QPen(square % 2 == 0 ? gold : kOutline, 22, Qt::SolidLine, Qt::FlatCap));
    }
    Sketch(painter, kOutline, 6).polygon({{-22, 50}, {-22, -52}, {48, -24}, {-10, 0}, {-10, 50}}, gold);
}

} // namespace petka::eat
