#include "common/game/screens/goal_progress.h"

#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "common/paint/symbols.h"

namespace petka {
namespace {

constexpr double kGoalTextSize = 12;
constexpr double kGoalHeight = 20;
constexpr double kWidestGoalWords = 270;
constexpr double kGoalFigureWidth = 48;

struct GoalLook {
    Symbol symbol;
    QColor colour;
};

GoalLook lookOfGoal(const ExtraGoal& goal, int count) {
    if (const std::optional<bool> met = goal.settledBy(count))
        return *met ? GoalLook{Symbol::Tick, 0x6BF09A} : GoalLook{Symbol::Cross, 0xFFA0A8};
    return {Symbol::Ring, Qt::white};
}

QString figureOfGoal(const ExtraGoal& goal, int count) {
    if (goal.measure == "seconds")
        return minutesAndSeconds(count);
    return goal.amount == 0 ? QString() : QString("%1/%2").arg(count).arg(goal.amount);
}

} // namespace

QRectF paintGoalProgress(Canvas& canvas, QPointF corner, const StageInfo& stage, const Result& result,
                         Qt::Orientation way) {
    QRectF covered;
    for (std::size_t index = 0; stage.file != nullptr && index < stage.extraGoals.size(); ++index) {
        const ExtraGoal& goal = stage.file->extraGoals[index];
        const int count = result.countFor(goal);
        const GoalLook look = lookOfGoal(goal, count);
        const QString words = stage.extraGoals[index]();
        const QString figure = look.symbol == Symbol::Ring ? figureOfGoal(goal, count) : QString();
        const double wordsWidth = std::min(kWidestGoalWords, std::ceil(textWidth(words, kGoalTextSize)) + 2);
        const QRectF plate(corner,
                           QSizeF(wordsWidth + 32 + (figure.isEmpty() ? 0 : kGoalFigureWidth), kGoalHeight));
        paintPlate(canvas, plate, kGoalHeight / 2, withAlpha(kOutline, 0.6));
        canvas.sprite({"goal", look.symbol}, corner + QPointF(12, kGoalHeight / 2), 8,
                      [&](QPainter& painter) { drawSymbol(painter, look.symbol, {}, 6, look.colour); });
        paintWords(canvas, {corner + QPointF(23, 0), QSizeF(wordsWidth, kGoalHeight)}, words, kGoalTextSize,
                   look.colour, Qt::AlignLeft);
        if (!figure.isEmpty())
            paintWords(canvas, plate.adjusted(wordsWidth + 24, 0, -8, 0), figure, kGoalTextSize, 0xFFD93B,
                       Qt::AlignRight);
        corner += way == Qt::Horizontal ? QPointF(plate.width() + 6, 0) : QPointF(0, kGoalHeight + 3);
        covered |= plate;
    }
    return covered;
}

} // namespace petka
