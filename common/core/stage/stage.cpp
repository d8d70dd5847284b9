#include "common/core/stage/stage.h"

#include "common/core/stage/stage_reader.h"

#include <algorithm>

namespace petka {
namespace {

ExtraGoal extraGoalOf(const StageLine& value) {
    const std::size_t sign = std::min(value.text.find("<="), value.text.find(">="));
    if (sign == std::string::npos)
        throw StageError(value.number, "an extra goal is written like 'seconds <= 90' or 'secrets >= 2'");
    return {parseWord({value.number, trimmed(value.text.substr(0, sign))}),
            value.text[sign] == '<' ? ExtraGoal::Bound::AtMost : ExtraGoal::Bound::AtLeast,
            parseNumber({value.number, trimmed(value.text.substr(sign + 2))}), value.number};
}

} // namespace

Stage parseStage(std::string_view text, std::span<const std::string> languages,
                 std::span<const Stage> earlier) {
    if (text.size() > kLargestStageBytes)
        throw StageError(1, "larger than 100 KB, which is the limit");
    const std::vector<StageLine> lines = splitLines(text);
    const auto rule = std::ranges::find(lines, "---", &StageLine::text);
    StageReader header({lines.begin(), rule},
                       rule == lines.end() ? std::max(1, static_cast<int>(lines.size())) : rule->number);

    Stage stage;
    const StageLine key = header.take("key");
    stage.key = parseWord(key);
    if (std::ranges::count(earlier, stage.key, &Stage::key) > 0)
        throw StageError(key.number, "an earlier stage has the key '" + stage.key + "'");
    const StageLine chapter = header.take("chapter");
    stage.chapter = parseNumber(chapter);
    const int before = earlier.empty() ? 0 : earlier.back().chapter;
    if (stage.chapter < std::max(1, before) || stage.chapter > before + 1)
        throw StageError(chapter.number, "chapters have to count up from 1, with none left out");
    for (const std::string& language : languages) {
        stage.name[language] = header.take("name." + language).text;
        stage.goal[language] = header.take("goal." + language).text;
    }
    while (stage.extraGoals.size() < kExtraGoals)
        stage.extraGoals.push_back(extraGoalOf(header.take("extra")));
    stage.text = text;
    header.refuseTheRest();
    if (rule != lines.end())
        stage.body.assign(rule + 1, lines.end());
    return stage;
}

Stage parseStage(std::string_view text) {
    const std::array<std::string, 3> languages{"mk", "ru", "en"};
    Stage earlier;
    earlier.chapter = text.at(text.find("chapter: ") + 9) - '0';
    return parseStage(text, languages, {&earlier, 1});
}

bool looksLikeStage(std::string_view text) {
    return text.find("\n---") != std::string_view::npos;
}

std::string stageMode(std::size_t index) {
    return "stage-" + std::to_string(index + 1);
}

} // namespace petka
