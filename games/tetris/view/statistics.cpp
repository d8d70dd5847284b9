#include "games/tetris/view/statistics.h"

#include "common/paint/drawing.h"
#include "common/storage/progress.h"
#include "games/tetris/view/art.h"

namespace petka::tetris {
namespace {

NumberSetting total(const QString& name) {
    return progress::total("tetris", name);
}

NumberSetting totalOf(Shape shape) {
    return total(QString("pieces/") + kShapeLetters[static_cast<int>(shape)]);
}

} // namespace

std::vector<StatisticGroup> statistics(const GameInfo& info, const PlayerProfile& profile) {
    StatisticGroup pieces{PHRASE("Tetris", "Pieces placed"), {}, true};
    for (const Shape shape : kShapes) {
        pieces.rows.push_back(
            countOf(verbatim(QChar(kShapeLetters[static_cast<int>(shape)])), profile, totalOf(shape)));
        pieces.rows.back().picture = [shape](QPainter& painter) {
            const Placed placed(painter, QRectF({}, kPictureSize).center(), 3.2);
            drawPiece(painter, shape, 0, {});
        };
    }
    return {bestResults(info, profile),
            {PHRASE("Records", "Statistics"),
             {countOf(PHRASE("Tetris", "Games"), profile, total("games")),
              countOf(PHRASE("Records", "Wins"), profile, total("wins")),
              countOf(PHRASE("Tetris", "Rows"), profile, total("rows")), timePlayed(info, profile)},
             true},
            pieces};
}

} // namespace petka::tetris
