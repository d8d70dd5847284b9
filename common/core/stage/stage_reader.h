#pragma once

#include "common/core/stage/stage.h"

#include <algorithm>
#include <optional>
#include <string_view>

/// Helpers that parse the lines of stages and tunes. They report faulty text by throwing StageError.
namespace petka {

inline constexpr std::size_t kLongestSentenceCharacters = 200;

std::string trimmedEnd(std::string_view text);
std::string trimmed(std::string_view text);
/// Converts only the letters A to Z to lower case.
std::string lowerCase(std::string text);
/// Returns the bytes of the first character of UTF-8 text, which must not be empty.
std::string_view firstCharacter(std::string_view text);
/// Splits UTF-8 text into the bytes of each character.
std::vector<std::string_view> charactersOf(std::string_view text);
/// Shortens text from a stage's file, with "...", so that an error message can quote it.
std::string excerpt(std::string_view text);
/// Splits text into lines numbered from 1, with no trailing blanks, invisible characters or special spaces.
std::vector<StageLine> splitLines(std::string_view text);
/// Returns the trimmed parts of a value between separators, without the empty parts.
std::vector<StageLine> split(const StageLine& value, char separator);
bool isBlankOrComment(const StageLine& line);

/// A line of the form `name: value`.
struct StageField {
    std::string name; ///< The name is in lower case, and empty if the line has no colon.
    StageLine value;
};

StageField fieldOf(const StageLine& line);
/// Throws if a heading such as `map:` has text after its colon.
void refuseValue(const StageField& heading);

/// Turns Cyrillic look-alikes in a map's row into Latin, and "…" into "...". Other non-ASCII text throws.
StageLine parseRow(const StageLine& line);

StageError missingField(int line, const std::string& name);
/// Returns the error for a map symbol that means nothing. `column` is counted from 0.
StageError unknownSymbol(const StageLine& row, std::size_t column);
StageError missingStart(int line);
StageError missingExit(int line);
StageError repeatedSymbol(FaultPosition second, char symbol);
StageError exitOutOfReach(FaultPosition exit);
/// Returns the error for a malformed value, which shows `example` as the right form.
StageError writeLike(const StageLine& value, const std::string& example);

/// Returns the number of the last line, or 1 if there are no lines.
int lastLineOf(std::span<const StageLine> lines);

/// The lines after a stage's `---`, split into the fields before the heading `map:` and the rows after it.
struct LinesAroundMap {
    std::span<const StageLine> fields;
    std::vector<StageLine> rows; ///< The map's rows as parseRow gives them, without blank lines.
    int line = 0;                ///< The number of the `map:` line, or of the last line if there is no map.
    bool hasMap = false;

    explicit LinesAroundMap(const Stage& stage);
    void demandMap() const;
    /// Returns the position of a cell of the map. `column` and `row` are counted from 0.
    FaultPosition positionOf(int column, int row, char remedy = 0) const {
        return {rows[row].number, column + 1, remedy};
    }
};

/// Whether the text is up to 40 small Latin letters, digits and dashes, with a letter first.
bool isWord(std::string_view text);
std::string parseWord(const StageLine& value);
std::string parseText(const StageLine& value, std::size_t mostCharacters);
int parseNumber(const StageLine& value, int least = 0, int most = 1'000'000);
/// Returns the index of `value` among `words`, ignoring letter case. Throws if it is not among them.
std::size_t parseIndex(const StageLine& value, std::span<const std::string_view> words);

/// Returns the index of the row of `table` whose member `id` equals the text of `value`.
template <typename Table, typename Id>
std::size_t parseIndex(const StageLine& value, const Table& table, Id id) {
    std::vector<std::string_view> ids(std::size(table));
    std::ranges::transform(table, ids.begin(), id);
    return parseIndex(value, ids);
}

/// Returns the enumerator that the value names. `words` are in the order of the enumeration.
template <typename Enum>
Enum parseChoice(const StageLine& value, std::initializer_list<std::string_view> words) {
    return static_cast<Enum>(parseIndex(value, {words.begin(), words.size()}));
}

/// A field that holds a whole number. The same constant serves a game's parser and its sliders in the editor.
struct NumberField {
    const char* name;
    int least;
    int most;
};

/// A field that holds one of `words`, or a list of them. The words are in the order of an enumeration.
struct WordField {
    const char* name;
    std::span<const std::string_view> words;

    template <typename Enum>
    Enum parse(const StageLine& value) const {
        return static_cast<Enum>(parseIndex(value, words));
    }
};

/// Reads lines of the form `field: value`. Each `take` removes a line, and `refuseTheRest` rejects any left.
class StageReader {
public:
    /// `end` is the line number that the error for a missing field will give.
    StageReader(std::span<const StageLine> lines, int end);

    bool has(const std::string& field) const;
    /// Removes the field and returns its value. Throws if the field is missing or has no value.
    StageLine take(const std::string& field);
    int take(const NumberField& field) { return parseNumber(take(field.name), field.least, field.most); }
    template <typename Enum>
    Enum take(const WordField& field) {
        return field.parse<Enum>(take(field.name));
    }
    /// Removes an optional field and returns its number. Throws StageError for an invalid number.
    std::optional<int> takeNumber(const std::string& field, int least, int most);
    std::optional<int> takeNumber(const NumberField& field) {
        return takeNumber(field.name, field.least, field.most);
    }
    /// Removes an optional field and returns its parts. Throws StageError if there are over 30.
    std::vector<StageLine> takeList(const std::string& field, char separator = ' ');
    /// Removes `field:` and each `field.CODE:` (CODE is a language), and returns their texts, if any.
    Stage::Words takeWords(const std::string& field, std::size_t mostCharacters);
    /// Throws if a line has not been taken.
    void refuseTheRest() const;

private:
    std::vector<StageField> entries_;
    int end_;
};

} // namespace petka
