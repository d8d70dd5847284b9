#include "games/hive/view/screens/illustration.h"

#include "common/paint/drawing.h"
#include "common/text/clock.h"
#include "games/hive/model/level_text.h"
#include "games/hive/view/board/art.h"

#include <QDate>

namespace petka::hive {

Picture pictureOf(Board board, const Palette& palette) {
    return [board = std::move(board), palette](QPainter& painter) {
        const QRectF sheet({}, kPictureSize);
        painter.fillRect(sheet, QColor(palette.backdrop));
        drawBoard(painter, sheet.adjusted(34, 12, -34, -12), board, palette);
    };
}

Picture illustration(const char* levelText, std::vector<Drop> drops) {
    return [levelText, drops = std::move(drops)](QPainter& painter) {
        const Level level = parseLevels(levelText).front();
        pictureOf(Board::restored(level, drops).value_or(Board(level)))(painter);
    };
}

void drawCalendar(QPainter& painter) {
    const QRectF sheet({}, kPictureSize);
    painter.fillRect(sheet, verticalGradient(sheet, QColor(0xFFD75E), QColor(0xFFA91F)));
    for (int cell = 0; cell < 45; ++cell) {
        const int row = cell / 9;
        drawPolygon(painter, hexagon({(cell % 9 + row % 2 * 0.5) * 42, 12 + row * 36.4}, 22),
                    QColor(255, 255, 255, cell * 7 % 5 * 14));
    }
    {
        const Placed leaf(painter, {134, 93}, 1, -5);
        fillRounded(painter, {-56, -54, 116, 118}, 12, QColor(120, 60, 0, 70));
        fillRounded(painter, {-58, -58, 116, 118}, 12, Qt::white);
        fillRounded(painter, {-58, -58, 116, 32}, 12, QColor(0xD62839));
        painter.fillRect(QRectF(-58, -42, 116, 16), QColor(0xD62839));
        for (const double x : {-34, 26})
            fillRounded(painter, {x, -66, 8, 22}, 4, kBrown);
        painter.fillPath(textPath({0, 17}, QString::number(clock::today().day()), 68), kBrown);
    }
    const Placed bee(painter, {226, 100}, 1, -18);
    drawInsect(painter, 44);
}

} // namespace petka::hive
