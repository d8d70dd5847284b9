#include "common/core/stage.h"

#include "common/core/stage_fields.h"

#include <algorithm>

namespace petka {
namespace {

ExtraGoal extraGoalOf(const StageLine& value) {
    const std::size_t sign = std::min(value.text.find("<="), value.text.find(">="));
    if (sign == std::string::npos)
        throw StageError(value.number, "an extra goal is written like 'seconds <= 90' or 'secrets >= 2'");
    return {wordOf({value.number, trimmed(value.text.substr(0, sign))}),
            value.text[sign] == '<' ? ExtraGoal::Bound::AtMost : ExtraGoal::Bound::AtLeast,
            numberOf({value.number, trimmed(value.text.substr(sign + 2))}), value.number};
}

} // namespace

Stage parseStage(std::string_view text, std::span<const std::string> languages,
                 std::span<const Stage> earlier) {
    if (text.size() > kLargestStageBytes)
        throw StageError(1, "larger than 100 KB, which is the limit");
    const std::vector<StageLine> lines = linesOf(text);
    const auto rule = std::ranges::find(lines, "---", &StageLine::text);
    StageFields header({lines.begin(), rule},
                       rule == lines.end() ? std::max(1, static_cast<int>(lines.size())) : rule->number);

    Stage stage;
    const StageLine key = header.take("key");
    stage.key = wordOf(key);
    if (std::ranges::count(earlier, stage.key, &Stage::key) > 0)
        throw StageError(key.number, "an earlier stage has the key '" + stage.key + "'");
    const StageLine chapter = header.take("chapter");
    stage.chapter = numberOf(chapter);
    const int before = earlier.empty() ? 0 : earlier.back().chapter;
    if (stage.chapter < std::max(1, before) || stage.chapter > before + 1)
        throw StageError(chapter.number, "chapters have to count up from 1, with none left out");
    for (const std::string& language : languages) {
        stage.name[language] = header.take("name." + language).text;
        stage.goal[language] = header.take("goal." + language).text;
    }
    for (ExtraGoal& goal : stage.extraGoals)
        goal = extraGoalOf(header.take("extra"));
    header.refuseTheRest();
    if (rule != lines.end())
        stage.body.assign(rule + 1, lines.end());
    return stage;
}

std::string stageMode(std::size_t index) {
    return "stage-" + std::to_string(index + 1);
}

} // namespace petka
