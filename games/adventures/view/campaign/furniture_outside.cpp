#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/campaign/furniture.h"

namespace petka::adventures::furniture {
namespace {

void foliage(const Sketch& sketch, double radius, const QColor& leaves, int variety) {
    for (const auto& [size, colour] :
         {std::pair{1.0, leaves.darker(170)}, {0.92, leaves}, {0.55, leaves.lighter(122)}}) {
        const QPointF centre = QPointF(-1, -1) * radius * (1 - size) * 0.3;
        sketch.dot(centre, 0.7 * size * radius, colour);
        for (int tuft = 0; tuft < 7; ++tuft)
            sketch.dot(centre + polar(0.62 * size * radius, 51 * tuft + 17 * variety), 0.38 * size * radius,
                       colour);
    }
}

} // namespace

QColor brightColour(int variety) {
    constexpr std::array<QRgb, 7> kColours{0xC8453C, 0x3D84B8, 0x4E9E62, 0xE0A33A,
                                           0x8A66B8, 0xE8E6E0, 0x3F9E9A};
    return kColours[variety % kColours.size()];
}

void Piece::slab(const QColor& top, double front, double radius) const {
    const QRectF body = area.adjusted(3, 3, -3, -3);
    sketch.box(body, top.darker(135), radius);
    sketch.box(body.adjusted(0, 0, 0, -front), top, radius);
}

void Piece::eachTile(const std::function<void(int)>& draw) const {
    for (int row = 0; row * kTileUnits < area.height(); ++row) {
        for (int column = 0; column * kTileUnits < area.width(); ++column) {
            const Placed placed(sketch.painter(),
                                area.topLeft() + QPointF(column + 0.5, row + 0.5) * kTileUnits);
            // Skip tiles outside the image, since a long piece is drawn again for each cached square.
            if (sketch.painter()
                    .transform()
                    .mapRect(squareAround({}, kTileUnits * 0.7))
                    .intersects(sketch.painter().window()))
                draw(variety + 5 * column + 3 * row);
        }
    }
}

void car(const Piece& piece) {
    const Placed placed(piece.sketch.painter(), {}, 1, 180 * (piece.variety % 2));
    drawCar(piece.sketch.painter(), brightColour(piece.variety % 7 == 3 ? 1 : piece.variety), false);
}

void bench(const Piece& piece) {
    const QRectF& area = piece.area;
    for (const double x : {area.left() + 16, area.right() - 26})
        piece.sketch.patch({x, -34, 10, 68}, 0x2B2E36, 3);
    for (const double y : {-30.0, -9.0, 12.0})
        piece.sketch.box({area.left() + 4, y, area.width() - 8, 18}, 0xC48A48);
}

void hedge(const Piece& piece) {
    piece.slab(0x2F7A34, 8, 16);
    piece.eachTile([&](int variety) { foliage(piece.sketch, 38, 0x3C9A3F, variety); });
}

void tree(const Piece& piece) {
    piece.eachTile(
        [&](int variety) { foliage(piece.sketch, 50, variety % 3 == 0 ? 0xC9952B : 0x3C9A3F, variety); });
}

void plant(const Piece& piece) {
    piece.eachTile([&](int variety) {
        piece.sketch.disc({0, 3}, 31, 0xB8643C);
        piece.sketch.dot({0, 3}, 24, 0x4B3421);
        for (int leaf = 0; leaf < 7; ++leaf) {
            const Placed placed(piece.sketch.painter(), {}, 1, 51 * leaf + 13 * variety);
            piece.sketch.oval({20, 0}, 19, 8, leaf % 2 == 0 ? 0x3C9A3F : 0x58B857);
        }
    });
}

void cooler(const Piece& piece) {
    piece.slab(0xC5CBD3);
    piece.eachTile([&](int variety) {
        piece.sketch.disc({0, -6}, 26, 0x4A4F60);
        for (int blade = 0; blade < 4; ++blade)
            piece.sketch.dot(QPointF(0, -6) + polar(13, 90 * blade + 20 * variety), 9, 0x9AA3B2);
        piece.sketch.dot({0, -6}, 5, 0x2B2E36);
    });
}

void solarPanel(const Piece& piece) {
    piece.slab(0xC5CBD3, 8, 2);
    piece.eachTile([&](int /*variety*/) {
        for (int cell = 0; cell < 9; ++cell) {
            const int row = cell / 3;
            piece.sketch.patch({-33.0 + 22.5 * (cell % 3), -33.0 + 20 * row, 21, 18},
                               cell % 4 == 0 ? 0x3A63B0 : 0x27468A);
        }
    });
}

void skylight(const Piece& piece) {
    piece.slab(0xE6E8EC, 10, 3);
    piece.eachTile([&](int /*variety*/) {
        piece.sketch.box({-29, -30, 58, 50}, 0x8CC8EC, 2);
        piece.sketch.line({{-16, 10}, {8, -20}}, 0xD8F0FF, 5);
    });
}

void dish(const Piece& piece) {
    piece.sketch.box({-22, 12, 44, 24}, 0x6B6E73);
    piece.sketch.oval({0, -4}, 36, 31, 0xF0F2F6);
    piece.sketch.dot({3, -1}, 20, 0xD5DAE2);
    piece.sketch.line({{3, 0}, {-16, -22}}, 0x4A4F60, 4);
    piece.sketch.dot({-16, -22}, 6, kRed);
}

void bed(const Piece& piece) {
    const QRectF& area = piece.area;
    piece.slab(0xA8733A, 6);
    piece.sketch.box(area.adjusted(9, 8, -8, -12), Qt::white);
    piece.sketch.box({area.left() + 14, -25, 28, 46}, 0xEEF2FA, 9);
    piece.sketch.box(area.adjusted(50, 6, -6, -9), brightColour(piece.variety));
    piece.sketch.patch({area.left() + 52, -32, 12, 61}, brightColour(piece.variety).lighter(135));
}

void sofa(const Piece& piece) {
    const QColor cloth = brightColour(piece.variety % 3);
    piece.slab(cloth.darker(115), 6, 14);
    piece.eachTile([&](int /*variety*/) { piece.sketch.box({-31, -14, 62, 44}, cloth.lighter(112), 10); });
}

void washers(const Piece& piece) {
    piece.eachTile([&](int variety) {
        piece.sketch.box({-37, -37, 74, 74}, 0xEEF0F4, 7);
        piece.sketch.patch({-30, -31, 34, 8}, 0x9AA3B2, 2);
        piece.sketch.dot({22, -27}, 5, 0x4A4F60);
        piece.sketch.disc({0, 8}, 23, 0x9AA3B2);
        piece.sketch.dot({0, 8}, 17, 0x5C87A8);
        piece.sketch.dot({-3, 13}, 9, brightColour(variety));
    });
}

void laundry(const Piece& piece) {
    piece.sketch.disc({}, 35, 0xD9BE86);
    for (int cloth = 0; cloth < 6; ++cloth)
        piece.sketch.oval(polar(14, 60 * cloth + 23 * piece.variety), 16, 12,
                          brightColour(piece.variety + cloth));
}

void pizzaTable(const Piece& piece) {
    piece.slab(0xCE9A5C);
    piece.eachTile([&](int variety) {
        if (variety % 2 == 1) {
            piece.sketch.box({-22, -24, 26, 34}, brightColour(variety), 2);
            piece.sketch.disc({18, 2}, 8, Qt::white);
            return;
        }
        piece.sketch.box({-26, -30, 52, 48}, 0xEBD7A6, 2);
        piece.sketch.disc({0, -6}, 19, 0xF2B544);
        for (int slice = 0; slice < 5; ++slice)
            piece.sketch.dot(QPointF(0, -6) + polar(10, 72 * slice), 3.5, 0xC8453C);
    });
}

} // namespace petka::adventures::furniture
