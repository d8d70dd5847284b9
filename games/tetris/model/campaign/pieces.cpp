#include "games/tetris/model/campaign/pieces.h"

#include "common/core/stage/stage_reader.h"

namespace petka::tetris {
namespace {

constexpr int kNarrowestHeap = 5;
constexpr int kWidestHeap = 13;
constexpr int kTallestHeap = 16;

/// Fills every row but for a gap, which wanders sideways by up to `drift` cells from row to row.
void fillAroundShaft(std::vector<std::string>& rows, int gap, int drift, const std::string& symbols,
                     Random& random) {
    const int room = static_cast<int>(rows.front().size()) - gap;
    int left = random.between(0, room);
    for (std::string& row : rows) {
        for (char& cell : row)
            cell = random.pick(symbols);
        row.replace(left, gap, gap, '.');
        left = std::clamp(left + random.between(-drift, drift), 0, room);
    }
}

/// Raises a symmetrical skyline, whose outermost columns stay empty.
void raiseSkyline(std::vector<std::string>& rows, const std::string& symbols, Random& random) {
    const int columns = static_cast<int>(rows.front().size());
    const int tallest = static_cast<int>(rows.size());
    for (int column = 1; column <= (columns - 1) / 2; ++column) {
        const char symbol = random.pick(symbols);
        for (int row = column == 2 ? 0 : random.below(tallest); row < tallest; ++row)
            rows[row][column] = rows[row][columns - 1 - column] = symbol;
    }
}

} // namespace

std::string makePiece(std::span<const StageLine> words, Random& random) {
    const bool isShaft = parseChoice<int>(words.front(), {"shaft", "skyline"}) == 0;
    const int columns = numberOfPiece(words, 1, kNarrowestHeap, kWidestHeap);
    std::vector rows(numberOfPiece(words, 2, 1, kTallestHeap), std::string(columns, '.'));
    if (isShaft)
        fillAroundShaft(rows, numberOfPiece(words, 3, 1, columns - 1), numberOfPiece(words, 4, 0, columns),
                        words.back().text, random);
    else
        raiseSkyline(rows, words.back().text, random);
    return "map:\n" + linesOf(rows);
}

} // namespace petka::tetris
