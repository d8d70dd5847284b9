#include "common/game/screens/goal_list.h"

#include "common/paint/symbols.h"

#include <QGridLayout>

namespace petka {
namespace {

QWidget* makeSign(const Theme& theme, std::optional<bool> met) {
    Symbol symbol = Symbol::Ring;
    if (met)
        symbol = *met ? Symbol::Tick : Symbol::Cross;
    const QColor colour = met.value_or(false) ? QColor(0x2FA84F) : theme.muted;
    auto* sign = new PictureView(
        [=](QPainter& painter) {
            drawSymbol(painter, symbol, QRectF({}, kPictureSize).center(), 72, colour);
        },
        20);
    sign->setFixedWidth(20);
    if (met)
        setSpokenName(sign, *met ? PHRASE("Stages", "Met") : PHRASE("Stages", "Missed"));
    return sign;
}

} // namespace

QWidget* makeGoalList(const Theme& theme, const StageInfo& stage, const std::optional<StageResult>& result) {
    auto* list = new QWidget;
    list->setObjectName("goals");
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(result ? 8 : 0);
    grid->setColumnStretch(1, 1);
    int row = 0;
    const auto add = [&](const Text& words, const char* role, std::optional<bool> met) {
        QLabel* label = makeParagraph(words, role);
        label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        grid->addWidget(makeSign(theme, met), row, 0, Qt::AlignTop);
        grid->addWidget(label, row++, 1);
    };
    const StageResult outcome = result.value_or(StageResult{});
    add(stage.mode.detail, "", result ? std::optional(outcome.passed) : std::nullopt);
    // Extra goals are judged only in a stage that is passed.
    for (std::size_t index = 0; index < stage.extraGoals.size(); ++index)
        add(stage.extraGoals[index], result ? "" : "small",
            outcome.passed ? std::optional(outcome.extraGoalsMet.at(index)) : std::nullopt);
    return list;
}

} // namespace petka
