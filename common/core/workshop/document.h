#pragma once

#include "common/core/stage/stage_reader.h"
#include "common/core/workshop/grid.h"

namespace petka::workshop {

/// Lines of the form `name: value`, with any comments between them. A change leaves the other lines as they
/// are.
struct FieldLines {
    std::vector<std::string> lines;

    bool has(const std::string& name) const { return !all(name).empty(); }
    /// Returns the value of each line with this name.
    std::vector<std::string> all(const std::string& name) const;
    /// Returns the first such value, or an empty text.
    std::string value(const std::string& name) const;
    /// Returns the index of the field's word, or 0 if the field is missing or faulty.
    int indexOf(const WordField& field) const;

    /// An empty value removes the field.
    void set(const std::string& name, const std::string& value) { setAll(name, {value}); }
    /// Replaces the lines with this name by one line for each value that is not empty.
    void setAll(const std::string& name, const std::vector<std::string>& values);
    /// Like `set`, but also removes the field's translations, such as `name.mk`.
    void setInAllLanguages(const std::string& name, const std::string& value);

    bool operator==(const FieldLines&) const = default;
};

/// Splits a value at spaces and commas, in lower case.
std::vector<std::string> wordsOf(const std::string& value);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = " ");
/// Makes a line that a player has typed fit to be a name in a stage's header.
std::string asFieldValue(std::string typed);
/// Returns the number that the word with this index starts with, or `fallback`.
int numberIn(const std::string& value, std::size_t index = 0, int fallback = 0);

/// A map under its heading, such as `map:` or `wave: march 60`.
struct Layer {
    std::string heading = "map";
    std::string value{};
    std::vector<std::string> rows{};
    std::vector<std::string> comments{};

    Grid grid(const MapRules& rules) const;
    void setGrid(const Grid& grid, const MapRules& rules);

    bool operator==(const Layer&) const = default;
};

/// A stage's text, in the parts that the editor changes. It need not be a playable stage.
struct Document {
    /// Where a line of `text()` lies.
    struct Spot {
        int layer = 0;
        int row = -1; ///< The row in the layer's grid, or -1 for the heading's line.
    };

    FieldLines header; ///< The header without its `format:` line.
    FieldLines body;   ///< The game's own fields.
    std::vector<Layer> layers;

    /// Takes a `Stage::text`. Throws StageError for a letter that no map can have.
    static Document of(std::string_view text);
    std::string text() const;
    /// Returns the grid of a layer. A document with no layer has an empty grid.
    Grid grid(const MapRules& rules, int layer = 0) const;
    void setGrid(const Grid& grid, const MapRules& rules, int layer = 0);
    /// Returns the number, from 1, of the wave that a layer belongs to. It is 0 before the first `wave:`.
    int waveOf(int layer) const;
    int waves() const { return waveOf(static_cast<int>(layers.size()) - 1); }
    /// Returns nothing if the line with this number, from 1, is in no layer.
    std::optional<Spot> spotOf(int line, const MapRules& rules) const;
    /// Returns the lines that decide how the stage plays, in a form that ignores letter case, spacing and the
    /// order of the fields.
    std::string content() const;

    bool operator==(const Document&) const = default;
};

/// Returns the stage with this text in a field of its header, or unchanged if it would then be too long.
Stage withField(const Stage& stage, const std::string& name, const std::string& typed);

} // namespace petka::workshop
