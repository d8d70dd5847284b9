#include "common/round/recipe.h"

#include "common/core/stage/stage_reader.h"

namespace petka {
namespace {

constexpr int kDeepestBraces = 6;
constexpr int kMostExpansions = 5000;
constexpr int kMostRepeats = 60;
constexpr int kLargestSide = 60;

/// Returns the index of the first `wanted` that is outside all braces, or the text's size if there is none.
std::size_t findOutsideBraces(std::string_view text, char wanted) {
    int depth = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (depth == 0 && text[index] == wanted)
            return index;
        depth += static_cast<int>(text[index] == '{') - static_cast<int>(text[index] == '}');
    }
    return text.size();
}

/// Makes `{@scatter COLUMNS ROWS PAIRS SYMBOLS}`: a picture whose right half mirrors its left half.
std::string scatter(std::span<const StageLine> words, Random& random) {
    const int columns = numberOfPiece(words, 1, 1, kLargestSide);
    std::vector rows(numberOfPiece(words, 2, 1, kLargestSide), std::string(columns, '.'));
    const int pairs = numberOfPiece(words, 3, 0, kLargestSide);
    const std::string& symbols = words.back().text;
    for (int pair = 0; pair < pairs; ++pair) {
        std::string& row = rows[random.below(static_cast<int>(rows.size()))];
        const int column = random.below((columns + 1) / 2);
        row[column] = row[columns - 1 - column] = symbols[pair % symbols.size()];
    }
    return linesOf(rows);
}

class Expander {
public:
    Expander(Random& random, PieceMaker makePiece) : random_(random), makePiece_(makePiece) {}

    std::string expand(std::string_view text, int depth) {
        if (depth > kDeepestBraces || ++expansions_ > kMostExpansions)
            throw StageError(1, "the recipe has too many braces");
        std::string made;
        for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
            made += text.substr(0, open);
            text.remove_prefix(open + 1);
            const std::size_t close = findOutsideBraces(text, '}');
            if (close == text.size())
                throw StageError(1, "a '{' has no '}'");
            made += choose(text.substr(0, close), depth + 1);
            text.remove_prefix(close + 1);
            if (made.size() > kLargestStageBytes)
                throw StageError(1, "the recipe makes too long a text");
        }
        return made.append(text);
    }

private:
    /// Returns what stands for `inside`, which is the text between a pair of braces.
    std::string choose(std::string_view inside, int depth) {
        if (inside.starts_with('@'))
            return piece(split({1, expand(inside.substr(1), depth)}, ' '));
        if (inside.starts_with('*'))
            return repeat(inside.substr(1), depth);
        std::vector<std::string_view> choices;
        for (std::string_view rest = inside;; rest.remove_prefix(choices.back().size() + 1)) {
            choices.push_back(rest.substr(0, findOutsideBraces(rest, '|')));
            if (choices.back().size() == rest.size())
                break;
        }
        return choices.size() > 1 ? expand(random_.pick(choices), depth) : numberIn(inside);
    }

    std::string repeat(std::string_view inside, int depth) {
        const std::size_t end = std::min(inside.find_first_of(" \n"), inside.size());
        std::string made;
        for (int left = parseNumber({1, std::string(inside.substr(0, end))}, 1, kMostRepeats); left > 0;
             --left)
            made += expand(inside.substr(std::min(end + 1, inside.size())), depth);
        return made;
    }

    std::string numberIn(std::string_view range) {
        const std::vector<StageLine> ends = split({1, std::string(range)}, '-');
        if (ends.size() != 2)
            throw writeLike({1, std::string(range)}, "3-7");
        const int least = parseNumber(ends.front());
        return std::to_string(random_.between(least, parseNumber(ends.back(), least)));
    }

    std::string piece(const std::vector<StageLine>& words) {
        if (!words.empty() && words.front().text == "scatter")
            return scatter(words, random_);
        if (words.empty() || makePiece_ == nullptr)
            throw StageError(1, "the game has no such piece");
        return makePiece_(words, random_);
    }

    Random& random_;
    PieceMaker makePiece_;
    int expansions_ = 0;
};

} // namespace

std::string expandRecipe(std::string_view recipe, Random& random, PieceMaker makePiece) {
    return Expander(random, makePiece).expand(recipe, 0);
}

int numberOfPiece(std::span<const StageLine> words, std::size_t index, int least, int most) {
    if (index >= words.size())
        throw StageError(1, "the piece '" + words.front().text + "' lacks a number");
    return parseNumber(words[index], least, most);
}

std::string linesOf(std::span<const std::string> rows) {
    std::string text;
    for (const std::string& row : rows)
        text += row + '\n';
    return text;
}

} // namespace petka
