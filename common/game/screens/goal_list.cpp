#include "common/game/screens/goal_list.h"

#include "common/game/screens/measure_bar.h"
#include "common/paint/symbols.h"
#include "common/widgets/zoom.h"

#include <QGridLayout>

namespace petka {
namespace {

QWidget* makeGoalSymbol(const Theme& theme, std::optional<bool> met) {
    Symbol symbol = Symbol::Ring;
    if (met)
        symbol = *met ? Symbol::Tick : Symbol::Cross;
    const QColor colour = met.value_or(false) ? QColor(0x2FA84F) : theme.muted;
    const int size = qRound(20 * textScale());
    auto* icon = new PictureView(
        [=](QPainter& painter) {
            drawSymbol(painter, symbol, QRectF({}, kPictureSize).center(), 72, colour);
        },
        size);
    icon->setFixedWidth(size);
    if (met)
        setSpokenName(icon, *met ? PHRASE("Stages", "Met") : PHRASE("Stages", "Missed"));
    return icon;
}

/// `afterPlay` makes the list roomier, and crosses out the goals that were missed.
QWidget* makeList(const Theme& theme, const StageInfo& stage, const StageResult& result, bool afterPlay) {
    auto* list = new QWidget;
    list->setObjectName("goals");
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(afterPlay ? 8 : 0);
    grid->setColumnStretch(1, 1);
    int row = 0;
    const auto add = [&](const Text& words, const char* role, std::optional<bool> met) {
        QLabel* label = makeParagraph(words, role);
        label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        grid->addWidget(makeGoalSymbol(theme, met), row, 0, Qt::AlignTop);
        grid->addWidget(label, row++, 1);
    };
    const auto stateFor = [](bool met, bool judged) {
        return met || judged ? std::optional(met) : std::nullopt;
    };
    const Text target = stage.file != nullptr ? targetInWords(stage.file->conditions) : Text();
    add(target ? [goal = stage.mode.detail, target] { return QString(goal() + '\n' + target()); }
               : stage.mode.detail,
        "", stateFor(result.passed, afterPlay));
    // Extra goals are judged only in a stage that is passed.
    for (std::size_t index = 0; index < stage.extraGoals.size(); ++index)
        add(stage.extraGoals[index], afterPlay ? "" : "small",
            stateFor(result.passed && result.extraGoalsMet.at(index), afterPlay && result.passed));
    return list;
}

} // namespace

QWidget* makeGoalList(const Theme& theme, const StageInfo& stage, const StageResult& best) {
    return makeList(theme, stage, best, false);
}

QWidget* makeResultList(const Theme& theme, const StageInfo& stage, const StageResult& result) {
    return makeList(theme, stage, result, true);
}

} // namespace petka
