#include "common/core/workshop/document.h"

#include <charconv>

namespace petka::workshop {
namespace {

constexpr std::array<std::string_view, 4> kLayerHeadings{"map", "terrain", "wave", "with"};
constexpr std::array kHeaderFieldsOfPlay{"game", "extra",  "twist", "measure",
                                         "time", "target", "seed",  "seats"};

StageField fieldIn(const std::string& line) {
    const StageLine numbered{0, line};
    return isBlankOrComment(numbered) ? StageField{"#", {}} : fieldOf(numbered);
}

std::string lineOf(const std::string& name, const std::string& value) {
    return trimmedEnd(name + ": " + value);
}

// Under `map:` every line is a row, since `#` is a wall there.
void addToBody(Document& document, const StageLine& line) {
    const StageField field = fieldOf(line);
    const bool inMap = !document.layers.empty() && document.layers.back().heading == "map";
    if (!inMap && std::ranges::count(kLayerHeadings, field.name) > 0)
        document.layers.push_back({field.name, field.value.text});
    else if (document.layers.empty())
        document.body.lines.push_back(line.text);
    else if (!inMap && isBlankOrComment(line))
        document.layers.back().comments.push_back(line.text);
    else
        document.layers.back().rows.push_back(parseRow(line).text);
}

} // namespace

std::vector<std::string> FieldLines::all(const std::string& name) const {
    std::vector<std::string> values;
    for (const std::string& line : lines)
        if (const StageField field = fieldIn(line); field.name == name)
            values.push_back(field.value.text);
    return values;
}

std::string FieldLines::value(const std::string& name) const {
    const std::vector<std::string> values = all(name);
    return values.empty() ? "" : values.front();
}

int FieldLines::indexOf(const WordField& field) const {
    const std::vector<std::string> words = wordsOf(value(field.name));
    const auto found = words.empty() ? field.words.end() : std::ranges::find(field.words, words.front());
    return found == field.words.end() ? 0 : static_cast<int>(found - field.words.begin());
}

void FieldLines::setAll(const std::string& name, const std::vector<std::string>& values) {
    const auto isNamed = [&name](const std::string& line) { return fieldIn(line).name == name; };
    std::ptrdiff_t index = std::ranges::find_if(lines, isNamed) - lines.begin();
    std::erase_if(lines, isNamed);
    for (const std::string& value : values)
        if (!value.empty())
            lines.insert(lines.begin() + index++, lineOf(name, value));
}

void FieldLines::setInAllLanguages(const std::string& name, const std::string& value) {
    std::erase_if(lines,
                  [&name](const std::string& line) { return fieldIn(line).name.starts_with(name + '.'); });
    set(name, value);
}

std::vector<std::string> wordsOf(const std::string& value) {
    std::vector<std::string> words;
    for (const StageLine& group : split({0, lowerCase(value)}, ','))
        for (const StageLine& word : split(group, ' '))
            words.push_back(word.text);
    return words;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts)
        text.append(text.empty() || part.empty() ? "" : separator).append(part);
    return text;
}

// Three backticks would end a chat's code fence, and U+FFFD stands for bytes that could not be decoded.
std::string asFieldValue(std::string typed) {
    std::ranges::replace(typed, '`', '\'');
    const std::vector<StageLine> lines = splitLines(typed);
    const std::string line = lines.empty() ? "" : lines.front().text;
    std::string value;
    for (std::size_t count = 0; const std::string_view character : charactersOf(line))
        if (character != "\uFFFD" && character >= " " && ++count <= kLongestNameCharacters)
            value += character;
    return trimmed(value);
}

int numberIn(const std::string& value, std::size_t index, int fallback) {
    constexpr int kLargest = 1'000'000;
    const std::vector<std::string> words = wordsOf(value);
    if (index < words.size())
        std::from_chars(words[index].data(), words[index].data() + words[index].size(), fallback);
    return std::clamp(fallback, 0, kLargest);
}

