#include "common/core/stage/stage.h"

#include "common/core/stage/stage_reader.h"

#include <set>

#include <nlohmann/json.hpp>

namespace petka {
namespace {

using Lines = std::vector<StageLine>;

constexpr int kLargestStageSeed = 999'999'999;
constexpr std::string_view kFence = "```";

std::string filledIn(std::string_view pattern, std::span<const std::string> arguments) {
    std::string text;
    for (std::size_t at = pattern.find('%'); at != std::string_view::npos; at = pattern.find('%')) {
        text.append(pattern.substr(0, at)).append(arguments[pattern[at + 1] - '1']);
        pattern.remove_prefix(at + 2);
    }
    return text.append(pattern);
}

/// Whether the line is `---`, or the dashes that a chat has made of it.
bool isSeparator(const StageLine& line) {
    // Nearly every line has a Latin letter or a colon, and need not be split into characters.
    const bool hasWords =
        std::ranges::any_of(line.text, [](unsigned char byte) { return byte > '-' && byte <= '~'; });
    return !line.text.empty() && !hasWords &&
           std::ranges::all_of(charactersOf(line.text), [](std::string_view each) {
               return each == " " || each == "-" || each == "\u2212" ||
                      (each >= "\u2010" && each <= "\u2015");
           });
}

/// Returns the name of the line's field without a language code: "name" for `Name.en: Kale`.
std::string baseNameOf(const StageLine& line) {
    const std::string name = fieldOf(line).name;
    return name.substr(0, name.find('.'));
}

bool isHeaderField(const std::string& name) {
    constexpr std::array<std::string_view, 18> kNames{
        "format", "game",    "key",  "chapter", "scoring", "name",  "goal", "author", "extra",
        "twist",  "measure", "time", "seats",   "par",     "seeds", "seed", "target", "music"};
    return std::ranges::count(kNames, name) > 0;
}

// A text resembles a stage if it has four different stage fields, counting `---` as one.
// Two fields are enough if `game`, `task`, `map` or `wave` is among them.
bool resemblesStage(const Lines& lines) {
    std::set<std::string> clues;
    bool hasMainField = false;
    for (const StageLine& line : lines) {
        const std::string name = isSeparator(line) ? "---" : baseNameOf(line);
        const bool isMain = name == "game" || name == "task" || name == "map" || name == "wave";
        hasMainField = hasMainField || isMain;
        if (isMain || isHeaderField(name) || name == "---")
            clues.insert(name);
    }
    return clues.size() >= (hasMainField ? 2U : 4U);
}

/// Splits a text at a chat's code fences, which may share their lines with other text.
std::vector<Lines> splitAtFences(std::string_view text) {
    std::vector<Lines> blocks(1);
    for (const StageLine& line : splitLines(text)) {
        std::string_view rest = line.text;
        for (std::size_t at = rest.find(kFence); at != std::string_view::npos; at = rest.find(kFence)) {
            blocks.back().push_back({line.number, trimmedEnd(rest.substr(0, at))});
            blocks.emplace_back();
            rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of('`', at)));
        }
        blocks.back().push_back({line.number, std::string(rest)});
    }
    return blocks;
}

/// Drops a greeting before the stage and blank lines after it. A mistyped field stays, to be refused.
Lines withoutGreeting(Lines lines) {
    lines.erase(lines.begin(), std::ranges::find_if(lines, [](const StageLine& line) {
                    const auto [name, value] = fieldOf(line);
                    return (isWord(baseNameOf(line)) && !value.text.empty()) || isHeaderField(name) ||
                           line.text.starts_with('#') || isSeparator(line);
                }));
    while (!lines.empty() && lines.back().text.empty())
        lines.pop_back();
    return lines;
}

/// Splits a block before each `format:` line that follows a stage's `format:` or `---`.
void splitAtFormats(const Lines& block, std::vector<Lines>& stages) {
    stages.emplace_back();
    for (bool hasBegun = false; const StageLine& line : withoutGreeting(block)) {
        const bool isFormat = fieldOf(line).name == "format";
        if (isFormat && hasBegun)
            stages.emplace_back();
        stages.back().push_back(line);
        hasBegun = hasBegun || isFormat || isSeparator(line);
    }
}

