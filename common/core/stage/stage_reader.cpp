#include "common/core/stage/stage_reader.h"

#include "common/core/stage/byte_order_mark.h"

#include <bit>
#include <charconv>
#include <sstream>

namespace petka {
namespace {

constexpr std::string_view kBlanks = " \t\r";
constexpr std::size_t kLongestWord = 40;
constexpr std::size_t kLongestList = 30;

using Replacement = std::pair<std::string_view, std::string_view>;

/// Whether `bytes` is one complete UTF-8 sequence: ASCII, or a lead byte with all its continuation bytes.
bool isWholeCharacter(std::string_view bytes) {
    const auto ones = [](unsigned char byte) { return std::countl_one(byte); };
    return ones(bytes.front()) == 0 ||
           (bytes.size() > 1 && std::ssize(bytes) == ones(bytes.front()) &&
            std::ranges::all_of(bytes.substr(1), [&](char byte) { return ones(byte) == 1; }));
}

/// Returns `text` with non-ASCII characters replaced. Each pair lists characters, and their substitute.
/// A malformed UTF-8 byte becomes U+FFFD, so that the bytes after it are not taken for its continuation.
std::string replaced(std::string_view text, std::initializer_list<Replacement> replacements) {
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view character = firstCharacter(text.substr(at));
        if (!isWholeCharacter(character)) {
            result.append(text.substr(copied, at - copied)).append("\uFFFD");
            copied = ++at;
            continue;
        }
        const auto* const found = std::ranges::find_if(replacements, [&](const Replacement& each) {
            return character.size() > 1 && each.first.find(character) != std::string_view::npos;
        });
        if (found != replacements.end()) {
            result.append(text.substr(copied, at - copied)).append(found->second);
            copied = at + character.size();
        }
        at += character.size();
    }
    return result.append(text.substr(copied));
}

StageLine valueOf(const StageField& field) {
    if (field.value.text.empty())
        throw StageError(field.value.number, FAULT("Stages", "write something after '%1:'"),
                         {excerpt(field.name)});
    return field.value;
}

} // namespace

std::string trimmedEnd(std::string_view text) {
    return std::string(text.substr(0, text.find_last_not_of(kBlanks) + 1));
}

std::string trimmed(std::string_view text) {
    return trimmedEnd(text.substr(std::min(text.size(), text.find_first_not_of(kBlanks))));
}

