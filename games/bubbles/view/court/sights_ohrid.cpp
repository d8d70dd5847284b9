#include "common/paint/scenery.h"
#include "games/bubbles/view/court/sights.h"

namespace petka::bubbles::sights {
namespace {

constexpr HouseLook kOhridHouse{0xFFF3E4, 0xB5482E, 0x6B4430};
constexpr QRgb kWarmStone = 0xD6B48E;
constexpr QRgb kSlope = 0x8FA060;
constexpr QRgb kTimber = 0x8A6238;

void peacock(const Sketch& sketch, QPointF foot) {
    const Placed placed(sketch.painter(), foot);
    arch(sketch, {0, -8}, 70, 36, 0x3FA37A);
    for (int feather = 1; feather < 8; ++feather) {
        sketch.dot(QPointF(0, -9) + polar(27, -22.5 * feather), 4, 0xF6C945);
        sketch.dot(QPointF(0, -9) + polar(27, -22.5 * feather), 2, 0x2F63C9);
    }
    sketch.oval({0, -11}, 6, 11, 0x2F63C9);
    sketch.disc({0, -26}, 4, 0x2F63C9);
}

} // namespace

void boats(const Sketch& sketch) {
    for (const auto& [at, scale] :
         {std::pair{QPointF(-40, -84), 0.5}, {{150, -56}, 0.75}, {{-130, -22}, 1.0}}) {
        const Placed placed(sketch.painter(), at, scale);
        sketch.polygon({{2, -16}, {2, -104}, {48, -16}}, 0xFFF3E4);
        sketch.polygon({{-3, -16}, {-3, -86}, {-36, -16}}, 0xF08A5A);
        sketch.shape(Path({-50, -13}).line({56, -13}).arc({44, 4}, {30, 2}).line({-40, 2}).closed(),
                     0x3C6FA8);
    }
    for (const double x : {40, 78}) {
        sketch.shape(Path({x - 13, -22}).arc({x - 8, -8}, {x + 9, -12}).line({x + 13, -21}).closed(),
                     Qt::white);
        sketch.stroke(Path({x + 9, -14}).curve({x + 18, -24}, {x + 2, -36}, {x + 16, -35}), Qt::white, 3.4);
    }
}

// The church of St John, on its cliff above the lake.
void kaneo(const Sketch& sketch) {
    sketch.polygon(
        {{-170, 0}, {-140, -50}, {-132, -104}, {-96, -124}, {130, -130}, {260, -190}, {700, -260}, {700, 0}},
        0xB99A80);
    sketch.shape(Path({-134, -104})
                     .lines({{-96, -128}, {130, -134}, {260, -194}, {700, -264}, {700, -150}})
                     .arc({200, -70}, {-134, -104}),
                 kSlope);
    for (const double x : {-110, -50, 30, 110})
        sketch.line({{x, -84}, {x - 12, -50}, {x - 4, -20}}, 0x96785F, 1.8);
    cypress(sketch, {92, -122}, 130);
    cypress(sketch, {126, -120}, 95);
    brickChurch(sketch, {-16, -118}, 1.25);
}

void theatre(const Sketch& sketch) {
    sketch.shape(Path({-520, 0}).curve({-400, -230}, {400, -230}, {520, 0}).closed(), kSlope);
    for (const double x : {-250, -120, 170})
        house(sketch, {x, -150 + std::abs(x) / 9}, 50, 2, kOhridHouse);
    cypress(sketch, {40, -160}, 80);
    for (int row = 9; row > 0; --row) {
        const double half = 90 + 26 * row;
        sketch.shape(
            Path({-half, 0}).curve({-half, -20.0 * row - 8}, {half, -20.0 * row - 8}, {half, 0}).closed(),
            QColor(0xEAD7BC).darker(row % 2 == 0 ? 100 : 109));
    }
    for (const double lean : {-1.0, -0.35, 0.35, 1.0})
        sketch.line({{70 * lean, -18}, {200 * lean, -138 + 26 * lean * lean}}, 0xB99A80, 5);
    for (const auto& [x, height] : {std::pair{-330.0, 96.0}, {-290.0, 54.0}, {315.0, 84.0}}) {
        sketch.box({x - 8, -height, 16, height}, 0xFFF3E4, 0);
        sketch.box({x - 13, -height - 7, 26, 7}, 0xFFF3E4, 1);
    }
}

void oldHouses(const Sketch& sketch) {
    sketch.shape(Path({-190, 0}).curve({-140, -160}, {140, -160}, {190, 0}).closed(), kSlope);
    cypress(sketch, {4, -100}, 100);
    for (const QPointF foot : {QPointF(-52, -84), {58, -76}})
        house(sketch, foot, 52, 3, kOhridHouse);
    for (const double x : {-104, 0, 104})
        house(sketch, {x, 0}, 62, x == 0 ? 3 : 2, kOhridHouse);
}

void fortress(const Sketch& sketch) {
    sketch.shape(Path({-560, 0}).curve({-300, -110}, {300, -110}, {560, 0}).closed(), kSlope);
    battlements(sketch, {-330, -128, 660, 84}, kWarmStone);
    for (const double x : {-350, 296})
        battlements(sketch, {x, -156, 54, 116}, QColor(kWarmStone).darker(108));
    for (const double x : {-104, 34}) {
        battlements(sketch, {x, -186, 70, 148}, QColor(kWarmStone).lighter(106));
        sketch.patch({x + 52, -185, 17, 146}, QColor(60, 30, 20, 40));
        arch(sketch, {x + 33, -138}, 7, 20, 0x5A3326);
    }
    arch(sketch, {0, -44}, 40, 60, 0x5A3326);
    sketch.line({{69, -194}, {69, -240}}, 0x5A3326, 1.6);
    sketch.box({69, -240, 36, 20}, 0xE8453C, 0);
    sketch.shape(starPath({87, -230}, 9, 3.5, 8), 0xF6C945);
}

// The Bay of Bones, a rebuilt Bronze Age village on piles.
void stiltHouses(const Sketch& sketch) {
    for (int pile = -15; pile <= 15; ++pile)
        sketch.line({{21.0 * pile, -62}, {21.0 * pile + pile % 3, -24.0 - pile % 2 * 5}}, kTimber, 3.5);
    sketch.box({-325, -70, 650, 9}, 0xB9803F, 2);
    for (const auto& [x, half] :
         {std::pair{-250.0, 38.0}, {-140.0, 48.0}, {-20.0, 36.0}, {110.0, 52.0}, {240.0, 40.0}}) {
        sketch.box({x - half, -108, 2 * half, 38}, 0xD2A877, 2);
        arch(sketch, {x, -70}, 15, 26, 0x5A3326);
        sketch.polygon({{x - half - 10, -102},
                        {x - half / 3, -122 - half},
                        {x + half / 3, -122 - half},
                        {x + half + 10, -102}},
                       0xC9A24E);
        for (const double straw : {-0.6, -0.2, 0.2, 0.6})
            sketch.line({{x + straw * half / 3, -118 - half}, {x + straw * half * 1.2, -106}}, 0xA8823A, 1.2);
    }
}

void monastery(const Sketch& sketch) {
    sketch.shape(Path({-260, 0}).curve({-230, -80}, {230, -80}, {300, 0}).closed(), kSlope);
    house(sketch, {130, -48}, 130, 2, kOhridHouse);
    cypress(sketch, {-150, -40}, 130);
    cypress(sketch, {46, -50}, 150);
    brickChurch(sketch, {-50, -50}, 1.35);
    peacock(sketch, {-190, -2});
    peacock(sketch, {120, -2});
}

void planeTree(const Sketch& sketch) {
    const QColor bark(0xA8896A);
    for (const double side : {-1, 1}) {
        sketch.stroke(Path({side * 20, -90}).arc({side * 60, -210}, {side * 200, -268}), bark, 26);
        sketch.stroke(Path({side * 10, -110}).arc({side * 10, -240}, {side * 70, -320}), bark, 20);
    }
    sketch.shape(
        Path({-72, 0}).arc({-36, -50}, {-46, -135}).line({46, -135}).arc({36, -50}, {72, 0}).closed(), bark);
    arch(sketch, {4, -10}, 30, 70, 0x6B4F38);
    for (const QPointF at : scatterIn({-270, -385, 540, 110}, 26, 5))
        sketch.dot(at + QPointF(0, at.x() * at.x() / 1500), 46,
                   QColor(0x9DB866).darker(100 + qRound(std::abs(at.x())) % 3 * 7));
    sketch.box({-110, -18, 220, 18}, kWarmStone, 4);
}

void reeds(const Sketch& sketch) {
    for (int reed = -9; reed <= 9; ++reed) {
        const QPointF top(8.0 * reed + 10 + reed % 3 * 4, -62.0 - (reed * reed * 7) % 38);
        sketch.stroke(Path({7.0 * reed, 0}).arc({7.0 * reed, top.y() / 2}, top), 0x6E8A45, 2);
        if (reed % 2 == 0)
            sketch.line({top, top + QPointF(2, -13)}, 0x7A5230, 5);
    }
}

} // namespace petka::bubbles::sights
