#pragma once

#include "common/core/stage/stage.h"

#include <algorithm>
#include <optional>
#include <string_view>

/// Reading the lines of a stage's file, the common ones and a game's own. All of it throws StageError.
namespace petka {

std::string trimmedEnd(std::string_view text);
std::string trimmed(std::string_view text);
/// The lines of a text, numbered from 1.
std::vector<StageLine> splitLines(std::string_view text);
/// The trimmed parts of a value between separators, without the empty ones.
std::vector<StageLine> split(const StageLine& value, char separator);

/// The game's own lines as one text, for a saved round to hold.
std::string sourceOf(const Stage& stage);
/// The line that something missing is blamed on.
int lastLineOf(const Stage& stage);

/// The game's own lines, for a game whose stages end in a map.
struct LinesAroundMap {
    std::span<const StageLine> fields;
    std::span<const StageLine> rows;
    int line = 0; ///< of `map:`
    bool hasMap = false;

    explicit LinesAroundMap(const Stage& stage);
    void demandMap() const;
};

/// Up to 40 small Latin letters, digits and dashes, with a letter first.
std::string parseWord(const StageLine& value);
int parseNumber(const StageLine& value, int least = 0, int most = 1'000'000);
/// The place of a value among `words`.
std::size_t parseIndex(const StageLine& value, std::span<const std::string_view> words);

/// The place in a table of the row that has this value for its `id`.
template <typename Table, typename Id>
std::size_t parseIndex(const StageLine& value, const Table& table, Id id) {
    std::vector<std::string_view> ids(std::size(table));
    std::ranges::transform(table, ids.begin(), id);
    return parseIndex(value, ids);
}

/// An enumerator, by its name. `words` are in the order of the enumeration.
template <typename Enum>
Enum parseChoice(const StageLine& value, std::initializer_list<std::string_view> words) {
    return static_cast<Enum>(parseIndex(value, {words.begin(), words.size()}));
}

/// Lines of the form `field: value`, of which each has to be taken once.
class StageReader {
public:
    /// `end` is the line that a missing field is blamed on.
    StageReader(std::span<const StageLine> lines, int end);

    bool has(const std::string& field) const;
    StageLine take(const std::string& field);
    /// The number of a field that may be left out.
    std::optional<int> takeNumber(const std::string& field, int least, int most);
    /// The words of a field that may be left out.
    std::vector<StageLine> takeList(const std::string& field, char separator = ' ');
    void refuseTheRest() const;

private:
    struct Entry {
        std::string field;
        StageLine value;
    };

    std::vector<Entry> entries_;
    int end_;
};

} // namespace petka
