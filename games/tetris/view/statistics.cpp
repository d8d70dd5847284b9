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

/// It holds the losing game of a duel too, which no table of records does.
NumberSetting bestIn(const ModeInfo& mode) {
    return total("best/" + (mode.recordsId.isEmpty() ? mode.id : mode.recordsId));
}

} // namespace

void addToStatistics(const PlayerProfile& profile, const OriginalBoard& board, bool relaxed) {
    profile.change([board, relaxed](ProfileValues& values) {
        const NumberSetting best =
            total("best/" + QString::fromUtf8(board.mode().id == kPick.id ? kPickRecords : board.mode().id));
        const int before = best.read(values);
        progress::addTo(values, total("games"), 1);
        if (board.mode().placer == Placer::Computer) {
            if (!relaxed && board.status().outcome == Outcome::Won &&
                (before == 0 || board.pieces() < before))
                values[best.key] = board.pieces();
            return;
        }
        if (!relaxed)
            values[best.key] = std::max(before, board.status().score);
        progress::addTo(values, total("rows"), board.rows());
        for (const Shape shape : kShapes)
            progress::addTo(values, totalOf(shape), board.pieces(shape));
    });
}

std::vector<StatisticGroup> statistics(const GameInfo& info, const PlayerProfile& profile) {
    StatisticGroup best{PHRASE("Records", "Best results"), {}};
    const auto addBest = [&](const ModeInfo& mode) {
        best.rows.push_back(
            {mode.title, [describe = info.describerOf(mode), score = profile.get(bestIn(mode))] {
                 return score == 0 ? "—" : describe({.won = true, .score = score});
             }});
    };
    for (const Mode& mode : kModes)
        if (mode.form == Mode::Form::OneGame || mode.duel())
            addBest(*info.mode(QString::fromUtf8(mode.id)));
    best.rows.push_back(bestOf(info, *info.mode("sprint"), profile));
    for (const ModeInfo& mode : info.retiredTables)
        if (profile.get(bestIn(mode)) > 0)
            addBest(mode);
    StatisticGroup pieces{PHRASE("Tetris", "Pieces placed"), {}};
    for (const Shape shape : kShapes) {
        pieces.rows.push_back(
            countOf(verbatim(QChar(kShapeLetters[static_cast<int>(shape)])), profile, totalOf(shape)));
        pieces.rows.back().picture = [shape](QPainter& painter) {
            const Placed placed(painter, QRectF({}, kPictureSize).center(), 3.2);
            drawPiece(painter, shape, 0, {});
        };
    }
    return {best,
            {PHRASE("Records", "Statistics"),
             {countOf(PHRASE("Tetris", "Games"), profile, total("games")),
              countOf(PHRASE("Tetris", "Rows"), profile, total("rows")), timePlayed(info, profile)}},
            pieces};
}

} // namespace petka::tetris
