#include "common/game/info/stage_banner.h"

#include "common/core/steps.h"
#include "common/paint/sketch.h"

namespace petka {

void paintStageBanner(Canvas& canvas, QPointF centre, double width, const StageInfo& stage,
                      const Status& status) {
    constexpr double kSeconds = 5;
    const double seconds = secondsIn(status.steps);
    if (seconds > kSeconds || canvas.countingDown())
        return;
    const auto draw = [&](QPainter& painter) {
        QStringList extraGoals;
        for (const Text& goal : stage.extraGoals)
            extraGoals << "+ " + goal();
        const QString extras = extraGoals.join("     ");
        const double inner =
            std::min(width - 24, 12 + std::max({textWidth(stage.mode.title(), 17),
                                                textWidth(stage.mode.detail(), 14), textWidth(extras, 11)}));
        fillRounded(painter, {-inner / 2 - 12, -30, inner + 24, 60}, 10, withAlpha(kOutline, 0.78));
        drawFittedText(painter, {-inner / 2, -30, inner, 24}, stage.mode.title(), 17, QColor(0xFFD93B));
        drawFittedText(painter, {-inner / 2, -8, inner, 20}, stage.mode.detail(), 14, Qt::white);
        drawFittedText(painter, {-inner / 2, 11, inner, 17}, extras, 11, QColor(0xD5DAE6));
    };
    canvas.sprite("stage banner", centre, {-width / 2, -30, width, 60}, draw,
                  std::min(1.0, 2 * (kSeconds - seconds)));
}

} // namespace petka
