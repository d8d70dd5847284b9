#include "games/tetris/model/field.h"

#include <algorithm>

namespace petka::tetris {
namespace {

constexpr std::string_view kFigureLetters = "otzslji";
/// Indexed by Block::Special.
constexpr std::string_view kShapelessLetters = ".x$";

} // namespace

std::optional<Block> Block::written(char letter) {
    if (const std::size_t shape = kShapeLetters.find(letter); shape != std::string_view::npos)
        return Block{kShapes[shape]};
    if (const std::size_t shape = kFigureLetters.find(letter); shape != std::string_view::npos)
        return Block{kShapes[shape], Special::Figure};
    if (const std::size_t kind = kShapelessLetters.find(letter); kind != std::string_view::npos)
        return Block{{}, static_cast<Special>(kind)};
    return {};
}

char Block::letter() const {
    if (!shape)
        return kShapelessLetters[static_cast<int>(special)];
    return (special == Special::Figure ? kFigureLetters : kShapeLetters)[static_cast<int>(*shape)];
}

int Field::top() const {
    int y = 0;
    while (y < rows_ && std::ranges::none_of(blocks_[y], &Block::filled))
        ++y;
    return y;
}

int Field::count(Block::Special special) const {
    int total = 0;
    for (int y = 0; y < rows_; ++y)
        total += static_cast<int>(std::ranges::count(blocks_[y], special, &Block::special));
    return total;
}

Field Field::cutTo(int rows) const {
    Field cut = *this;
    cut.rows_ = std::min(rows, rows_);
    return cut;
}

bool Field::fits(const Tetramino& piece) const {
    return std::ranges::none_of(piece.squares(), [this](Square square) { return solid(square); });
}

std::optional<Tetramino> Field::moved(const Tetramino& piece, Square by) const {
    return fits(piece.moved(by)) ? std::optional(piece.moved(by)) : std::nullopt;
}

std::optional<Tetramino> Field::turned(const Tetramino& piece, Turn turn) const {
    for (const Tetramino& position : piece.kicks(turn))
        if (fits(position))
            return position;
    return {};
}

Tetramino Field::landing(Tetramino piece) const {
    while (fits(piece.moved({0, 1})))
        ++piece.corner.y;
    return piece;
}

std::vector<int> Field::lock(const Tetramino& piece) {
    for (const Square square : piece.squares())
        at(square) = {piece.shape};
    std::vector<int> cleared;
    for (int y = 0; y < rows_; ++y) {
        if (!std::ranges::all_of(std::span(blocks_[y]).first(columns_), &Block::filled))
            continue;
        cleared.push_back(y);
        std::shift_right(blocks_.begin(), blocks_.begin() + y + 1, 1);
        blocks_.front() = {};
    }
    return cleared;
}

void Field::raise(const Row& row) {
    std::shift_left(blocks_.begin(), blocks_.begin() + rows_, 1);
    blocks_[rows_ - 1] = row;
}

void Field::fields(Fields saved) {
    const auto blockFields = [](Block& block, Fields cell) {
        auto text = block.filled() ? std::optional(std::string(1, block.letter())) : std::nullopt;
        cell.optional(text, [](std::string& letter, Fields each) { each.text(letter); });
        const std::string letter = text.value_or(".");
        const std::optional<Block> read = letter.size() == 1 ? Block::written(letter[0]) : std::nullopt;
        cell.require(read.has_value());
        block = read.value_or(block);
    };
    const std::span rows = std::span(blocks_).first(rows_);
    saved.array(rows, [&](Row& row, Fields savedRow) {
        const std::span cells = std::span(row).first(columns_);
        savedRow.array(cells, blockFields);
        savedRow.require(!std::ranges::all_of(cells, &Block::filled));
    });
}

} // namespace petka::tetris
