#include "games/eat/view/world/hero_art.h"

#include "common/paint/effects/light.h"
#include "common/paint/sketch.h"
#include "games/eat/view/art.h"
#include "games/eat/view/world/creature_art.h"

namespace petka::eat {
namespace {

constexpr QColor kLimb(0x7F, 0xFF, 0xD4);

void drawLimb(const Sketch& sketch, const QPainterPath& limb, const QColor& colour, double width) {
    sketch.stroke(limb, kLine, width + 11);
    sketch.stroke(limb, colour, width);
}

/// Draws cilia, a tadpole's gills and legs, a fish's fins, or a spaceship's wings.
void drawRealmsLimbs(const Sketch& sketch, const HeroLooks& looks) {
    const double sway = swayOf(looks.frame);
    drawTail(sketch.painter(), looks.realm, kLimb, looks.frame);
    for (int pair = 0; pair < looks.age; ++pair) {
        for (const double side : {-1, 1}) {
            const Placed placed(sketch.painter(), {}, 1, side * (128 - 44 * pair + 5 * sway));
            switch (looks.realm) {
            case Realm::Drop:
                for (const double degrees : {-14, 0, 14})
                    drawLimb(
                        sketch,
                        Path(polar(90, degrees)).arc(polar(116, degrees), polar(128, degrees + 7 * side)),
                        kLimb, 7);
                break;
            case Realm::Pond:
                drawLimb(sketch, Path({90, 0}).arc({122, -14 * side}, {130, 10 * side}), kLimb, 15);
                for (const double degrees : {-40, 20, 80})
                    sketch.disc(QPointF(130, 10 * side) + polar(15, degrees * side), 9, kLimb);
                break;
            case Realm::Sea:
                sketch.shape(
                    Path({84, -30 * side}).arc({140, -14 * side}, {146, 34 * side}).line({84, 26 * side}),
                    kLimb);
                break;
            case Realm::Space:
                sketch.line({{90, 0}, {120, 0}}, 0xAEB6C9, 12);
                sketch.box({112, -24, 44, 48}, 0x4C8DF0, 5);
                sketch.line({{134, -20}, {134, 20}}, 0xBFE0FF, 4);
                break;
            }
        }
    }
}

void drawBehindHero(const Sketch& sketch, Mutation mutation, double sway) {
    QPainter& painter = sketch.painter();
    switch (mutation) {
    case Mutation::Lure:
        drawLimb(sketch, Path({20, -90}).curve({50, -190}, {150, -180}, {160, -90 + 5 * sway}), 0xFFE9A8, 7);
        drawGlow(painter, {160, -76 + 5 * sway}, 44, QColor(0xFFF07A));
        sketch.disc({160, -76 + 5 * sway}, 20, 0xFFF07A);
        break;
    case Mutation::Ink:
        for (const double x : {-54, -18, 18})
            drawLimb(sketch, Path({x, 70}).curve({x + 20, 120}, {x - 30 + 10 * sway, 130}, {x - 16, 164}),
                     0x7A4FD0, 19);
        break;
    case Mutation::Fins:
        for (const double side : {-1, 1})
            sketch.shape(Path({20, 84 * side})
                             .arc({-10, 170 * side}, {-120, (168 + 6 * sway) * side})
                             .arc({-70, 120 * side}, {-70, 56 * side}),
                         0xFF8A3D);
        break;
    case Mutation::Jet:
        for (const double y : {-56, 56}) {
            sketch.fill(Path({-130, y - 17}).arc({-250 + 20 * sway, y}, {-130, y + 17}), 0x5FC8FF);
            sketch.box({-138, y - 22, 80, 44}, 0xE0504A, 14);
        }
        break;
    case Mutation::Horn:
        sketch.shape(Path({58, -72}).arc({120, -84}, {170, -150}).arc({160, -50}, {90, -26}), 0xFFE2A8);
        break;
    case Mutation::Spark:
        for (const double degrees : {25, 155}) {
            const Placed placed(painter, polar(128, degrees), 1, degrees + 90 + 6 * sway);
            sketch.polygon({{8, -46}, {-24, 6}, {-4, 6}, {-10, 44}, {24, -10}, {4, -10}}, 0xFFE23D);
        }
        break;
    case Mutation::Leaf: {
        const Placed placed(painter, {-30, -86}, 1, -24 + 5 * sway);
        sketch.shape(
            Path({0, 0}).curve({-62, -40}, {-30, -92}, {0, -112}).curve({36, -86}, {56, -36}, {0, 0}),
            0x58C84F);
        sketch.line({{0, 0}, {0, -80}}, 0x247A2A, 6);
        break;
    }
    case Mutation::Whirl:
        for (int arm = 0; arm < 4; ++arm)
            sketch.stroke(Path(polar(104, 90 * arm + 14 * sway))
                              .arc(polar(160, 90 * arm + 25), polar(156, 90 * arm + 66 + 14 * sway)),
                          0x8FE0FF, 10);
        break;
    case Mutation::Feelers:
        for (const double x : {4, 52}) {
            drawLimb(sketch, Path({x / 2, -84}).arc({x - 10, -130}, {x + 8 * sway, -168}), 0xFF9FC0, 7);
            sketch.disc({x + 8 * sway, -172}, 21, Qt::white);
            sketch.dot({x + 8 * sway + 6, -172}, 9, kLine);
        }
        break;
    case Mutation::Slime:
        sketch.shape(Path({-96, 30})
                         .curve({-150, 120}, {-100, 126}, {-64, 112})
                         .arc({-44, 150 + 6 * sway}, {-20, 118})
                         .arc({20, 110}, {44, 120})
                         .arc({66, 156 - 6 * sway}, {80, 106})
                         .curve({130, 100}, {116, 60}, {96, 30}),
                     0xA6F05A);
        break;
    case Mutation::Ghost: {
        Path veil({0, -112});
        veil.curve({-100, -112}, {-140, -84}, {-190, -84 + 8 * sway});
        for (int fold = 0; fold < 4; ++fold)
            veil.arc({-140, -63.0 + 42 * fold}, {-190, -42.0 + 42 * fold + 8 * sway});
        sketch.fill(veil.curve({-140, 84}, {-100, 112}, {0, 112}), QColor(200, 220, 255, 150));
        break;
    }
    default: break;
    }
}

void drawOnHero(const Sketch& sketch, Mutation mutation, const HeroLooks& looks) {
    switch (mutation) {
    case Mutation::Shell: {
        QPainterPath shell;
        shell.arcMoveTo(squareAround({}, 114), 70);
        shell.arcTo(squareAround({}, 114), 70, looks.shellBroken ? 50 : 150);
        shell.arcTo(squareAround({}, 76), looks.shellBroken ? 120 : 220, looks.shellBroken ? -50 : -150);
        shell.closeSubpath();
        sketch.shape(shell, 0xC8843C);
        for (int rib = 1; rib < (looks.shellBroken ? 2 : 6); ++rib)
            sketch.line({polar(79, -70 - 25 * rib), polar(111, -70 - 25 * rib)}, 0x7A4A1C, 6);
        break;
    }
    case Mutation::Venom:
        for (int spot = 0; spot < 4; ++spot)
            Sketch(sketch.painter(), QColor(0x6B2FB0), 6).disc(polar(76, 104 + 24 * spot), 11, kPoison);
        break;
    case Mutation::Camouflage:
        for (int blot = 0; blot < 7; ++blot) {
            const Placed placed(sketch.painter(), polar(72 - 10 * (blot % 2), 51 * blot + 12), 1,
                                51 * blot + 80);
            drawOval(sketch.painter(), {}, 27, 14, blot % 2 == 0 ? 0x7FB069 : 0xB8C98A);
        }
        break;
    case Mutation::Heart:
        sketch.shape(
            Path({0, -52}).curve({-56, -84}, {-26, -120}, {0, -96}).curve({26, -120}, {56, -84}, {0, -52}),
            0xFF4D6D);
        break;
    case Mutation::Pouch:
        for (const double side : {-1, 1})
            sketch.disc({84 * side, 36}, 36, 0xFFC9A0);
        break;
    case Mutation::Jaws:
        sketch.shape(
            Path({-84, 36}).curve({-70, 140}, {110, 150}, {124, 24}).curve({70, 100}, {-40, 100}, {-84, 36}),
            0xFF8FA3);
        break;
    default: break;
    }
}

} // namespace

void drawHerosBody(QPainter& painter, const HeroLooks& looks) {
    const Sketch sketch(painter, kLine, 7);
    const auto forEachMutation = [&looks](const auto& draw) {
        for (std::size_t index = 0; index < kMutationKeys.size(); ++index)
            if (looks.body.has(static_cast<Mutation>(index)))
                draw(static_cast<Mutation>(index));
    };
    drawRealmsLimbs(sketch, looks);
    forEachMutation([&](Mutation mutation) { drawBehindHero(sketch, mutation, swayOf(looks.frame)); });
    if (looks.spiked)
        Sketch(painter, kSpikeEdge, 7).shape(starPath({}, 136, 94, kThreatSpikes), Qt::white);
    const QColor colour = kHeroColours[looks.seat];
    sketch.disc({}, 100, blend(colour, QColor(0x5A6A9A), 0.3));
    sketch.dot({3, -7}, 89, colour);
    if (looks.seat == Seat::Second)
        sketch.shape(Path({-40, -84})
                         .lines({{-44, -136}, {-12, -110}, {6, -146}, {20, -108}, {50, -128}, {40, -84}})
                         .arc({0, -100}, {-40, -84}),
                     0xFFD93B);
    forEachMutation([&](Mutation mutation) { drawOnHero(sketch, mutation, looks); });
}

void drawHerosFace(QPainter& painter, const HeroLooks& looks, QPointF gaze, double mouth) {
    const Sketch sketch(painter, kLine, 5);
    drawPlayersFace(painter, 100, gaze, mouth);
    const Placed placed(painter, gaze * 8);
    if (looks.body.has(Mutation::Tongue))
        drawLimb(sketch, Path({4, 42}).curve({20, 84}, {70, 84}, {62, 56}), 0xFF6F8F, 15);
    if (looks.body.has(Mutation::Fang))
        for (const double x : {-19, 19})
            Sketch(painter, kLine, 3).polygon({{x - 14, 22}, {x + 14, 22}, {1.2 * x, 112}}, 0xFFE9B0);
}

void putHero(QPainter& painter, QPointF at, double radius, const HeroLooks& looks, bool facesLeft) {
    const Placed placed(painter, at, radius / 100);
    painter.scale(facesLeft ? -1 : 1, 1);
    drawHerosBody(painter, looks);
    drawHerosFace(painter, looks, {1, 0}, 0.6);
    if (!looks.body.has(Mutation::Young))
        return;
    for (const QPointF young : {QPointF(165, 100), {-150, -130}}) {
        const Placed small(painter, young, 0.3);
        drawHerosBody(painter, {looks.realm});
        drawHerosFace(painter, {}, {1, 0}, 0.6);
    }
}

} // namespace petka::eat
