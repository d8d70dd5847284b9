#pragma once

#include <string>
#include <vector>

/// The drawings that trick shots are composed of. See docs/bubbles-stages.md.
namespace petka::bubbles {

/// A drawing of cells. All its rows are equally long.
struct TrickPart {
    std::string name;
    int level = 1;
    std::vector<std::string> rows{};

    int width() const { return static_cast<int>(rows.front().size()); }
    int height() const { return static_cast<int>(rows.size()); }
};

struct TrickParts {
    static constexpr int kLevels = 4;
    /// In a machine, these mark the middle of a figure of level 1 (small) and of level 2 (large).
    static constexpr std::string_view kFigureMarks = "*%";
    static constexpr char kMachineMark = '@'; ///< In a gate, the middle of the machine.
    static constexpr char kPathMark = '_';    ///< In a gate, where the player can walk.
    /// The letters for plain balloons in the hues of kTourHues. Small letters mean what they do in a stage.
    static constexpr std::string_view kHueLetters = "RGOVYTLP";

    std::vector<TrickPart> figures;  ///< Pictures in balloons, which one pop in their middle clears.
    std::vector<TrickPart> machines; ///< Figures, linked by bombs, needles and sandbags.
    std::vector<TrickPart> gates;    ///< The walls, springs and fans between the player and a machine.
    std::vector<std::string> places; ///< Each holds the lines `town:` and `sights:` of a stage.
};

/// Throws StageError for a faulty text.
TrickParts parseTrickParts(std::string_view text);
const TrickParts& builtInTrickParts();

} // namespace petka::bubbles
