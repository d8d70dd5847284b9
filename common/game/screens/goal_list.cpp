#include "common/game/screens/goal_list.h"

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

/// Whether a stage's main goal and its extra goals are met, missed or still open.
struct GoalStates {
    std::optional<bool> main;
    std::array<std::optional<bool>, kExtraGoals> extras{};
};

/// Extra goals are judged only in a stage that is passed. Before play, a missed goal is open again.
GoalStates statesOf(const StageResult& result, bool afterPlay) {
    const auto stateFor = [](bool met, bool judged) {
        return met || judged ? std::optional(met) : std::nullopt;
    };
    GoalStates states{stateFor(result.passed, afterPlay)};
    for (std::size_t index = 0; index < kExtraGoals && result.passed; ++index)
        states.extras[index] = stateFor(result.extraGoalsMet[index], afterPlay);
    return states;
}

QWidget* makeList(const Theme& theme, const StageInfo& stage, const GoalStates& states, bool roomy) {
    auto* list = new QWidget;
    list->setObjectName("goals");
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(roomy ? 8 : 0);
    grid->setColumnStretch(1, 1);
    int row = 0;
    const auto add = [&](const Text& words, const char* role, std::optional<bool> met) {
        QLabel* label = makeParagraph(words, role);
        label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        grid->addWidget(makeGoalSymbol(theme, met), row, 0, Qt::AlignTop);
        grid->addWidget(label, row++, 1);
    };
    add(stage.target
            ? [goal = stage.mode.detail, target = stage.target] { return QString(goal() + '\n' + target()); }
            : stage.mode.detail,
        "", states.main);
    for (std::size_t index = 0; index < stage.extraGoals.size(); ++index)
        add(stage.extraGoals[index], roomy ? "" : "small", states.extras.at(index));
    return list;
}

} // namespace

QWidget* makeGoalList(const Theme& theme, const StageInfo& stage, const StageResult& best) {
    return makeList(theme, stage, statesOf(best, false), false);
}

QWidget* makeProgressList(const Theme& theme, const StageInfo& stage, const Result& soFar) {
    GoalStates states;
    for (std::size_t index = 0; stage.file != nullptr && index < stage.extraGoals.size(); ++index) {
        const ExtraGoal& goal = stage.file->extraGoals[index];
        states.extras.at(index) = goal.settledBy(soFar.countFor(goal));
    }
    return makeList(theme, stage, states, false);
}

QWidget* makeResultList(const Theme& theme, const StageInfo& stage, const StageResult& result) {
    return makeList(theme, stage, statesOf(result, true), true);
}

} // namespace petka