/// Returns the lines of each stage in a file or a chat message. There is at least one list.
std::vector<Lines> findStages(std::string_view text) {
    const std::vector<Lines> blocks = splitAtFences(text);
    const auto likeness = [](const Lines& block) {
        return std::pair(resemblesStage(block), std::ranges::any_of(block, isSeparator));
    };
    const auto best = std::ranges::max_element(blocks, {}, likeness);
    std::vector<Lines> stages;
    for (auto block = best; block != blocks.end(); ++block)
        if (block == best || likeness(*block) == std::pair(true, true))
            splitAtFormats(*block, stages);
    for (Lines& lines : stages)
        lines = withoutGreeting(std::move(lines));
    // In UTF-16 text no stage is found. The whole text then stands in, so that its encoding is refused.
    if (stages.front().empty())
        stages.front() = splitLines(text);
    return stages;
}

void checkFormat(const StageLine& line) {
    if (const auto [name, value] = fieldOf(line); name == "format" && parseNumber(value, 1) > kStageFormat)
        throw StageError(line.number,
                         FAULT("Stages", "this stage is in format %1, which needs a newer Petka"),
                         {excerpt(value.text)});
}

// A saved round holds the stage in JSON, which needs valid UTF-8. U+FFFD marks a byte that was not decoded.
void checkEncoding(const StageLine& line) {
    if (std::ranges::all_of(line.text, [](char byte) { return byte >= ' ' && byte <= '~'; }))
        return; // printable ASCII is always valid
    const std::string json =
        nlohmann::json(line.text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    if (json.find("\uFFFD") != std::string::npos ||
        std::ranges::any_of(line.text, [](unsigned char byte) { return byte < ' ' && byte != '\t'; }))
        throw StageError(
            line.number,
            FAULT("Stages", "some letters cannot be read. Save the file as plain text in UTF-8"));
}

void checkSize(std::string_view text, int line = 1) {
    if (text.size() > kLargestStageBytes)
        throw StageError(line, FAULT("Stages", "the text is too long. A stage takes at most 100 KB"));
}

Lines findOnlyStage(std::string_view text) {
    checkSize(text);
    const std::vector<Lines> stages = findStages(text);
    if (stages.size() > 1)
        throw StageError(stages[1].front().number,
                         FAULT("Stages", "a second stage starts here. Put each stage in a file of its own"));
    return stages.front();
}

/// Fills in the stage's text and body, and returns a reader of its header.
StageReader splitStage(Lines lines, Stage& stage) {
    std::ranges::for_each(lines, checkEncoding);
    std::ranges::for_each(lines, checkFormat);
    const auto separator = std::ranges::find_if(lines, isSeparator);
    if (separator == lines.end()) {
        const auto body = std::ranges::find_if(lines, [](const StageLine& line) {
            return !isBlankOrComment(line) && !isHeaderField(baseNameOf(line));
        });
        throw StageError(
            body == lines.end() ? lastLineOf(lines) : body->number,
            FAULT("Stages", "a line '---' is missing. It goes between 'game:' and the game's own lines"));
    }
    separator->text = "---";
    for (const StageLine& line : lines)
        stage.text.append(line.text).push_back('\n');
    checkSize(stage.text, lines.front().number);
    stage.body.assign(separator + 1, lines.end());
    return {{lines.begin(), separator}, separator->number};
}

ExtraGoal parseExtraGoal(const StageLine& value) {
    const std::size_t at = std::min(value.text.find("<="), value.text.find(">="));
    if (at == std::string::npos)
        throw writeLike(value, "seconds <= 90");
    return {parseWord({value.number, lowerCase(trimmed(value.text.substr(0, at)))}),
            value.text[at] == '<' ? ExtraGoal::Bound::AtMost : ExtraGoal::Bound::AtLeast,
            parseNumber({value.number, trimmed(value.text.substr(at + 2))}), value.number};
}

void readHeader(StageReader header, Stage& stage) {
    header.takeNumber("format", 1, kStageFormat);
    const StageLine game = header.take("game");
    stage.game = lowerCase(parseText(game, kLongestNameCharacters));
    stage.gameLine = game.number;
    if (header.has("key"))
        stage.key = parseWord(header.take("key"));
    stage.chapter = header.takeNumber("chapter", 1, 99).value_or(1);
    stage.scoring = header.takeNumber("scoring", 1, 99).value_or(1);
    stage.name = header.takeWords("name", kLongestNameCharacters);
    stage.goal = header.takeWords("goal", kLongestSentenceCharacters);
    if (header.has("author"))
        stage.author = parseText(header.take("author"), kLongestNameCharacters);
    if (header.has("music"))
        stage.music = kStageTunes[parseIndex(header.take("music"), kStageTunes)];
    while (header.has("extra") && stage.extraGoals.size() < kExtraGoals)
        stage.extraGoals.push_back(parseExtraGoal(header.take("extra")));
    stage.seed = header.takeNumber("seed", 0, kLargestStageSeed);
    stage.conditions = takeConditions(header);
    if (stage.conditions.measure) {
        stage.seats = header.takeNumber("seats", 1, 2).value_or(1);
        stage.par = header.takeNumber("par", 1, 1'000'000).value_or(0);
        stage.seedsApart =
            header.has("seeds") && parseChoice<int>(header.take("seeds"), {"same", "apart"}) == 1;
    }
    header.refuseTheRest();
}

} // namespace

