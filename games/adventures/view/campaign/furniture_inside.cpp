#include "games/adventures/view/art/people.h"
#include "games/adventures/view/campaign/furniture.h"

namespace petka::adventures::furniture {

void trayTable(const Piece& piece) {
    piece.table(0xF0EBDD);
    piece.eachTile([&](int variety) {
        const Placed tilt(piece.sketch.painter(), {0, -6}, 1, 4 * (variety % 5) - 8);
        piece.sketch.box({-28, -19, 56, 38}, variety % 2 == 0 ? 0xC8683C : 0x4E9E8A, 5);
        piece.sketch.disc({-8, 0}, 14, Qt::white);
        piece.sketch.dot({-8, 0}, 9, variety % 3 == 0 ? 0x7BB043 : 0xD9893A);
        piece.sketch.disc({17, -8}, 6, 0xBFE3FF);
        piece.sketch.line({{12, 8}, {23, 11}}, kSteel, 3);
    });
}

void servingCounter(const Piece& piece) {
    constexpr std::array<QRgb, 4> kFoods{0xD9893A, 0x7BB043, 0xF2DC8A, 0xB5452F};
    piece.slab(0xC5CBD3, 16, 3);
    piece.eachTile([&](int variety) {
        piece.sketch.box({-30, -30, 60, 42}, 0x8E96A6, 5);
        piece.sketch.patch({-26, -26, 52, 34}, kFoods[variety % 4], 4);
        for (int lump = 0; lump < 6; ++lump)
            piece.sketch.dot(QPointF(0, -9) + polar(5 + 2 * lump, 137 * lump), 3.5,
                             QColor(kFoods[variety % 4]).darker(125));
        piece.sketch.line({{10, -10}, {26, 16}}, 0x4A4F60, 4);
    });
}

void dishRack(const Piece& piece) {
    piece.slab(0x9AA3B2, 14, 3);
    piece.eachTile([&](int variety) {
        if (variety % 3 == 0) {
            piece.sketch.line({{-32, -8}, {32, -8}}, 0x333747, 6);
            piece.sketch.disc({0, -8}, 24, 0xD5DAE2);
            piece.sketch.dot({0, -8}, 5, 0x333747);
            return;
        }
        for (int plate = 0; plate < 6; ++plate)
            piece.sketch.oval({-24.0 + 9.5 * plate, -8}, 5, 22, Qt::white);
    });
}

void queuer(const Piece& piece) {
    constexpr std::array<QRgb, 4> kHair{0x2B2118, 0x7A4A26, 0xD9B25A, 0x9A9EAA};
    piece.eachTile([&](int variety) {
        const Outfit outfit{brightColour(variety).darker(125).rgb(), 0, kHair[variety % 4],
                            static_cast<Outfit::Hair>(variety % 3), 0x4A4F60};
        const Placed placed(piece.sketch.painter(), {0, 4}, 0.88);
        drawPerson(piece.sketch.painter(), outfit,
                   {.side = variety % 3 - 1, .away = variety % 2 == 0, .mood = Mood::Asleep});
    });
}

void serviceCounter(const Piece& piece) {
    piece.slab(0xB9854A, 16, 3);
    piece.eachTile([&](int variety) {
        piece.sketch.box({-36, -37, 72, 16}, 0xBFE3FF, 1);
        piece.sketch.patch({-24, -14, 22, 27}, Qt::white, 1);
        if (variety % 2 == 0)
            piece.sketch.disc({16, 0}, 9, 0xF2C233);
        else
            piece.sketch.box({8, -8, 20, 14}, 0x5B4F9E, 2);
    });
}

void seats(const Piece& piece) {
    piece.eachTile([&](int /*variety*/) {
        for (const double x : {-27.0, 21.0})
            piece.sketch.patch({x, -10, 6, 47}, 0x4A4F60, 2);
        piece.sketch.box({-30, -38, 60, 36}, 0x2F5694, 11);
        piece.sketch.box({-34, -2, 68, 26}, 0x4A7FCC, 9);
    });
}

void cabinets(const Piece& piece) {
    piece.eachTile([&](int variety) {
        piece.sketch.box({-38, -37, 76, 74}, variety % 3 == 0 ? 0x7F9488 : 0x8FA39A, 3);
        for (const double y : {-31.0, -9.0, 13.0}) {
            piece.sketch.box({-32, y, 64, 19}, 0xA9BBB2, 2);
            piece.sketch.patch({-10, y + 5, 20, 8}, kPage, 1);
        }
    });
}

void bookshelf(const Piece& piece) {
    piece.slab(0x6E4526, 6, 3);
    piece.eachTile([&](int variety) {
        for (const int shelf : {0, 1}) {
            const double foot = -4 + 33 * shelf;
            piece.sketch.patch({-35, foot - 28, 70, 28}, 0x33200F);
            for (int book = 0; book < 7; ++book) {
                const int which = variety * 3 + book * book + 4 * shelf + book;
                const double height = 26 - 3 * (which % 3);
                piece.sketch.patch({-34.5 + 10 * book, foot - height, 9, height},
                                   brightColour(which).darker(112));
                piece.sketch.patch({-33.0 + 10 * book, foot - 14, 6, 3}, 0xEBD7A6);
            }
        }
    });
}

void desk(const Piece& piece) {
    piece.table(0xC08A50);
    piece.eachTile([&](int variety) {
        const Placed tilt(piece.sketch.painter(), {0, -6}, 1, 9 * (variety % 5) - 18);
        if (variety % 2 == 0)
            piece.sketch.box({-24, -16, 48, 32}, brightColour(variety), 2);
        piece.sketch.box({-21, -14, 21, 27}, 0xF4EEDC, 1);
        piece.sketch.box({0, -14, 21, 27}, 0xF4EEDC, 1);
    });
}

void globe(const Piece& piece) {
    piece.eachTile([&](int variety) {
        piece.sketch.oval({0, 29}, 22, 7, 0x8A5533);
        piece.sketch.box({-4, 10, 8, 19}, 0xD9A93F, 2);
        piece.sketch.stroke(Path({12, -46}).curve({48, -24}, {34, 22}, {-12, 16}), 0xD9A93F, 4);
        piece.sketch.disc({0, -15}, 27, 0x4F9AD0);
        const Placed spun(piece.sketch.painter(), {0, -15}, 1, 50 * variety);
        piece.sketch.oval({-9, -8}, 12, 9, 0x7BB043);
        piece.sketch.oval({10, 9}, 8, 11, 0x7BB043);
    });
}

void pillar(const Piece& piece) {
    piece.eachTile([&](int /*variety*/) {
        piece.sketch.box({-34, 18, 68, 20}, 0xCFC8BA);
        piece.sketch.box({-24, -36, 48, 60}, 0xEDE8DC, 2);
        for (const double x : {-14.0, -4.0, 6.0, 16.0})
            piece.sketch.line({{x, -28}, {x, 18}}, 0xBDB5A4, x > 10 ? 5 : 2.5);
        piece.sketch.box({-33, -44, 66, 14}, 0xCFC8BA);
        piece.sketch.box({-33, -62, 66, 22}, 0xF4F0E6);
    });
}

void mirror(const Piece& piece) {
    QRectF glass = piece.area.adjusted(3, 3, -3, -3);
    for (int depth = 0; depth < 4; ++depth) {
        piece.sketch.box(glass, QColor(0xD9A93F).darker(100 + 12 * depth), 5);
        piece.sketch.patch(glass.adjusted(4, 4, -4, -4), QColor(0xCDE9FA).darker(100 + 12 * depth), 2);
        glass.adjust(0.16 * glass.width(), 0.14 * glass.height(), -0.16 * glass.width(),
                     -0.14 * glass.height());
    }
    for (const double x : {piece.area.left() + 18, piece.area.left() + 34})
        piece.sketch.line({{x, 26}, {x + 30, -26}}, QColor(255, 255, 255, 190), 6);
}

void committeeTable(const Piece& piece) {
    piece.slab(0x2F7A55, 20);
    piece.eachTile([&](int variety) {
        if (variety % 3 == 0) {
            piece.sketch.disc({0, -10}, 12, 0xBFE3FF);
            piece.sketch.disc({20, -2}, 6, 0xE4F5FF);
        } else {
            piece.sketch.box({-17, -29, 34, 40}, variety % 3 == 1 ? 0x27468A : 0xF4EEDC, 2);
        }
    });
}

void computerDesk(const Piece& piece) {
    piece.table(0xD8D2C4);
    piece.eachTile([&](int variety) {
        piece.sketch.box({-26, -35, 52, 33}, 0x333747, 3);
        piece.sketch.patch({-22, -31, 44, 25}, variety % 4 == 0 ? 0x2D5FB8 : 0x16242E);
        for (int row = 0; row < 4; ++row)
            piece.sketch.patch({-19, -28.0 + 5.5 * row, 10.0 + (variety + row * 7) % 26, 2}, 0x7FD8A0);
        piece.sketch.box({-25, 5, 38, 13}, 0xF0F2F6, 2);
        piece.sketch.oval({23, 11}, 4, 6, 0xF0F2F6);
    });
}

void workbench(const Piece& piece) {
    piece.table(0x6F8FA0);
    piece.eachTile([&](int variety) {
        if (variety % 2 == 0) {
            piece.sketch.box({-28, -28, 56, 40}, 0xD5DAE2);
            piece.sketch.patch({-23, -23, 34, 30}, 0x16242E, 3);
            piece.sketch.stroke(Path({-21, -8}).curve({-10, -40}, {-2, 24}, {9, -8}), 0x6CFF8A, 2);
            return;
        }
        piece.sketch.box({-24, -24, 48, 34}, 0x2F8F4F, 2);
        piece.sketch.patch({-9, -15, 18, 14}, 0x23252C);
        piece.sketch.stroke(Path({20, -4}).arc({40, 10}, {8, 18}), kRed, 2.5);
    });
}

void rack(const Piece& piece) {
    piece.eachTile([&](int variety) {
        piece.sketch.box({-38, -38, 76, 76}, 0x2B3040, 3);
        for (int unit = 0; unit < 4; ++unit) {
            const double y = -32 + 16.5 * unit;
            piece.sketch.patch({-32, y, 64, 14}, 0x474F66, 2);
            piece.sketch.patch({-28, y + 5, 30, 4}, 0x23252C);
            piece.sketch.dot({14, y + 7}, 2.6, 0x4FD87A);
            piece.sketch.dot({24, y + 7}, 2.6, (variety + unit) % 3 == 0 ? 0xFFB03B : 0x4FA8F0);
        }
    });
}

void reel(const Piece& piece) {
    piece.eachTile([&](int /*variety*/) {
        piece.sketch.oval({0, 20}, 36, 16, 0x9A6B38);
        for (const double y : {12.0, 3.0, -6.0, -15.0})
            piece.sketch.oval({0, y}, 28, 13, 0x3D84B8);
        piece.sketch.oval({0, -24}, 36, 16, 0xC9955A);
        piece.sketch.oval({0, -24}, 8, 4, 0x4A3018);
    });
}

void partition(const Piece& piece) {
    piece.slab(0x7C93A8, 30, 3);
    piece.eachTile([&](int variety) {
        piece.sketch.line({{-38, -34}, {-38, 34}}, 0x56697C, 2);
        for (int note = 0; note <= variety % 3; ++note)
            piece.sketch.patch({-26.0 + 19 * note, 14.0 + 3 * (note % 2), 13, 13},
                               note == 1 ? 0xFFC9D6 : 0xFFF27A);
    });
}

void printingPress(const Piece& piece) {
    constexpr std::array<QRgb, 4> kInks{0x29B6E8, 0xE8459B, 0xF2D233, 0x333747};
    piece.slab(0x5F7F78, 14);
    piece.sketch.patch(piece.area.adjusted(8, 14, -8, -36), Qt::white);
    piece.eachTile([&](int variety) {
        for (const int roller : {0, 1})
            piece.sketch.box({-27.0 + 32 * roller, -32, 22, 50}, kInks[(2 * variety + roller) % 4], 6);
    });
}

void paperPallet(const Piece& piece) {
    piece.slab(0xB9854A, 8, 2);
    piece.eachTile([&](int variety) {
        for (int ream = 0; ream < 3; ++ream)
            piece.sketch.box({-29.0 + (variety + ream) % 3, -22.0 - 6 * ream, 56, 48}, 0xF4F5F7, 1);
        piece.sketch.patch({-6, -34, 12, 48}, 0x3D84B8);
    });
}

void paperRoll(const Piece& piece) {
    piece.eachTile([&](int /*variety*/) {
        piece.sketch.box({-30, -30, 60, 66}, 0xDDE1E8, 13);
        piece.sketch.oval({0, -27}, 30, 14, Qt::white);
        piece.sketch.oval({0, -27}, 9, 4.5, 0xA8733A);
    });
}

} // namespace petka::adventures::furniture
