#include "games/bubbles/model/tricks/trick_parts.h"

#include "common/core/stage/stage_reader.h"
#include "games/bubbles/model/court/tuning.h"
#include "games/bubbles/model/data_files.h"

namespace petka::bubbles {
namespace {

constexpr std::array<std::string_view, 6> kTrickHeadings{"figure", "machine", "gate",
                                                         "skopje", "ohrid",   "krusevo"};

/// `lines` are a heading, such as `gate: window 2`, and the rows below it.
TrickPart parsePart(std::span<const StageLine> lines) {
    const StageLine heading = fieldOf(lines.front()).value;
    const std::vector<StageLine> words = split(heading, ' ');
    if (words.size() != 2)
        throw writeLike(heading, "window 2");
    TrickPart part{parseWord(words[0]), parseNumber(words[1], 1, TrickParts::kLevels)};
    for (const StageLine& row : lines.subspan(1)) {
        part.rows.push_back(parseRow(row).text);
        if (part.rows.back().size() != part.rows.front().size() || part.width() > kColumns ||
            part.height() > kRows)
            throw StageError(row.number, "a drawing has to be a rectangle that fits the field");
    }
    if (part.rows.empty())
        throw StageError(heading.number, "a heading needs a drawing below it");
    return part;
}

} // namespace

TrickParts parseTrickParts(std::string_view text) {
    std::vector<StageLine> lines = splitLines(text);
    std::erase_if(lines, isBlankOrComment);
    const auto isHeading = [](const StageLine& line) { return line.text.find(": ") != std::string::npos; };
    TrickParts parts;
    for (auto first = lines.begin(); first != lines.end();) {
        const auto next = std::find_if(std::next(first), lines.end(), isHeading);
        const StageField heading = fieldOf(*first);
        const std::size_t kind = parseIndex({first->number, heading.name}, kTrickHeadings);
        if (const std::array lists{&parts.figures, &parts.machines, &parts.gates}; kind < lists.size())
            lists[kind]->push_back(parsePart({first, next}));
        else
            parts.places.push_back("town: " + heading.name + "\nsights: " + heading.value.text + '\n');
        first = next;
    }
    return parts;
}

const TrickParts& builtInTrickParts() {
    static const TrickParts parts = parseTrickParts(kTricksFile);
    return parts;
}

} // namespace petka::bubbles
