#include "games/adventures/view/art/boon_art.h"

#include "games/adventures/view/art/upgrades.h"
#include "games/adventures/view/art/weapons.h"

namespace petka::adventures {
namespace things {
namespace {

void drawPhotocopy(const Sketch& sketch) {
    for (const double shift : {-8.0, 8.0}) {
        sketch.box({-16 + shift, -22 + 0.6 * shift, 32, 42}, shift < 0 ? kSteel : QColor(Qt::white), 3);
        sketch.disc({shift, 0.6 * shift}, 7, kInkBlue);
    }
}

void drawRubberBall(const Sketch& sketch) {
    sketch.disc({}, 23, 0x3FE0C5);
    sketch.stroke(Path({-21, -6}).curve({-6, 14}, {8, -16}, {21, 6}), 0x7D3CC8, 7);
    sketch.dot({-8, -13}, 4, Qt::white);
}

void drawCompass(const Sketch& sketch) {
    for (const double side : {-1.0, 1.0})
        sketch.polygon({{-4, -18}, {4, -18}, {side * 19, 28}}, side < 0 ? kSteel : QColor(0xF2C233));
    sketch.box({-3, -31, 6, 10}, kSteel, 2);
    sketch.disc({0, -17}, 8, 0x2D7FE0);
}

void drawGossip(const Sketch& sketch) {
    sketch.shape(Path({-10, 14})
                     .curve({-42, 0}, {-22, -25}, {0, -25})
                     .curve({34, -25}, {38, 16}, {2, 16})
                     .line({-16, 28})
                     .closed(),
                 Qt::white);
    sketch.polygon({{5, -20}, {-9, -2}, {0, -2}, {-4, 11}, {11, -8}, {2, -8}}, kGold);
}

void drawMagnet(const Sketch& sketch) {
    const Path bow = Path({-16, 22}).line({-16, -4}).curve({-16, -27}, {16, -27}, {16, -4}).line({16, 22});
    sketch.stroke(bow, kOutline, 17);
    sketch.stroke(bow, kRed, 12);
    for (const double x : {-23.5, 8.5})
        sketch.box({x, 14, 15, 15}, Qt::white, 2);
}

void drawChemistry(const Sketch& sketch) {
    sketch.polygon({{-7, -24}, {7, -24}, {7, -6}, {24, 25}, {-24, 25}, {-7, -6}}, 0xE4F5FF);
    sketch.polygon({{-13, 5}, {13, 5}, {24, 25}, {-24, 25}}, 0x5CE08A);
    sketch.box({-10, -28, 20, 6}, Qt::white, 3);
    sketch.dot({4, 15}, 4, Qt::white);
}

void drawCarbonPaper(const Sketch& sketch) {
    for (const int sheet : {-1, 1, 0}) {
        const Placed fanned(sketch.painter(), {0, 24}, 1, 30 * sheet);
        sketch.box({-11, -50, 22, 44}, sheet == 0 ? 0x4A3FC8 : 0x9C94F0, 2);
    }
}

void drawMirror(const Sketch& sketch) {
    sketch.box({-4, 10, 8, 20}, 0xD9A93F, 3);
    sketch.oval({0, -8}, 20, 22, 0xD9A93F);
    sketch.oval({0, -8}, 14, 16, 0xBFE3FF);
    sketch.line({{-6, -3}, {5, -16}}, Qt::white, 4);
}

void drawCapitals(const Sketch& sketch) {
    for (const auto& [colour, width] : {std::pair{kOutline, 15.0}, {kInkBlue, 10.0}})
        sketch.stroke(Path({-19, 22}).line({0, -22}).line({19, 22}).jump({-11, 9}).line({11, 9}), colour,
                      width);
}

void drawIceCream(const Sketch& sketch) {
    sketch.polygon({{-15, -2}, {15, -2}, {0, 31}}, 0xE0A85A);
    sketch.disc({-8, -8}, 12, 0xBFEFFF);
    sketch.disc({8, -8}, 12, 0xFF9EC4);
    sketch.disc({0, -19}, 11, Qt::white);
}

void drawHotPepper(const Sketch& sketch) {
    sketch.stroke(Path({10, -16}).arc({12, -28}, {22, -27}), 0x2F8F4F, 6);
    sketch.shape(
        Path({0, -16}).curve({2, 8}, {-10, 18}, {-26, 22}).curve({4, 34}, {28, 12}, {21, -12}).closed(),
        kRed);
    sketch.oval({11, -15}, 12, 5, 0x3C9A3F);
}

void drawBoomerang(const Sketch& sketch) {
    const Path wing = Path({-22, -18}).curve({34, -24}, {22, -8}, {14, 24});
    sketch.stroke(wing, kOutline, 17);
    sketch.stroke(wing, 0xE0953F, 12);
    sketch.dot({-12, -19}, 3.5, Qt::white);
    sketch.dot({17, 14}, 3.5, Qt::white);
}

void drawSnowball(const Sketch& sketch) {
    sketch.disc({-22, 16}, 6, Qt::white);
    sketch.disc({-12, 10}, 10, Qt::white);
    sketch.disc({9, -4}, 21, Qt::white);
    sketch.stroke(Path({4, 10}).arc({22, 10}, {23, -6}), 0xBFE3FF, 4);
}

void drawCorrector(const Sketch& sketch) {
    sketch.box({-6, -30, 12, 22}, 0x2D7FE0, 3);
    sketch.box({-17, -10, 34, 38}, Qt::white, 8);
    sketch.patch({-16, 2, 32, 16}, 0x2D7FE0);
    sketch.cross({0, 10}, 4.5, Qt::white, 3);
}

void drawExclamation(const Sketch& sketch) {
    sketch.polygon({{-11, -28}, {11, -28}, {6, 8}, {-6, 8}}, kGold);
    sketch.disc({0, 21}, 8, kGold);
}

void drawEcho(const Sketch& sketch) {
    sketch.disc({-19, 0}, 8, kInkBlue);
    for (const double x : {-6.0, 5.0, 16.0})
        for (const auto& [colour, width] : {std::pair{kOutline, 9.0}, {kInkBlue, 4.5}})
            sketch.stroke(Path({x, -16 - x / 2}).arc({x + 17, 0}, {x, 16 + x / 2}), colour, width);
}

void drawPaperClips(const Sketch& sketch) {
    const Placed tilt(sketch.painter(), {}, 1, 35);
    for (const auto& [colour, width] : {std::pair{kOutline, 8.0}, {QColor(0x8FE0FF), 4.0}})
        sketch.stroke(Path({12, -12})
                          .line({12, 16})
                          .curve({12, 32}, {-12, 32}, {-12, 16})
                          .line({-12, -18})
                          .curve({-12, -30}, {4, -30}, {4, -18})
                          .line({4, 14}),
                      colour, width);
}

void drawDuck(const Sketch& sketch) {
    sketch.shape(Path({-27, -4}).curve({-26, 34}, {30, 34}, {20, 0}).arc({-8, 8}, {-27, -4}), kGold);
    sketch.oval({22, -10}, 9, 4.5, 0xFF8A1F);
    sketch.disc({7, -12}, 14, kGold);
    sketch.dot({11, -15}, 3, kOutline);
    sketch.stroke(Path({-12, 10}).arc({-4, 20}, {6, 11}), 0xD9A01F, 3);
}

void drawLeakyPen(const Sketch& sketch) {
    sketch.oval({6, 23}, 24, 6, 0x2F62D8);
    sketch.box({-21, -10, 36, 32}, 0x2F62D8, 8);
    sketch.box({-11, -22, 16, 13}, kSteel, 2);
    sketch.patch({-14, 0, 22, 13}, Qt::white, 2);
}

void drawPartyHat(const Sketch& sketch) {
    sketch.polygon({{-20, 26}, {0, -22}, {20, 26}}, 0xB478FF);
    for (const QPointF dot : {QPointF(-8, 18), QPointF(7, 13), QPointF(-1, 0)})
        sketch.dot(dot, 4, kGold);
    sketch.disc({0, -23}, 7, 0x3FE0C5);
}

void drawHelmet(const Sketch& sketch) {
    sketch.shape(Path({-23, 16}).curve({-23, -28}, {23, -28}, {23, 16}).closed(), 0xFFB01F);
    sketch.box({-5, -19, 10, 26}, kGold, 3);
    sketch.box({-30, 14, 60, 10}, 0xFFB01F);
}

void drawRacket(const Sketch& sketch) {
    const Placed tilt(sketch.painter(), {}, 1, 30);
    sketch.box({-4, 6, 8, 26}, 0x333747, 3);
    sketch.oval({0, -11}, 17, 20, 0x22B573);
    sketch.oval({0, -11}, 12, 15, Qt::white);
    sketch.cross({0, -11}, 8, 0x8A8FA0, 2);
}

void drawFirecracker(const Sketch& sketch) {
    const Placed larger(sketch.painter(), {-2, 6}, 1.15, 15);
    drawShot(sketch.painter(), Bullet::Type::Cracker);
}

void drawSkateboard(const Sketch& sketch) {
    for (const double x : {-16.0, 16.0})
        sketch.disc({x, 11}, 7, kGold);
    const Path deck = Path({-28, -7}).arc({-24, 1}, {-14, 1}).line({14, 1}).arc({24, 1}, {28, -7});
    sketch.stroke(deck, kOutline, 12);
    sketch.stroke(deck, 0x22B573, 7);
}

void drawPinata(const Sketch& sketch) {
    sketch.shape(starPath({0, 2}, 30, 15, 6), 0xFF6FB5);
    sketch.disc({0, 2}, 15, kGold);
    sketch.disc({0, 2}, 7, 0x3FE0C5);
}

void drawDeadline(const Sketch& sketch) {
    sketch.polygon({{-16, -22}, {16, -22}, {3, 0}, {16, 22}, {-16, 22}, {-3, 0}}, 0xE4F5FF);
    sketch.fill(polygonPath({{0, 8}, {12, 21}, {-12, 21}}), 0xF2A01F);
    sketch.fill(polygonPath({{0, -2}, {7, -12}, {-7, -12}}), 0xF2A01F);
    for (const double y : {-28.0, 21.0})
        sketch.box({-21, y, 42, 7}, 0xA8733A, 3);
}

void drawCoffeePot(const Sketch& sketch) {
    sketch.line({{8, 0}, {29, -18}}, kOutline, 6);
    sketch.polygon({{-22, -14}, {10, -14}, {6, -4}, {14, 26}, {-24, 26}, {-16, -4}}, 0xD9823F);
    sketch.oval({-6, -14}, 16, 5, 0x6B3F24);
    sketch.stroke(Path({-6, -20}).curve({-14, -25}, {2, -26}, {-6, -31}), Qt::white, 3);
}

void drawPiggyBank(const Sketch& sketch) {
    for (const double x : {-17.0, 5.0})
        sketch.box({x, 12, 10, 14}, 0xF08FB4, 3);
    sketch.disc({-3, -20}, 8, kGold);
    sketch.oval({-2, 2}, 25, 18, 0xFF9EC4);
    sketch.oval({23, 3}, 6, 8, 0xF08FB4);
    sketch.polygon({{6, -12}, {15, -21}, {17, -8}}, 0xF08FB4);
    sketch.dot({12, -2}, 2.6, kOutline);
}

void drawUmbrella(const Sketch& sketch) {
    sketch.stroke(Path({0, 0}).line({0, 22}).curve({0, 32}, {-11, 32}, {-11, 22}), kOutline, 4.5);
    sketch.shape(Path({-30, 2})
                     .curve({-26, -36}, {26, -36}, {30, 2})
                     .arc({20, -6}, {10, 2})
                     .arc({0, -6}, {-10, 2})
                     .arc({-20, -6}, {-30, 2}),
                 0x2D7FE0);
}

void drawCactus(const Sketch& sketch) {
    for (const auto& [colour, width] : {std::pair{kOutline, 15.0}, {QColor(0x3FB04F), 10.0}})
        sketch.stroke(
            Path({0, 14}).line({0, -23}).jump({-18, -14}).arc({-18, 2}, {0, 2}).arc({18, 2}, {18, -9}),
            colour, width);
    sketch.polygon({{-16, 12}, {16, 12}, {12, 30}, {-12, 30}}, 0xB8643C);
    sketch.dot({4, -28}, 4, 0xFF6FB5);
}

void drawDeskLamp(const Sketch& sketch) {
    sketch.line({{-8, 24}, {-20, 0}, {0, -18}}, kOutline, 5);
    sketch.oval({-6, 25}, 17, 5, 0x0E9594);
    sketch.disc({15, -3}, 8, 0xFFF6B0);
    sketch.polygon({{-5, -20}, {4, -28}, {29, -12}, {3, 6}}, 0x0E9594);
}

void drawHeadphones(const Sketch& sketch) {
    const Path band = Path({-22, 10}).curve({-26, -34}, {26, -34}, {22, 10});
    sketch.stroke(band, kOutline, 10);
    sketch.stroke(band, kSteel, 5);
    for (const double x : {-29.0, 14.0})
        sketch.box({x, 0, 15, 26}, 0x7D5CF0, 7);
}

void drawSiren(const Sketch& sketch) {
    sketch.box({-16, -14, 32, 36}, 0x37A8FF, 14);
    sketch.dot({0, 2}, 7, Qt::white);
    sketch.box({-22, 16, 44, 11}, kSteel, 3);
    for (const double degrees : {-140.0, -90.0, -40.0})
        sketch.line({polar(22, degrees), polar(30, degrees)}, kGold, 4.5);
}

const std::map<std::string_view, void (*)(const Sketch&)> kById{{"photocopy", drawPhotocopy},
                                                                {"rubber-ball", drawRubberBall},
                                                                {"compass", drawCompass},
                                                                {"gossip", drawGossip},
                                                                {"magnet", drawMagnet},
                                                                {"chemistry", drawChemistry},
                                                                {"carbon-paper", drawCarbonPaper},
                                                                {"mirror", drawMirror},
                                                                {"capitals", drawCapitals},
                                                                {"ice-cream", drawIceCream},
                                                                {"hot-pepper", drawHotPepper},
                                                                {"boomerang", drawBoomerang},
                                                                {"snowball", drawSnowball},
                                                                {"corrector", drawCorrector},
                                                                {"exclamation", drawExclamation},
                                                                {"echo", drawEcho},
                                                                {"paper-clips", drawPaperClips},
                                                                {"duck", drawDuck},
                                                                {"leaky-pen", drawLeakyPen},
                                                                {"party-hat", drawPartyHat},
                                                                {"helmet", drawHelmet},
                                                                {"racket", drawRacket},
                                                                {"firecracker", drawFirecracker},
                                                                {"skateboard", drawSkateboard},
                                                                {"pinata", drawPinata},
                                                                {"deadline", drawDeadline},
                                                                {"coffee-pot", drawCoffeePot},
                                                                {"piggy-bank", drawPiggyBank},
                                                                {"umbrella", drawUmbrella},
                                                                {"cactus", drawCactus},
                                                                {"desk-lamp", drawDeskLamp},
                                                                {"headphones", drawHeadphones},
                                                                {"siren", drawSiren}};

} // namespace
} // namespace things

bool hasPicture(const Boon& boon) {
    return things::kById.contains(boon.id);
}

// An upgrade that has no picture of its own yet gets a star.
void drawBoon(QPainter& painter, const Boon& boon) {
    for (std::size_t part = 0; part < boon.parts.size(); ++part) {
        const Placed placed(painter, QPointF(12, 8) * (part == 0 ? -1 : 1), 0.68);
        drawBoon(painter, boonNamed(boon.parts[part]));
    }
    if (hasPicture(boon))
        things::kById.at(boon.id)(Sketch(painter));
    else if (boon.parts.empty())
        Sketch(painter).shape(starPath({}, 28, 13, 5), kGold);
}

void drawBoonBadge(QPainter& painter, const Boon& boon, int level) {
    if (boon.parts.empty())
        drawBadge(painter, 0xC9DCF2);
    else
        Sketch(painter).shape(starPath({}, 45, 37, 12), 0xFFE27A);
    drawBoon(painter, boon);
    for (int star = 1; star < level; ++star)
        Sketch(painter).shape(starPath(polar(36, 75 - 30 * star), 16, 7.5, 5), kGold);
}

} // namespace petka::adventures
