#include "common/core/stage/stage_reader.h"

#include "common/core/stage/byte_order_mark.h"

#include <charconv>
#include <sstream>

namespace petka {
namespace {

constexpr std::string_view kBlanks = " \t\r";
constexpr std::size_t kLongestWord = 40;

} // namespace

std::string trimmedEnd(std::string_view text) {
    return std::string(text.substr(0, text.find_last_not_of(kBlanks) + 1));
}

std::string trimmed(std::string_view text) {
    return trimmedEnd(text.substr(std::min(text.size(), text.find_first_not_of(kBlanks))));
}

std::vector<StageLine> splitLines(std::string_view text) {
    std::istringstream stream(std::string(text.substr(text.starts_with(kByteOrderMark) ? 3 : 0)));
    std::vector<StageLine> lines;
    for (std::string line; std::getline(stream, line);)
        lines.push_back({static_cast<int>(lines.size()) + 1, trimmedEnd(line)});
    return lines;
}

std::vector<StageLine> split(const StageLine& value, char separator) {
    std::istringstream stream(value.text);
    std::vector<StageLine> parts;
    for (std::string part; std::getline(stream, part, separator);)
        if (!trimmed(part).empty())
            parts.push_back({value.number, trimmed(part)});
    return parts;
}

std::string sourceOf(const Stage& stage) {
    std::string source;
    for (const StageLine& line : stage.body)
        source.append(line.text).push_back('\n');
    return source;
}

int lastLineOf(const Stage& stage) {
    return stage.body.empty() ? 1 : stage.body.back().number;
}

LinesAroundMap::LinesAroundMap(const Stage& stage) : fields(stage.body), line(lastLineOf(stage)) {
    const auto map =
        std::ranges::find(stage.body, "map:", [](const StageLine& each) { return trimmed(each.text); });
    if (map == stage.body.end())
        return;
    fields = {stage.body.begin(), map};
    rows = {map + 1, stage.body.end()};
    line = map->number;
    hasMap = true;
}

void LinesAroundMap::demandMap() const {
    if (!hasMap)
        throw StageError(line, "a line 'map:' is missing");
}

// A word starts with a letter, so that a key is never taken for a stage's number.
std::string parseWord(const StageLine& value) {
    const std::string& text = value.text;
    if (text.empty() || text.size() > kLongestWord || text.front() < 'a' ||
        text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
        throw StageError(value.number, "expected up to 40 small Latin letters, digits and dashes, "
                                       "with a letter first");
    return text;
}

int parseNumber(const StageLine& value, int least, int most) {
    int number = 0;
    const char* end = value.text.data() + value.text.size();
    const auto [stop, error] = std::from_chars(value.text.data(), end, number);
    if (error != std::errc() || stop != end || number < least || number > most)
        throw StageError(value.number, "expected a whole number from " + std::to_string(least) + " to " +
                                           std::to_string(most));
    return number;
}

std::size_t parseIndex(const StageLine& value, std::span<const std::string_view> words) {
    if (const auto found = std::ranges::find(words, value.text); found != words.end())
        return found - words.begin();
    std::string cause = "'" + value.text + "' is none of:";
    for (const std::string_view word : words)
        cause.append(" ").append(word);
    throw StageError(value.number, cause);
}

StageReader::StageReader(std::span<const StageLine> lines, int end) : end_(end) {
    for (const StageLine& line : lines) {
        const std::string text = trimmed(line.text);
        if (text.empty() || text.front() == '#')
            continue;
        const std::size_t colon = text.find(':');
        if (colon == std::string::npos)
            throw StageError(line.number, "expected 'field: value', or '---' before the game's own lines");
        entries_.push_back({trimmed(text.substr(0, colon)), {line.number, trimmed(text.substr(colon + 1))}});
    }
}

bool StageReader::has(const std::string& field) const {
    return std::ranges::count(entries_, field, &Entry::field) > 0;
}

StageLine StageReader::take(const std::string& field) {
    const auto found = std::ranges::find(entries_, field, &Entry::field);
    if (found == entries_.end())
        throw StageError(end_, "a line '" + field + ":' is missing");
    StageLine value = found->value;
    entries_.erase(found);
    if (value.text.empty())
        throw StageError(value.number, "'" + field + ":' has no value");
    return value;
}

std::optional<int> StageReader::takeNumber(const std::string& field, int least, int most) {
    return has(field) ? std::optional(parseNumber(take(field), least, most)) : std::nullopt;
}

std::vector<StageLine> StageReader::takeList(const std::string& field, char separator) {
    return has(field) ? split(take(field), separator) : std::vector<StageLine>();
}

void StageReader::refuseTheRest() const {
    if (!entries_.empty())
        throw StageError(entries_.front().value.number,
                         "'" + entries_.front().field + ":' is unknown, or is there once too often");
}

} // namespace petka
