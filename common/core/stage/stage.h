#pragma once

#include "common/core/stage/conditions.h"

#include <array>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

/// The part of a stage's file that is the same in every game. See docs/stages.md.
namespace petka {

inline constexpr std::size_t kLargestStageBytes = 100'000;
inline constexpr std::size_t kLargestPackBytes = 1'000'000;
inline constexpr std::size_t kMostStagesInPack = 100;
inline constexpr std::size_t kExtraGoals = 2;
inline constexpr std::size_t kLongestNameCharacters = 60;
inline constexpr int kStageFormat = 1;

/// The values of a stage's `music:` field, which are the names of files in resources/music.
inline constexpr std::array<std::string_view, 10> kStageTunes{
    "meadow",          "honey",          "fairground",   "lake-breeze", "campus",
    "night-corridors", "falling-blocks", "reading-room", "pond",        "deep-water"};

/// An English error message, with %1 to %3 for its arguments, and its `context` in the translation files.
struct FaultPattern {
    const char* context = nullptr;
    const char* source = nullptr;
};

/// Makes a FaultPattern, and marks its text so that Qt's lupdate collects it for translation.
#define FAULT(context, source) (petka::FaultPattern{context, source})

/// Where a fault is.
struct FaultPosition {
    int line = 0;    ///< Counted from 1, in the text as it was given.
    int column = 0;  ///< The cell in a map's row, counted from 1. It is 0 if no one cell is at fault.
    char symbol = 0; ///< The map symbol that would mend the fault, or 0.

    FaultPosition(int lineNumber, int cell = 0, char remedy = 0)
        : line(lineNumber), column(cell), symbol(remedy) {}
};

/// A fault in a stage or a tune. `what()` is the cause in English, and `faultText` translates it.
class StageError : public std::runtime_error {
public:
    StageError(FaultPosition position, FaultPattern pattern, std::vector<std::string> arguments = {});
    /// Makes an error whose cause stays in English, for faults that only developers and petka-cli users see.
    StageError(int line, const std::string& cause) : std::runtime_error(cause), position_(line) {}

    int line() const { return position_.line; }
    const FaultPosition& position() const { return position_; }
    FaultPattern pattern() const { return pattern_; }
    const std::vector<std::string>& arguments() const { return arguments_; }

private:
    FaultPosition position_;
    FaultPattern pattern_;
    std::vector<std::string> arguments_;
};

/// A limit on something that a round counts, such as `hits <= 0`, that a player meets to earn a higher mark.
struct ExtraGoal {
    enum class Bound { AtMost, AtLeast };

    std::string measure;
    Bound bound = Bound::AtMost;
    int amount = 0;
    int line = 0; ///< The line number of this goal's `extra:` field in the stage's text.

    bool isMetBy(int count) const { return bound == Bound::AtMost ? count <= amount : count >= amount; }
    /// Returns whether the goal is met, if a count in mid-play decides that already. A lower limit can be
    /// reached before the end, and an upper limit can be broken.
    std::optional<bool> settledBy(int count) const {
        return isMetBy(count) == (bound == Bound::AtLeast) ? std::optional(isMetBy(count)) : std::nullopt;
    }
};

struct StageLine {
    int number = 0; ///< The line number, counted from 1.
    std::string text;
};

struct Stage {
    /// A text's translations, by language code. The empty code is for any language without its own entry.
    using Words = std::map<std::string, std::string>;

    std::string game; ///< The game's id in lower case. The parser does not check that the game exists.
    int gameLine = 0; ///< The line number of the `game:` field in the stage's text.
    /// The permanent id for the stage's marks and records. A stage that a player has written may have none.
    std::string key;
    int chapter = 1;
    int scoring = 1; ///< The version of the stage's scoring. Each version has its own table of records.
    Words name;
    Words goal;
    std::string author;
    std::string music;                 ///< One of kStageTunes, or empty for the game's usual tune.
    std::vector<ExtraGoal> extraGoals; ///< There are at most kExtraGoals of these.
    Conditions conditions;
    int seats = 1; ///< 2 for a stage that two people play against each other.
    /// The computer player's average merit, by which the Family Cup compares results across events.
    int par = 0;
    /// Whether watching would give the answer away, so that each player in a cup gets a seed of their own.
    bool seedsApart = false;
    /// The seed with which the stage is always played, if it has one.
    std::optional<int> seed;
    /// The lines after the `---` that ends the header, left for the game's model to parse.
    std::vector<StageLine> body;
    /// The stage's source text, without any chat message that surrounded it.
    std::string text;
    std::string fileName;
};

/// Parses a campaign's stage, and checks that it can follow the `earlier` stages. It must have a name and a
/// goal in each of `languages`. Throws StageError.
Stage parseStage(std::string_view text, std::span<const std::string> languages,
                 std::span<const Stage> earlier = {});

/// Parses any stage, built in or a player's own. Throws StageError.
Stage parseStage(std::string_view text);
/// Parses a pack, which is one or more stages that each start at their `format:` line. Throws StageError.
std::vector<Stage> parsePack(std::string_view text);
/// Wraps `text` in a Markdown code block, so that a chat keeps its spaces and symbols.
std::string fenced(const std::string& text);
/// Whether the text is meant as a stage, even a faulty one, and not as another kind of file.
bool looksLikeStage(std::string_view text);

/// Returns a stage's name on the command line: "stage-1" for the index 0.
std::string stageMode(std::size_t index);

} // namespace petka
