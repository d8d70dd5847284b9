#pragma once

#include <array>
#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

/// The part of a stage's file that is the same in every game. See docs/stages.md.
namespace petka {

inline constexpr std::size_t kLargestStageBytes = 100'000;
inline constexpr std::size_t kExtraGoals = 2;

class StageError : public std::runtime_error {
public:
    StageError(int line, const std::string& cause) : std::runtime_error(cause), line_(line) {}
    /// From 1.
    int line() const { return line_; }

private:
    int line_;
};

/// A limit on something that a round counts, such as `hits <= 0`. Meeting it raises the mark by one.
struct ExtraGoal {
    enum class Bound { AtMost, AtLeast };

    std::string measure;
    Bound bound = Bound::AtMost;
    int amount = 0;
    int line = 0;

    bool isMetBy(int count) const { return bound == Bound::AtMost ? count <= amount : count >= amount; }
};

struct StageLine {
    int number = 0;
    std::string text;
};

struct Stage {
    /// The same words in each language, by its code.
    using Words = std::map<std::string, std::string>;

    std::string game;
    /// Names the stage in all that is stored, so it never changes, wherever the stage is moved.
    std::string key;
    int chapter = 1;
    int scoring = 1; ///< The version of the stage's scoring. Each version has its own table of records.
    Words name;
    Words goal;
    std::vector<ExtraGoal> extraGoals; ///< At most kExtraGoals.
    /// The lines after `---`, which the game's own model reads.
    std::vector<StageLine> body;
    /// The whole stage as text. Parsing it gives this stage again.
    std::string text;
    std::string fileName;
};

/// Reads the stage that follows the `earlier` ones in a campaign. Its name and goal have to be there in each
/// of `languages`. Throws StageError.
Stage parseStage(std::string_view text, std::span<const std::string> languages,
                 std::span<const Stage> earlier = {});

/// Parses any stage, built in or a player's own. Throws StageError.
Stage parseStage(std::string_view text);
/// Whether the text is meant as a stage, even a faulty one, and not as another kind of file.
bool looksLikeStage(std::string_view text);

/// "stage-1" for the first: a stage's name on the command line.
std::string stageMode(std::size_t index);

} // namespace petka
