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
    sketch.box(body.adjusted(0, -6, 0, -front - 8), top, radius);
}

void Piece::table(const QColor& top) const {
    for (const double x : {area.left() + 9, area.right() - 19})
        sketch.box({x, area.bottom() - 26, 10, 25}, top.darker(175), 2);
    const QRectF board = area.adjusted(2, -4, -2, -17);
    sketch.box(board, top.darker(135), 5);
    sketch.box(board.adjusted(0, 0, 0, -8), top, 5);
}

void Piece::eachTile(const std::function<void(int)>& draw) const {
    for (int row = 0; row * kTileUnits < area.height(); ++row) {
        for (int column = 0; column * kTileUnits < area.width(); ++column) {
            const Placed placed(sketch.painter(),
                                area.topLeft() + QPointF(column + 0.5, row + 0.5) * kTileUnits);
            // Skip tiles outside the image, since a long piece is drawn again for each cached square.
            if (sketch.painter()
                    .transform()
                    .mapRect(squareAround({}, kTileUnits * 0.95))
                    .intersects(sketch.painter().window()))
                draw(variety + 5 * column + 3 * row);
        }
    }
}

void car(const Piece& piece) {
    drawCar(piece.sketch.painter(), brightColour(piece.variety % 7 == 3 ? 1 : piece.variety), false,
            (piece.isUpright() ? 90 : 0) + 180 * (piece.variety % 2));
}

void bench(const Piece& piece) {
    const QRectF& area = piece.area;
    for (const double x : {area.left() + 14, area.right() - 22})
        piece.sketch.patch({x, area.top() + 4, 8, area.height() - 6}, 0x2B2E36, 3);
    for (const double y : {0.0, 16.0})
        piece.sketch.box({area.left() + 6, area.top() + y, area.width() - 12, 13}, 0xB07A3C);
    piece.sketch.box(area.adjusted(2, 36, -2, -17), 0xD39A55);
}

void hedge(const Piece& piece) {
    piece.slab(0x2F7A34, 8, 16);
    piece.eachTile([&](int variety) { foliage(piece.sketch, 38, 0x3C9A3F, variety); });
}

void tree(const Piece& piece) {
    piece.eachTile([&](int variety) {
        piece.sketch.polygon({{-7, 0}, {7, 0}, {11, 32}, {-11, 32}}, 0x7A4A26);
        const Placed crown(piece.sketch.painter(), {0, -22});
        foliage(piece.sketch, 43, variety % 3 == 0 ? 0xC9952B : 0x3C9A3F, variety);
    });
}

void plant(const Piece& piece) {
    piece.eachTile([&](int variety) {
        for (int leaf = -3; leaf <= 3; ++leaf) {
            const Placed placed(piece.sketch.painter(), {0, 6}, 1, 23 * leaf - 90 + variety % 7 - 3);
            piece.sketch.oval({27, 0}, 26 - 2 * std::abs(leaf), 8, leaf % 2 == 0 ? 0x3C9A3F : 0x58B857);
        }
        piece.sketch.polygon({{-21, 6}, {21, 6}, {15, 35}, {-15, 35}}, 0xB8643C);
        piece.sketch.box({-24, 2, 48, 10}, 0xCE7A4E, 3);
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
    piece.sketch.box(area.adjusted(9, 2, -9, -20), Qt::white);
    const QSizeF pillow = piece.isUpright() ? QSizeF(50, 26) : QSizeF(26, 46);
    piece.sketch.box({area.topLeft() + QPointF(15, 8), pillow}, 0xEEF2FA, 9);
    piece.sketch.box(piece.isUpright() ? area.adjusted(6, 42, -6, -12) : area.adjusted(48, 0, -6, -12),
                     brightColour(piece.variety));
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
    piece.eachTile([&](int variety) {
        for (int cloth = 0; cloth < 5; ++cloth)
            piece.sketch.oval({-20.0 + 10 * cloth, -14.0 - 9 * (cloth % 2)}, 14, 12,
                              brightColour(variety + cloth));
        piece.sketch.polygon({{-33, -10}, {33, -10}, {26, 34}, {-26, 34}}, 0xD9BE86);
        for (const double y : {2.0, 13.0, 24.0})
            piece.sketch.line({{-25, y}, {25, y}}, 0xB0925A, 2);
    });
}

void pizzaTable(const Piece& piece) {
    piece.table(0xCE9A5C);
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