StageError::StageError(FaultPosition position, FaultPattern pattern, std::vector<std::string> arguments)
    : std::runtime_error(filledIn(pattern.source, arguments) +
                         (position.column > 0 ? " (column " + std::to_string(position.column) + ')' : "")),
      position_(position), pattern_(pattern), arguments_(std::move(arguments)) {}

Stage parseStage(std::string_view text, std::span<const std::string> languages,
                 std::span<const Stage> earlier) {
    Stage stage;
    StageReader header = splitStage(findOnlyStage(text), stage);
    readHeader(header, stage);
    // `take` throws if its field is missing, which is how the required fields are checked.
    if (const StageLine key = header.take("key"); std::ranges::count(earlier, stage.key, &Stage::key) > 0)
        throw StageError(key.number, "an earlier stage has the key '" + stage.key + "'");
    const int before = earlier.empty() ? 0 : earlier.back().chapter;
    if (const StageLine chapter = header.take("chapter");
        stage.chapter < before || stage.chapter > before + 1)
        throw StageError(chapter.number, "chapters have to count up from 1, with none left out");
    for (const std::string& language : languages) {
        header.take("name." + language);
        header.take("goal." + language);
    }
    for (std::size_t goal = 0; goal < kExtraGoals; ++goal)
        header.take("extra");
    return stage;
}

Stage parseStage(std::string_view text) {
    Stage stage;
    readHeader(splitStage(findOnlyStage(text), stage), stage);
    return stage;
}

std::vector<Stage> parsePack(std::string_view text) {
    if (text.size() > kLargestPackBytes)
        throw StageError(
            1, FAULT("Stages", "the text is too long. A pack takes at most 1 MB, and a stage 100 KB"));
    std::vector<Stage> stages;
    for (const Lines& lines : findStages(text)) {
        if (stages.size() == kMostStagesInPack)
            throw StageError(lines.front().number, FAULT("Stages", "a pack can have at most 100 stages"));
        Stage& stage = stages.emplace_back();
        readHeader(splitStage(lines, stage), stage);
    }
    return stages;
}

std::string fenced(const std::string& text) {
    return std::string(kFence) + '\n' + text + std::string(kFence) + '\n';
}

// The Hive's own format has `bees:` too, but no `game:`.
bool looksLikeStage(std::string_view text) {
    const std::vector<Lines> blocks = splitAtFences(text.substr(0, kLargestStageBytes));
    return std::ranges::any_of(blocks, [](const Lines& block) {
        return resemblesStage(block) && (std::ranges::count(block, "bees", baseNameOf) == 0 ||
                                         std::ranges::count(block, "task", baseNameOf) > 0);
    });
}

std::string stageMode(std::size_t index) {
    return "stage-" + std::to_string(index + 1);
}

} // namespace petka
