#include "common/core/stage.h"

#include <algorithm>
#include <charconv>
#include <sstream>

namespace petka {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kBlanks = " \t\r";
constexpr std::size_t kLongestWord = 40;
constexpr int kLargestNumber = 1'000'000;

std::string trimmedEnd(std::string_view text) {
    return std::string(text.substr(0, text.find_last_not_of(kBlanks) + 1));
}

std::string trimmed(std::string_view text) {
    return trimmedEnd(text.substr(std::min(text.size(), text.find_first_not_of(kBlanks))));
}

std::vector<StageLine> linesOf(std::string_view text) {
    std::istringstream stream(std::string(text.substr(text.starts_with(kByteOrderMark) ? 3 : 0)));
    std::vector<StageLine> lines;
    for (std::string line; std::getline(stream, line);)
        lines.push_back({static_cast<int>(lines.size()) + 1, trimmedEnd(line)});
    return lines;
}

// A word starts with a letter, so that a key is never taken for a stage's number.
std::string wordOf(const StageLine& value) {
    const std::string& text = value.text;
    if (text.empty() || text.size() > kLongestWord || text.front() < 'a' ||
        text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
        throw StageError(value.number, "expected up to 40 small Latin letters, digits and dashes, "
                                       "with a letter first");
    return text;
}

int numberOf(const StageLine& value) {
    int number = 0;
    const char* end = value.text.data() + value.text.size();
    const auto [stop, error] = std::from_chars(value.text.data(), end, number);
    if (error != std::errc() || stop != end || number < 0 || number > kLargestNumber)
        throw StageError(value.number, "expected a whole number from 0 to 1000000");
    return number;
}

ExtraGoal extraGoalOf(const StageLine& value) {
    const std::size_t sign = std::min(value.text.find("<="), value.text.find(">="));
    if (sign == std::string::npos)
        throw StageError(value.number, "an extra goal is written like 'seconds <= 90' or 'secrets >= 2'");
    return {wordOf({value.number, trimmed(value.text.substr(0, sign))}),
            value.text[sign] == '<' ? ExtraGoal::Bound::AtMost : ExtraGoal::Bound::AtLeast,
            numberOf({value.number, trimmed(value.text.substr(sign + 2))}), value.number};
}

/// The `field: value` lines of a stage, of which each has to be taken once.
class Header {
public:
    /// `end` is the line that a missing field is blamed on.
    Header(std::span<const StageLine> lines, int end) : end_(end) {
        for (const StageLine& line : lines) {
            const std::string text = trimmed(line.text);
            if (text.empty() || text.front() == '#')
                continue;
            const std::size_t colon = text.find(':');
            if (colon == std::string::npos)
                throw StageError(line.number,
                                 "expected 'field: value', or '---' before the game's own lines");
            entries_.push_back(
                {trimmed(text.substr(0, colon)), {line.number, trimmed(text.substr(colon + 1))}});
        }
    }

    StageLine take(const std::string& field) {
        const auto found = std::ranges::find(entries_, field, &Entry::field);
        if (found == entries_.end())
            throw StageError(end_, "a line '" + field + ":' is missing");
        StageLine value = found->value;
        entries_.erase(found);
        if (value.text.empty())
            throw StageError(value.number, "'" + field + ":' has no value");
        return value;
    }

    void refuseTheRest() const {
        if (!entries_.empty())
            throw StageError(entries_.front().value.number,
                             "'" + entries_.front().field + ":' is unknown, or is there once too often");
    }

private:
    struct Entry {
        std::string field;
        StageLine value;
    };

    std::vector<Entry> entries_;
    int end_;
};

} // namespace

Stage parseStage(std::string_view text, std::span<const std::string> languages,
                 std::span<const Stage> earlier) {
    if (text.size() > kLargestStageBytes)
        throw StageError(1, "larger than 100 KB, which is the limit");
    const std::vector<StageLine> lines = linesOf(text);
    const auto rule = std::ranges::find(lines, "---", &StageLine::text);
    Header header({lines.begin(), rule},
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