std::string lowerCase(std::string text) {
    for (char& letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return text;
}

std::string_view firstCharacter(std::string_view text) {
    return text.substr(0, std::max(1, std::countl_one(static_cast<unsigned char>(text.front()))));
}

std::vector<std::string_view> charactersOf(std::string_view text) {
    std::vector<std::string_view> characters;
    for (; !text.empty(); text.remove_prefix(characters.back().size()))
        characters.push_back(firstCharacter(text));
    return characters;
}

std::string excerpt(std::string_view text) {
    const std::vector<std::string_view> characters = charactersOf(text);
    std::string start;
    for (std::size_t index = 0; index < std::min(characters.size(), kLongestWord); ++index)
        start += characters[index];
    return characters.size() > kLongestWord ? start + "..." : start;
}

std::vector<StageLine> splitLines(std::string_view text) {
    std::istringstream stream(replaced(text, {{"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000", " "},
                                              {"\u00AD\u200B\u200E\u200F\u2060", ""},
                                              {kByteOrderMark, ""}}));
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

bool isBlankOrComment(const StageLine& line) {
    const std::string text = trimmed(line.text);
    return text.empty() || text.front() == '#';
}

StageField fieldOf(const StageLine& line) {
    const std::size_t colon = line.text.find(':');
    if (colon == std::string::npos)
        return {"", line};
    std::string value = trimmed(line.text.substr(colon + 1));
    std::ranges::replace(value, '\t', ' ');
    return {lowerCase(trimmed(line.text.substr(0, colon))), {line.number, value}};
}

void refuseValue(const StageField& heading) {
    if (!heading.value.text.empty())
        throw StageError(heading.value.number,
                         FAULT("Stages", "write nothing after '%1:'. The rows start on the next line"),
                         {heading.name});
}

StageLine parseRow(const StageLine& line) {
    StageLine row{
        line.number,
        replaced(line.text, {{"а", "a"}, {"с", "c"}, {"е", "e"}, {"і", "i"}, {"ј", "j"}, {"к", "k"},
                             {"о", "o"}, {"р", "p"}, {"ѕ", "s"}, {"х", "x"}, {"у", "y"}, {"В", "B"},
                             {"С", "C"}, {"Е", "E"}, {"Н", "H"}, {"І", "I"}, {"Ј", "J"}, {"К", "K"},
                             {"О", "O"}, {"Р", "P"}, {"Ѕ", "S"}, {"Т", "T"}, {"Х", "X"}, {"…", "..."}})};
    const auto other = std::ranges::find_if(row.text, [](unsigned char byte) { return byte > '~'; });
    if (other != row.text.end())
        throw unknownSymbol(row, other - row.text.begin());
    return row;
}

StageError missingField(int line, const std::string& name) {
    return {line, FAULT("Stages", "a line '%1:' is missing"), {name}};
}

StageError unknownSymbol(const StageLine& row, std::size_t column) {
    return {{row.number, static_cast<int>(column) + 1},
            FAULT("Stages", "the symbol '%1' means nothing in this game"),
            {std::string(charactersOf(row.text)[column])}};
}

StageError missingStart(int line) {
    return {{line, 0, '@'}, FAULT("Stages", "the map has no start '@'. Put one on it")};
}

StageError missingExit(int line) {
    return {{line, 0, 'E'}, FAULT("Stages", "this goal needs an exit 'E'. Put one on the map")};
}

StageError repeatedSymbol(FaultPosition second, char symbol) {
    return {
        second, FAULT("Stages", "the map can have just one '%1'. Erase this one"), {std::string(1, symbol)}};
}

StageError exitOutOfReach(FaultPosition exit) {
    return {exit, FAULT("Stages", "the exit 'E' cannot be reached from the start. Open a way to it")};
}

StageError writeLike(const StageLine& value, const std::string& example) {
    return {value.number,
            FAULT("Stages", "'%1' cannot be read. Write it like this: %2"),
            {excerpt(value.text), example}};
}

int lastLineOf(std::span<const StageLine> lines) {
    return lines.empty() ? 1 : lines.back().number;
}

LinesAroundMap::LinesAroundMap(const Stage& stage) : fields(stage.body), line(lastLineOf(stage.body)) {
    const auto map =
        std::ranges::find(stage.body, "map", [](const StageLine& each) { return fieldOf(each).name; });
    if (map == stage.body.end())
        return;
    refuseValue(fieldOf(*map));
    fields = {stage.body.begin(), map};
    for (const StageLine& row : std::span(map + 1, stage.body.end()))
        if (!row.text.empty())
            rows.push_back(parseRow(row));
    line = map->number;
    hasMap = true;
}

void LinesAroundMap::demandMap() const {
    if (!hasMap)
        throw missingField(line, "map");
}

// A word starts with a letter, so that a key is never taken for a stage's number.
bool isWord(std::string_view text) {
    return !text.empty() && text.size() <= kLongestWord && text.front() >= 'a' &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

std::string parseWord(const StageLine& value) {
    if (!isWord(value.text))
        throw StageError(
            value.number,
            FAULT("Stages", "use up to 40 small Latin letters, digits and dashes, and start with a letter"));
    return value.text;
}

std::string parseText(const StageLine& value, std::size_t mostCharacters) {
    if (charactersOf(value.text).size() > mostCharacters)
        throw StageError(value.number, FAULT("Stages", "this text is too long. Use at most %1 characters"),
                         {std::to_string(mostCharacters)});
    return value.text;
}

int parseNumber(const StageLine& value, int least, int most) {
    int number = 0;
    const char* end = value.text.data() + value.text.size();
    const auto [stop, error] = std::from_chars(value.text.data(), end, number);
    if (error != std::errc() || stop != end || number < least || number > most)
        throw StageError(value.number, FAULT("Stages", "'%1' has to be a whole number from %2 to %3"),
                         {excerpt(value.text), std::to_string(least), std::to_string(most)});
    return number;
}

std::size_t parseIndex(const StageLine& value, std::span<const std::string_view> words) {
    std::string choices;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (lowerCase(std::string(words[index])) == lowerCase(value.text))
            return index;
        choices.append(index == 0 ? "" : ", ").append(words[index]);
    }
    throw StageError(value.number, FAULT("Stages", "'%1' is not known here. Choose from: %2"),
                     {excerpt(value.text), choices});
}

StageReader::StageReader(std::span<const StageLine> lines, int end) : end_(end) {
    for (const StageLine& line : lines)
        if (!isBlankOrComment(line) && entries_.emplace_back(fieldOf(line)).name.empty())
            throw StageError(
                line.number,
                FAULT("Stages", "this line needs a name, a colon and a value, like 'seconds: 60'"));
}

bool StageReader::has(const std::string& field) const {
    return std::ranges::count(entries_, field, &StageField::name) > 0;
}

StageLine StageReader::take(const std::string& field) {
    const auto found = std::ranges::find(entries_, field, &StageField::name);
    if (found == entries_.end())
        throw missingField(end_, field);
    StageLine value = valueOf(*found);
    entries_.erase(found);
    return value;
}

std::optional<int> StageReader::takeNumber(const std::string& field, int least, int most) {
    return has(field) ? std::optional(parseNumber(take(field), least, most)) : std::nullopt;
}

std::vector<StageLine> StageReader::takeList(const std::string& field, char separator) {
    std::vector<StageLine> parts = has(field) ? split(take(field), separator) : std::vector<StageLine>();
    if (parts.size() > kLongestList)
        throw StageError(parts.front().number,
                         FAULT("Stages", "this list is too long. It can have at most 30 items"));
    return parts;
}

Stage::Words StageReader::takeWords(const std::string& field, std::size_t mostCharacters) {
    Stage::Words words;
    std::erase_if(entries_, [&](const StageField& entry) {
        if (entry.name != field && !entry.name.starts_with(field + '.'))
            return false;
        const std::string language = entry.name == field ? "" : entry.name.substr(field.size() + 1);
        return words.emplace(language, parseText(valueOf(entry), mostCharacters)).second;
    });
    return words;
}

void StageReader::refuseTheRest() const {
    if (!entries_.empty())
        throw StageError(entries_.front().value.number,
                         FAULT("Stages", "'%1:' is misspelt, repeated or not needed here"),
                         {excerpt(entries_.front().name)});
}

} // namespace petka
