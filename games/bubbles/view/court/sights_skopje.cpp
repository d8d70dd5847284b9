#include "common/paint/scenery.h"
#include "games/bubbles/view/court/sights.h"

namespace petka::bubbles::sights {
namespace {

constexpr QRgb kLimestone = 0xDDCDAE;
constexpr QRgb kRiver = 0x63B7D6;
constexpr QRgb kGrass = 0x8CC474;
constexpr QRgb kRoofTiles = 0xC8623E;

void minaret(const Sketch& sketch, double x, double height) {
    sketch.box({x - 5, -height, 10, height}, 0xF6F2E8, 0);
    sketch.box({x - 9, -0.75 * height, 18, 5}, 0xF6F2E8, 1);
    sketch.polygon({{x - 6, -height}, {x, -height - 30}, {x + 6, -height}}, 0x8E9AA8);
}

} // namespace

void trees(const Sketch& sketch) {
    for (const auto& [x, scale] : {std::pair{-62.0, 1.5}, {55.0, 1.3}, {-5.0, 1.9}})
        drawTree(sketch.painter(), {x, 0}, scale, QColor(0x62B35A).darker(qRound(90 + 12 * scale)), 0x8A6238);
    sketch.box({60, -24, 52, 9}, 0xB9803F, 2);
    sketch.box({60, -12, 52, 4}, 0xB9803F, 2);
    for (const double x : {66, 106})
        sketch.line({{x, -20}, {x, 0}}, 0x566378, 2);
}

void stadium(const Sketch& sketch) {
    sketch.polygon({{-150, 0}, {-172, -78}, {172, -78}, {150, 0}}, 0xC9D2DE);
    for (int rib = -7; rib <= 7; ++rib)
        sketch.line({{20.0 * rib, 0}, {23.0 * rib, -78}}, 0x93A0B4, 2);
    sketch.patch({-158, -46, 316, 9}, 0xE8453C);
    sketch.patch({-156, -37, 312, 6}, 0xF6C945);
    for (int bay = -4; bay < 4; ++bay) {
        const double lift = 22 - std::abs(bay + 0.5) * 6;
        sketch.shape(
            Path({45.0 * bay, -76})
                .curve({45.0 * bay + 4, -104 - lift}, {45.0 * bay + 41, -104 - lift}, {45.0 * bay + 45, -76})
                .closed(),
            0xF7F9FC);
    }
}

void stoneBridge(const Sketch& sketch) {
    sketch.patch({-900, -26, 1800, 26}, kRiver);
    QPainterPath bridge =
        Path({-350, -12}).line({-350, -62}).arc({0, -138}, {350, -62}).line({350, -12}).closed();
    for (int span = -4; span < 4; ++span) {
        const double half = 36 - 3 * std::abs(span + 0.5);
        QPainterPath opening;
        opening.addEllipse(QPointF(86 * span + 43, -12), half, 70 - 10 * std::abs(span + 0.5));
        bridge -= opening;
    }
    sketch.shape(bridge, kLimestone);
    sketch.stroke(Path({-350, -62}).arc({0, -138}, {350, -62}), QColor(kLimestone).darker(125), 6);
    sketch.polygon({{-12, -70}, {-12, -138}, {0, -150}, {12, -138}, {12, -70}}, kLimestone);
    arch(sketch, {0, -104}, 11, 26, 0x8F7B5A);
    for (const double x : {-290, -180, -80, 80, 180, 290}) {
        const double deck = -100 + x * x / 3200;
        sketch.line({{x, deck}, {x, deck - 24}}, 0x566378, 1.8);
        sketch.disc({x, deck - 27}, 3.5, 0xFFF6D8);
    }
}

void fountain(const Sketch& sketch) {
    for (const double reach : {-110, -75, -45, 45, 75, 110})
        sketch.stroke(Path({reach, -14}).arc({0.7 * reach, -150 + std::abs(reach) / 2}, {0.15 * reach, -30}),
                      0xCDEFFF, 3);
    sketch.box({-19, -130, 38, 120}, 0xF6F2E8, 0);
    for (const double y : {-112, -84, -56})
        sketch.box({-21, y, 42, 8}, 0xB89C62, 1);
    sketch.box({-52, -140, 104, 11}, 0xB89C62, 5);
    sketch.box({-135, -16, 270, 16}, 0xE4DED2, 5);
    const QColor bronze(0x6F8578);
    const Placed statue(sketch.painter(), {-6, -141});
    sketch.line({{-22, 0}, {-26, -16}, {-16, -30}}, bronze, 6);
    sketch.line({{-8, 0}, {-15, -14}, {-10, -28}}, bronze, 6);
    sketch.stroke(Path({-24, -36}).arc({-44, -38}, {-40, -10}), bronze, 5);
    sketch.line({{-15, -33}, {17, -52}}, bronze, 22);
    sketch.line({{20, -56}, {27, -78}, {41, -72}}, bronze, 10);
    sketch.line({{22, -50}, {42, -54}, {46, -42}}, bronze, 5);
    sketch.line({{20, -44}, {36, -40}, {35, -28}}, bronze, 5);
    sketch.line({{-2, -52}, {-4, -76}}, bronze, 10);
    sketch.line({{-4, -74}, {8, -88}}, bronze, 4);
    sketch.line({{8, -88}, {16, -110}}, bronze, 2);
    sketch.dot({-5, -87}, 6, bronze);
}

void bazaar(const Sketch& sketch) {
    minaret(sketch, 88, 170);
    sketch.box({-30, -84, 100, 84}, kLimestone, 0);
    dome(sketch, {20, -84}, 42, 0x9FB4B0);
    dome(sketch, {-70, -58}, 26, 0x9FB4B0);
    int shop = 0;
    for (const QRgb awning : {0xE8453C, 0x2FA7E0, 0xF6C945, 0x35A86B}) {
        const double left = -152 + 76 * shop++;
        sketch.box({left, -52, 76, 52}, 0xF6F2E8, 0);
        sketch.polygon({{left - 3, -52}, {left + 8, -66}, {left + 68, -66}, {left + 79, -52}}, kRoofTiles);
        sketch.box({left + 8, -36, 60, 30}, 0x8A6238, 1);
        for (int stripe = 0; stripe < 6; ++stripe)
            sketch.patch({left + 5 + 11 * stripe, -44, 11, 13}, stripe % 2 == 0 ? awning : 0xFFFFFF, 2);
        for (int pot = 0; pot < 3; ++pot)
            sketch.disc({left + 20 + 18 * pot, -14}, 6, pot == 1 ? 0xE0B04A : 0xD98C52);
    }
}

void kale(const Sketch& sketch) {
    sketch.shape(Path({-260, 0}).curve({-170, -110}, {170, -110}, {260, 0}).closed(), kGrass);
    battlements(sketch, {-175, -122, 350, 66}, kLimestone);
    for (const double x : {-150, -10, 120})
        battlements(sketch, {x - 4, x == -10 ? -176.0 : -152.0, 50, x == -10 ? 124.0 : 100.0},
                    QColor(kLimestone).darker(106));
    arch(sketch, {11, -52}, 22, 36, 0x6E5A40);
    sketch.line({{11, -184}, {11, -218}}, 0x566378, 1.6);
    sketch.polygon({{11, -218}, {38, -210}, {11, -202}}, 0xE8453C);
}

void clockTower(const Sketch& sketch) {
    sketch.box({-34, -96, 68, 96}, kLimestone, 0);
    arch(sketch, {}, 22, 40, 0x6E5A40);
    sketch.box({-27, -232, 54, 136}, 0xC9694A, 0);
    for (const double x : {-10, 10})
        sketch.line({{x, -230}, {x, -98}}, 0xA8523A, 1.2);
    sketch.box({-36, -238, 72, 7}, 0x8E9AA8, 1);
    sketch.box({-20, -272, 40, 34}, 0xC9694A, 0);
    arch(sketch, {0, -241}, 14, 25, 0x5A3326);
    sketch.shape(Path({-25, -272})
                     .curve({-28, -296}, {-4, -294}, {0, -312})
                     .curve({4, -294}, {28, -296}, {25, -272})
                     .closed(),
                 0x9FB4B0);
    sketch.disc({0, -204}, 18, 0xFFFDF4);
    sketch.line({{0, -217}, {0, -204}, {9, -199}}, 0x566378, 2);
}

void vodno(const Sketch& sketch) {
    sketch.shape(Path({-620, 0})
                     .curve({-300, -60}, {-150, -215}, {30, -215})
                     .curve({190, -215}, {330, -70}, {620, 0})
                     .closed(),
                 0x7DB583);
    for (const QPointF at : scatterIn({-270, -110, 580, 105}, 34, 3))
        drawTree(sketch.painter(), at, 0.36, 0x5C9E68, 0x5C9E68);
    const QColor steel(0x8894A6);
    sketch.polygon({{10, -214}, {22, -232}, {38, -232}, {50, -214}}, 0xE4E8EE);
    sketch.box({23, -322, 14, 92}, 0xE4E8EE, 0);
    sketch.box({0, -298, 60, 14}, 0xE4E8EE, 0);
    for (int brace = 0; brace < 7; ++brace)
        sketch.cross({30, -315.0 + 13 * brace}, 6, steel, 0.8);
    for (const double x : {7, 19, 41, 53})
        sketch.cross({x, -291}, 6, steel, 0.8);
    sketch.line({{-300, -40}, {-12, -226}}, steel, 1.2);
    for (const double share : {0.2, 0.5, 0.8})
        sketch.box({-305 + 288 * share, -36 - 186 * share, 10, 9}, 0xE0483C, 3);
}

void aqueduct(const Sketch& sketch) {
    sketch.patch({-900, -22, 1800, 22}, kGrass);
    QPainterPath wall;
    wall.addRect(-630, -132, 1260, 120);
    for (int span = -7; span <= 7; ++span) {
        QPainterPath opening;
        opening.addRoundedRect(QRectF(84 * span - 29, -104, 58, 140), 29, 29);
        wall -= opening;
    }
    sketch.shape(wall, 0xD9B690);
    for (int span = -7; span <= 7; ++span) {
        sketch.stroke(Path({84.0 * span - 32, -74})
                          .curve({84.0 * span - 32, -118}, {84.0 * span + 32, -118}, {84.0 * span + 32, -74}),
                      0xBC6A4A, 5);
        arch(sketch, {84.0 * span + 42, -100}, 8, 18, 0x8F7B5A);
    }
    sketch.patch({-630, -136, 1260, 6}, kGrass, 3);
}

void canyon(const Sketch& sketch) {
    sketch.polygon({{-330, 0}, {-250, -300}, {-110, -210}, {-10, -50}, {90, -230}, {240, -320}, {330, 0}},
                   0xA9BCB4);
    sketch.patch({-900, -52, 1800, 52}, 0x4FB3A5);
    for (const double side : {-1, 1}) {
        const Placed mirrored(sketch.painter(), {});
        sketch.painter().scale(side, 1);
        sketch.polygon({{900, 0},
                        {900, -600},
                        {380, -600},
                        {350, -380},
                        {312, -340},
                        {322, -240},
                        {286, -180},
                        {298, -90},
                        {262, 0}},
                       0xB8B2A4);
        for (const QPointF at : scatterIn({330, -380, 130, 360}, 12, 2)) {
            sketch.line({at, at + QPointF(-8, 30)}, 0x968F80, 1.6);
            sketch.dot(at + QPointF(14, 8), 9, 0x74AC6C);
        }
    }
    sketch.oval({-190, -46}, 75, 9, kGrass);
    brickChurch(sketch, {-190, -48}, 0.6);
    sketch.shape(Path({70, -30}).arc({105, -16}, {140, -30}).closed(), 0xF6C945);
}

void blocks(const Sketch& sketch) {
    for (const QRectF& block : {QRectF(-100, -190, 62, 190), {28, -160, 70, 160}, {-44, -122, 78, 122}}) {
        sketch.box(block, block.height() > 150 ? 0xD5D9E0 : 0xEFE3CC, 1);
        for (int floor = 0; 20 * floor + 30 < block.height(); ++floor)
            sketch.patch({block.left() + 7, block.top() + 10 + 20 * floor, block.width() - 14, 8}, 0x9DBBD6,
                         1);
    }
    sketch.box({-58, -54, 104, 48}, 0xD9382E, 7);
    for (int pane = 0; pane < 10; ++pane)
        sketch.patch({-52.0 + 19 * (pane % 5), pane < 5 ? -48.0 : -29.0, 15, 11}, 0xD8F0FF, 2);
    for (const double x : {-36, 26})
        sketch.disc({x, -7}, 7, 0x566378);
}

} // namespace petka::bubbles::sights
