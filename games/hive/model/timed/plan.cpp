#include "games/hive/model/timed/plan.h"

#include "common/core/stage/stage_reader.h"
#include "games/hive/model/level_text.h"

namespace petka::hive {

namespace {

constexpr std::string_view kLevelTaskLine = "task: level";

Plan readLevelPlan(const Stage& stage) {
    std::string text;
    for (const StageLine& line : std::span(stage.body).subspan(1))
        text += line.text + '\n';
    try {
        return {.task = Task::Level, .combs = 1, .level = parseLevels(text).front()};
    } catch (const LevelError& error) {
        throw StageError(stage.body.front().number + error.line(),
                         FAULT("Stages", "this line of the level cannot be read"));
    }
}

} // namespace

Stage stageOf(const Level& level) {
    return parseStage("game: hive\n---\n" + std::string(kLevelTaskLine) + '\n' + levelText(level));
}

Plan readPlan(const Stage& stage) {
    if (!stage.body.empty() && stage.body.front().text == kLevelTaskLine)
        return readLevelPlan(stage);
    using enum Twist;
    refuseTwists(stage.conditions, std::array{Ice, Wind, Fast, OneLife, TiedHands, Hiccups, Giant});
    StageReader fields(stage.body, lastLineOf(stage.body));
    Plan plan{stage.conditions,
              parseChoice<Task>(fields.take("task"), {"solve", "mend", "finish", "cover", "rings"})};
    // Larger puzzles would take too long to make between two combs.
    if (plan.task == Task::Rings)
        plan.recipe.bees = 1;
    else if (plan.task == Task::Cover)
        plan.recipe.bees = parseNumber(fields.take("bees"), 1, 2);
    else
        plan.recipe.bees = parseNumber(fields.take("bees"), 2, 3);
    if (plan.task == Task::Cover && fields.has("cells"))
        plan.recipe.specials = {kSpecialKinds[parseChoice<std::size_t>(
            fields.take("cells"), {"capped", "chute", "larva", "flower"})]};
    plan.grade = parseNumber(fields.take("grade"), 1, 99);
    plan.combs = fields.takeNumber("combs", 1, Plan::kMostCombs).value_or(Plan::kMostCombs);
    fields.refuseTheRest();
    return plan;
}

} // namespace petka::hive
