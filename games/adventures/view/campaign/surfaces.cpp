#include "games/adventures/view/campaign/locations.h"

namespace petka::adventures {
namespace {

constexpr double kSide = kTileUnits;
constexpr QRectF kWholeTile(0, 0, kSide, kSide);

void speckle(const Sketch& sketch, const QColor& colour, int variety, QSizeF size) {
    Random random(variety, Stream::Decoration);
    for (int speck = 0; speck < 16; ++speck) {
        const double x = random.below(76);
        sketch.patch({QPointF(x, random.below(72)), size},
                     speck % 2 == 0 ? colour.lighter(112) : colour.darker(112));
    }
}

void drawPlanks(const Sketch& sketch, const QColor& colour, Cell cell) {
    for (int plank = 0; plank < 4; ++plank) {
        // A plank is two tiles long, and the joints of neighbouring rows are staggered.
        const int row = 4 * cell.row + plank;
        sketch.patch({0, 20.0 * plank, kSide, 20},
                     colour.lighter(96 + varietyOf({(cell.column + row) / 2, row}) % 9));
        sketch.patch({0, 20.0 * plank, kSide, 1.25}, colour.darker(122));
        if ((cell.column + row) % 2 == 0)
            sketch.patch({0, 20.0 * plank, 1.25, 20}, colour.darker(122));
    }
}

void drawFramed(const Sketch& sketch, const QColor& frame, const QColor& picture) {
    sketch.box({8, 6, 64, 34}, frame, 2);
    sketch.patch({12, 10, 56, 26}, picture);
}

void drawBricks(const Sketch& sketch) {
    const QColor mortar(255, 245, 230, 90);
    for (int row = 0; row < 4; ++row) {
        sketch.patch({0, 12.0 * row + 11, kSide, 1.5}, mortar);
        for (int joint = 0; joint < 2; ++joint)
            sketch.patch({40.0 * joint + 20 * (row % 2), 12.0 * row, 1.5, 12}, mortar);
    }
}

void drawPicture(const Sketch& sketch, Hanging hanging, int variety) {
    switch (hanging) {
    case Hanging::Notices:
        drawFramed(sketch, 0x8A5533, 0xC79A5B);
        for (int note = 0; note < 3; ++note)
            sketch.patch({15.0 + 18 * note, 12.0 + (variety + note) % 4, 14, 19},
                         furniture::brightColour(variety + note).lighter(160));
        break;
    case Hanging::Menus:
        drawFramed(sketch, 0xA8733A, 0x2B2E36);
        sketch.disc({24, 23}, 8, 0xF2B544);
        for (const double y : {15.0, 22.0, 29.0})
            sketch.patch({38, y, 25, 2.5}, kPage);
        break;
    case Hanging::Portraits:
        sketch.box({24, 4, 32, 38}, 0xD9A93F, 3);
        sketch.patch({28, 8, 24, 30}, 0x3A4A58);
        sketch.patch({31, 27, 18, 11}, furniture::brightColour(variety), 4);
        sketch.dot({40, 20}, 6.5, 0xF2C49B);
        break;
    case Hanging::Blackboards:
        drawFramed(sketch, 0xA8733A, 0x24503F);
        sketch.line({{17, 13}, {17, 32}, {62, 32}}, kPage, 1.5);
        sketch.stroke(Path({19, 28}).curve({30, variety % 20 - 6.0}, {45, 40}, {62, 14}), kPage, 1.5);
        break;
    case Hanging::Charts:
        drawFramed(sketch, 0x9AA3B2, Qt::white);
        for (int bar = 0; bar < 5; ++bar) {
            const double height = 6 + (variety + 7 * bar) % 17;
            sketch.patch({16.0 + 10 * bar, 34 - height, 7, height}, furniture::brightColour(variety % 5));
        }
        break;
    default:
        drawFramed(sketch, Qt::white, 0x9AD4F5);
        sketch.patch({39, 8, 3, 30}, Qt::white);
        sketch.line({{18, 31}, {28, 15}}, 0xE4F5FF, 3);
    }
}

} // namespace

void drawFloor(const Sketch& sketch, const Floor& floor, Cell cell) {
    const QColor colour(floor.colour);
    const int variety = varietyOf(cell);
    sketch.patch(kWholeTile, colour);
    switch (floor.flooring) {
    case Flooring::Asphalt:
        speckle(sketch, colour, variety, {2.5, 2.5});
        if (variety % 23 == 0)
            sketch.line({{14, 12}, {30, 24}, {33, 44}, {55, 52}, {60, 70}}, colour.darker(120), 2);
        break;
    case Flooring::Grass: speckle(sketch, colour, variety, {2.5, 8}); break;
    case Flooring::Carpet: speckle(sketch, colour, variety, {4, 1.5}); break;
    case Flooring::Planks: drawPlanks(sketch, colour, cell); break;
    case Flooring::Tiles:
        sketch.patch(kWholeTile, colour.darker(116));
        sketch.patch(kWholeTile.adjusted(1, 1, -1, -1), colour.lighter(98 + variety % 6));
        break;
    case Flooring::Chequer:
        for (const double corner : {0.0, kSide / 2})
            sketch.patch({corner, corner, kSide / 2, kSide / 2}, colour.darker(108 + variety % 3));
        break;
    case Flooring::Panels:
        sketch.patch(kWholeTile, colour.darker(125));
        sketch.patch(kWholeTile.adjusted(1.5, 1.5, -1.5, -1.5), colour.lighter(98 + variety % 5));
        for (const QPointF screw : {QPointF(8, 8), QPointF(69, 8), QPointF(8, 69), QPointF(69, 69)})
            sketch.patch({screw, QSizeF(3, 3)}, colour.darker(130));
        break;
    case Flooring::Graph:
        for (int line = 0; line < 4; ++line) {
            const QColor ink = blend(colour, 0x4F7FD0, line == 0 ? 0.35 : 0.14);
            sketch.patch({20.0 * line, 0, 1.5, kSide}, ink);
            sketch.patch({0, 20.0 * line, kSide, 1.5}, ink);
        }
        break;
    case Flooring::Tiers: {
        // Every second row of tiles is drawn as a step down.
        const QRectF tier(0, -kSide * (cell.row % 2), kSide, 2 * kSide);
        sketch.painter().fillRect(kWholeTile,
                                  verticalGradient(tier, colour.darker(122), colour.lighter(108)));
        speckle(sketch, colour, variety, {4, 1.5});
        if (cell.row % 2 == 1)
            sketch.patch({0, kSide - 5, kSide, 5}, 0xE8D9A8);
        break;
    }
    case Flooring::Nested:
        for (int depth = 1; depth < 4; ++depth) {
            const double side = kSide / (1 << depth);
            sketch.patch({kSide - 2 * side, kSide - 2 * side, side, side}, colour.darker(104 + 4 * depth));
        }
        break;
    }
}

void drawHanging(const Sketch& sketch, Hanging hanging, int variety) {
    if (hanging == Hanging::Bricks) {
        drawBricks(sketch);
    } else if (hanging == Hanging::Cables) {
        for (int cable = 0; cable < 3; ++cable)
            sketch.stroke(Path({0, 10.0 + 9 * cable})
                              .arc({40, 18.0 + 9 * cable + variety % 14}, {kSide, 10.0 + 9 * cable}),
                          furniture::brightColour(cable + 1), 3.5);
    } else if (hanging == Hanging::Curtains) {
        for (int fold = 0; fold < 8; ++fold)
            sketch.patch({10.0 * fold, 0, 10, 46}, fold % 2 == 0 ? 0xA82434 : 0x861A28);
        sketch.patch({0, 0, kSide, 7}, 0xD9A93F);
    } else if (hanging == Hanging::Mirrors) {
        drawFramed(sketch, 0xD9A93F, 0xCDE9FA);
        sketch.box({26, 15, 28, 16}, 0xA9CDE4, 1);
        sketch.line({{16, 31}, {24, 15}}, Qt::white, 3);
    } else if (variety % 5 < 2) {
        drawPicture(sketch, variety % 5 == 0 || hanging == Hanging::Portraits ? hanging : Hanging::Windows,
                    variety / 5);
    }
}

void drawLowThing(const Sketch& sketch, LowThing low) {
    sketch.patch({0, 44, kSide, 14}, QColor(10, 10, 25, 40));
    switch (low) {
    case LowThing::Rope:
        sketch.stroke(Path({0, 40}).arc({20, 48}, {40, 36}).arc({60, 48}, {kSide, 40}), 0xA82434, 7);
        sketch.disc({40, 42}, 15, 0xB98A1B);
        sketch.disc({40, 36}, 9, 0xF2C233);
        break;
    case LowThing::Pipe:
        sketch.patch({0, 24, kSide, 28}, 0x7C8498);
        sketch.patch({0, 28, kSide, 9}, kSteel);
        sketch.box({33, 20, 14, 36}, 0x6B6E73, 2);
        break;
    case LowThing::Bench:
        sketch.box({7, 3, 66, 40}, 0xA83844, 9);
        sketch.box({5, 2, 70, 13}, 0x86242F, 6);
        sketch.patch({0, 36, kSide, 41}, 0x6A4426);
        sketch.patch({0, 38, kSide, 27}, 0xCE9A5C);
        break;
    }
}

void drawStrip(const Sketch& sketch, Machine machine) {
    if (machine == Machine::Traffic) {
        sketch.patch(kWholeTile, 0x5E6168);
        for (const double y : {3.0, 73.0})
            sketch.patch({14, y, 52, 4}, 0xF0E6B0);
        return;
    }
    sketch.patch(kWholeTile, 0xD9B23A);
    for (int stripe = 0; stripe < 4; ++stripe) {
        sketch.patch({20.0 * stripe, 0, 10, kSide}, 0x333747);
        sketch.patch({0, 20.0 * stripe, kSide, 10}, 0x333747);
    }
    sketch.patch(kWholeTile.adjusted(7, 7, -7, -7), 0x454B5C);
    if (machine == Machine::Sparks)
        sketch.line({{46, 22}, {32, 41}, {48, 39}, {34, 58}}, 0x8E96A6, 4);
    else
        sketch.disc({40, 40}, 22, 0x5A6174);
}

void drawStreets(const Sketch& sketch, Cell cell) {
    const int variety = varietyOf(cell);
    const QColor haze(0x59636E);
    const auto hazy = [&](const QColor& colour) { return blend(haze, colour, 0.45); };
    const bool avenue = cell.column % 5 == 0;
    if (avenue || cell.row % 4 == 0) {
        const Placed along(sketch.painter(), {avenue ? kSide : 0, 0}, 1, avenue ? 90 : 0);
        sketch.patch(kWholeTile, hazy(0xB9B4A6));
        sketch.patch({0, 14, kSide, 52}, hazy(0x23252C));
        for (const double x : {8.0, 48.0})
            sketch.patch({x, 39, 22, 2}, hazy(Qt::white));
        sketch.patch({5.0 + variety % 50, variety % 2 == 0 ? 21.0 : 48.0, 22, 11},
                     hazy(furniture::brightColour(variety).lighter(130)), 4);
        return;
    }
    sketch.patch(kWholeTile, hazy(0x4E8A42));
    if (variety % 3 == 0) {
        for (int tree = 0; tree < 3; ++tree)
            sketch.dot(QPointF(40, 40) + polar(21, 120 * tree + variety), 15, hazy(0x1E5A24));
        return;
    }
    // A hipped roof.
    const QColor tiles = hazy(variety % 3 == 1 ? 0xE0603C : 0xC8844C);
    const Sketch house(sketch.painter(), tiles.darker(140), 1.5);
    house.box({10, 16, 60, 48}, tiles, 0);
    house.polygon({{10, 16}, {28, 40}, {52, 40}, {70, 16}}, tiles.lighter(118));
    house.polygon({{10, 64}, {28, 40}, {52, 40}, {70, 64}}, tiles.darker(118));
}

} // namespace petka::adventures