Grid Layer::grid(const MapRules& rules) const {
    std::vector<std::string> lines = rows;
    std::size_t widest = 0;
    for (std::string& line : lines) {
        if (rules.filler == rules.ground)
            line = trimmed(line);
        else
            std::ranges::replace(line, ' ', rules.filler);
        widest = std::max(widest, line.size());
    }
    const int height = static_cast<int>(lines.size());
    Grid grid({std::clamp(static_cast<int>(widest), rules.least.columns, rules.most.columns),
               std::clamp(height, rules.least.rows, rules.most.rows)},
              rules.filler);
    const int top = rules.restsOnBottom ? grid.rows() - height : 0;
    for (int row = 0; row < height; ++row)
        for (int column = 0; column < std::ssize(lines[row]); ++column)
            grid.set({column, top + row}, lines[row][column]);
    return grid;
}

// A map of a fixed height is written without its empty rows at the far end.
void Layer::setGrid(const Grid& grid, const MapRules& rules) {
    rows = grid.lines();
    const std::string empty(grid.columns(), rules.filler);
    while (rules.least.rows == rules.most.rows && rows.size() > 1) {
        const auto last = rules.restsOnBottom ? rows.begin() : rows.end() - 1;
        if (*last != empty)
            break;
        rows.erase(last);
    }
}

Document Document::of(std::string_view text) {
    Document document;
    for (bool inHeader = true; const StageLine& line : splitLines(text)) {
        if (inHeader && line.text == "---")
            inHeader = false;
        else if (!line.text.empty() && inHeader)
            document.header.lines.push_back(line.text);
        else if (!line.text.empty())
            addToBody(document, line);
    }
    document.header.set("format", "");
    return document;
}

std::string Document::text() const {
    std::string whole = lineOf("format", std::to_string(kStageFormat)) + '\n';
    const auto add = [&whole](const std::vector<std::string>& lines) {
        for (const std::string& line : lines)
            whole.append(line).push_back('\n');
    };
    add(header.lines);
    add({"---"});
    add(body.lines);
    for (const Layer& layer : layers) {
        add({lineOf(layer.heading, layer.value)});
        add(layer.rows);
        add(layer.comments);
    }
    return whole;
}

Grid Document::grid(const MapRules& rules, int layer) const {
    return layers.empty() ? Layer().grid(rules) : layers.at(layer).grid(rules);
}

void Document::setGrid(const Grid& grid, const MapRules& rules, int layer) {
    (layers.empty() ? layers.emplace_back(Layer{rules.heading}) : layers.at(layer)).setGrid(grid, rules);
}

int Document::waveOf(int layer) const {
    return static_cast<int>(std::ranges::count(
        layers.begin(), layers.begin() + std::min(layer + 1, static_cast<int>(layers.size())), "wave",
        &Layer::heading));
}

std::optional<Document::Spot> Document::spotOf(int line, const MapRules& rules) const {
    std::ptrdiff_t heading = 3 + std::ssize(header.lines) + std::ssize(body.lines);
    for (int index = 0; index < std::ssize(layers); ++index) {
        const std::ptrdiff_t rows = std::ssize(layers[index].rows);
        if (line == heading)
            return Spot{index};
        if (line > heading && line <= heading + rows)
            return Spot{index, static_cast<int>(line - heading - 1 +
                                                (rules.restsOnBottom ? rules.most.rows - rows : 0))};
        heading += 1 + rows + std::ssize(layers[index].comments);
    }
    return {};
}

std::string Document::content() const {
    std::vector<std::string> fields;
    fields.reserve(kHeaderFieldsOfPlay.size() + body.lines.size());
    for (const std::string name : kHeaderFieldsOfPlay) {
        std::vector<std::string> words = wordsOf(joined(header.all(name)));
        if (name == "twist")
            std::ranges::sort(words);
        fields.push_back(lineOf(name, joined(words)));
    }
    for (const std::string& line : body.lines)
        if (const StageField field = fieldIn(line); field.name != "#")
            fields.push_back(lineOf(field.name, lowerCase(field.value.text)));
    std::ranges::stable_sort(fields, {},
                             [](const std::string& line) { return line.substr(0, line.find(':')); });
    for (const Layer& layer : layers) {
        fields.push_back(lineOf(layer.heading, joined(wordsOf(layer.value))));
        fields.push_back(joined(layer.rows, "\n"));
    }
    return joined(fields, "\n");
}

Stage withField(const Stage& stage, const std::string& name, const std::string& typed) {
    Document document = Document::of(stage.text);
    document.header.setInAllLanguages(name, asFieldValue(typed));
    const std::string text = document.text();
    return text.size() <= kLargestStageBytes ? parseStage(text) : stage;
}

} // namespace petka::workshop
