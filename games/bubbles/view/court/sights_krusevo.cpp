#include "games/bubbles/view/court/sights.h"

namespace petka::bubbles::sights {
namespace {

constexpr QRgb kSnow = 0xDCE6FA;
constexpr QRgb kSnowyHill = 0xA9BBE0;
constexpr QRgb kLamplight = 0xFFD97A;
constexpr std::array<QRgb, 3> kHouseWalls{0xC9D6F0, 0x8FB0E6, 0xE0CDB8};

/// A pine is 100 units high at a scale of 1.
void pine(const Sketch& sketch, QPointF foot, double scale) {
    const Placed placed(sketch.painter(), foot, scale);
    sketch.patch({-3, -14, 6, 14}, 0x4A3A34);
    for (int tier = 0; tier < 4; ++tier) {
        const double half = 30 - 6 * tier;
        const double low = -10 - 20 * tier;
        sketch.fill(polygonPath({{-half, low}, {0, low - 32}, {half, low}}), 0x2F6A62);
        sketch.fill(Path({-half, low})
                        .arc({-half / 3, low - 10}, {0, low - 4})
                        .arc({half / 3, low - 10}, {half, low})
                        .arc({0, low + 4}, {-half, low}),
                    QColor(kSnow));
    }
}

void paraglider(const Sketch& sketch, QPointF at, double scale, const QColor& wing) {
    const Placed placed(sketch.painter(), at, scale, 8);
    for (const double x : {-34, -12, 12, 34})
        sketch.line({{x, std::abs(x) / 5 - 6}, {0, 40}}, kSnow, 0.7);
    sketch.shape(Path({-38, 4}).arc({0, -34}, {38, 4}).arc({0, -14}, {-38, 4}), wing);
    sketch.line({{0, 41}, {0, 47}, {6, 49}}, kSnow, 4);
}

} // namespace

void pines(const Sketch& sketch) {
    for (const auto& [x, scale] : {std::pair{-38.0, 2.3}, {52.0, 1.9}, {-88.0, 1.3}, {8.0, 1.2}, {96.0, 1.0}})
        pine(sketch, {x, 0}, scale);
}

void hillHouses(const Sketch& sketch) {
    sketch.shape(Path({-260, 0}).curve({-150, -190}, {150, -190}, {260, 0}).closed(), kSnowyHill);
    std::size_t look = 0;
    for (const QPointF foot : {QPointF(-34, -122),
                               {44, -116},
                               {-100, -62},
                               {-6, -58},
                               {92, -60},
                               {-150, 0},
                               {-54, 0},
                               {46, 0},
                               {146, 0}})
        house(sketch, foot, 52, 2, {kHouseWalls[look++ * 2 % 3], kSnow, kLamplight});
}

void makedonium(const Sketch& sketch) {
    sketch.shape(Path({-380, 0}).curve({-200, -50}, {200, -50}, {380, 0}).closed(), kSnowyHill);
    const QPointF middle(0, -116);
    const QColor concrete(0xE6ECFA);
    const std::array<QRgb, 3> glass{0xF08A5A, 0x6FC3F0, 0xF6C945};
    for (const double degrees : {-185, -140, -90, -40, 5}) {
        const Placed turned(sketch.painter(), middle, 1, degrees);
        sketch.shape(
            Path({62, -34}).arc({92, -16}, {122, -19}).line({122, 19}).arc({92, 16}, {62, 34}).closed(),
            concrete);
        sketch.oval({122, 0}, 5, 19, 0x8FB0E6);
    }
    sketch.disc(middle, 84, concrete);
    for (int window = 0; window < 3; ++window) {
        const QPointF at = middle + QPointF(46 * (window - 1), window == 1 ? -40 : -6);
        sketch.oval(at, 20, 23, concrete.darker(108));
        sketch.oval(at, 13, 16, glass[window]);
    }
    sketch.polygon({{-17, -52}, {17, -52}, {62, 0}, {-62, 0}}, kSnow);
    arch(sketch, {0, -52}, 28, 40, 0x9A6B4A);
}

void skiLift(const Sketch& sketch) {
    sketch.polygon({{-700, 0}, {-700, -20}, {-300, -40}, {420, -240}, {700, -280}, {700, 0}}, kSnowyHill);
    sketch.stroke(Path({380, -215})
                      .curve({150, -170}, {360, -120}, {120, -95})
                      .curve({-40, -75}, {120, -30}, {-120, -12}),
                  kSnow, 9);
    sketch.line({{-520, -74}, {420, -322}}, kSnow, 1.2);
    for (const double x : {-280, -40, 200}) {
        const double top = -211 - 0.264 * x;
        sketch.line({{x, top}, {x, top + 96}}, 0x566690, 4);
        sketch.line({{x - 14, top}, {x + 14, top - 6}}, 0x566690, 4);
        sketch.line({{x + 120, top - 32}, {x + 120, top - 8}, {x + 134, top - 8}}, 0xF08A5A, 2.4);
    }
    house(sketch, {-330, -24}, 70, 1, {0xB9803F, kSnow, kLamplight});
}

void paragliders(const Sketch& sketch) {
    sketch.shape(Path({-700, 0}).line({-700, -90}).curve({-300, -170}, {-60, -120}, {260, 0}).closed(),
                 kSnowyHill);
    paraglider(sketch, {60, -250}, 1.1, 0xF08A5A);
    paraglider(sketch, {230, -170}, 0.8, 0x6FC3F0);
    paraglider(sketch, {-110, -300}, 0.6, 0xF6C945);
    const QColor bronze(0x4C6478);
    const Placed statue(sketch.painter(), {-200, -104});
    sketch.box({-22, -8, 44, 12}, kSnow, 2);
    sketch.line({{-13, -8}, {-2, -36}, {13, -8}}, bronze, 7);
    sketch.line({{-2, -36}, {0, -58}}, bronze, 12);
    sketch.line({{-10, -78}, {-13, -62}, {0, -56}, {13, -62}, {10, -78}}, bronze, 5);
    sketch.dot({0, -67}, 5, bronze);
    sketch.oval({0, -85}, 17, 9, bronze);
}

void sweetShop(const Sketch& sketch) {
    house(sketch, {0, -74}, 200, 2, {kHouseWalls[0], kSnow, kLamplight});
    sketch.box({-100, -74, 200, 74}, kHouseWalls[2], 0);
    sketch.box({-88, -52, 124, 42}, kLamplight, 2);
    arch(sketch, {66, 0}, 32, 54, 0x9A6B4A);
    const std::array<QRgb, 3> flavours{0xFF9FBF, 0xB8E08A, 0xFFFFFF};
    for (int cube = 0; cube < 14; ++cube) {
        const int row = cube / 8;
        sketch.box({-82.0 + 14 * (cube % 8 + row), -23.0 - 12 * row, 12, 11}, flavours[cube % 3], 2);
    }
    for (int stripe = 0; stripe < 12; ++stripe)
        sketch.patch({-108.0 + 18 * stripe, -72, 18, 17}, stripe % 2 == 0 ? 0xE8637C : 0xFFFFFF, 4);
}

std::vector<QPointF> firTreeBulbs() {
    std::vector<QPointF> bulbs;
    for (int garland = 3; garland >= 0; --garland)
        for (int bulb = -3; bulb <= 3; ++bulb)
            bulbs.emplace_back(bulb * (25 - 5.5 * garland),
                               -62.0 - 68 * garland - bulb * bulb * 1.4 - 3 * bulb);
    return bulbs;
}

void firTree(const Sketch& sketch) {
    pine(sketch, {}, 3.5);
    for (const QPointF bulb : firTreeBulbs())
        sketch.dot(bulb, 3, 0x8494B4);
}

void church(const Sketch& sketch) {
    sketch.box({-20, -84, 140, 84}, kHouseWalls[2], 0);
    sketch.polygon({{-28, -84}, {-6, -112}, {106, -112}, {128, -84}}, kSnow);
    for (const double x : {14, 50, 86})
        arch(sketch, {x, -22}, 16, 42, kLamplight);
    sketch.box({-72, -170, 52, 170}, QColor(kHouseWalls[2]).lighter(106), 0);
    sketch.box({-64, -208, 36, 38}, kHouseWalls[0], 0);
    arch(sketch, {-46, -175}, 14, 26, kLamplight);
    dome(sketch, {-46, -208}, 21, kSnow);
    sketch.line({{-51, -234}, {-41, -234}}, kSnow, 1.6);
    sketch.disc({-46, -140}, 15, 0xFFF6D8);
    sketch.line({{-49, -150}, {-46, -140}, {-46, -152}}, 0x39456B, 1.8);
    arch(sketch, {-46, 0}, 22, 44, 0x9A6B4A);
}

} // namespace petka::bubbles::sights
