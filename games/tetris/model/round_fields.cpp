// The saved state of a round, and of everything in it.
#include "games/tetris/model/round.h"

#include <algorithm>

namespace petka::tetris {
namespace {

/// `fallMicros` counts up to the level, so the rows, and with them the score, have a low limit.
constexpr int kMostRows = 50'000;
constexpr int kMostPieces = 1'000'000;
/// A piece's box can reach this far past the edge of the field.
constexpr int kOverhang = 4;

void shapeFields(Shape& shape, Fields saved) {
    saved.choice(shape, {"O", "T", "Z", "S", "L", "J", "I"});
}

void pieceFields(Tetramino& piece, Fields saved) {
    shapeFields(piece.shape, saved["shape"]);
    saved["x"].number(piece.corner.x, -kOverhang, kColumns);
    saved["y"].number(piece.corner.y, -kOverhang, kRows);
    saved["quarters"].number(piece.quarters, 0, 3);
}

void offerFields(Offer& offer, Fields saved) {
    saved["shapes"].array(offer.shapes, shapeFields);
    saved["picked"].optional(offer.picked,
                             [](int& index, Fields picked) { picked.number(index, 0, kOffers - 1); });
    const auto& [first, second, third] = offer.shapes;
    saved.require(first != second && second != third && first != third);
}

} // namespace

void Field::fields(Fields saved) {
    saved.array(rows_, [](std::array<Block, kColumns>& row, Fields savedRow) {
        savedRow.array(row, [](Block& block, Fields cell) { cell.optional(block.shape, shapeFields); });
        savedRow.require(!std::ranges::all_of(row, &Block::filled));
    });
}

void Game::fields(Fields saved) {
    status_.fields(saved["status"]);
    random_.fields(saved["random"]);
    field_.fields(saved["field"]);
    repeat_.fields(saved["keyRepeat"]);
    pieceFields(piece_, saved["piece"]);
    offerFields(offer_, saved["offer"]);
    saved["previous"].optional(previous_, shapeFields);
    const Fields fall = saved["fall"];
    fall["steps"].number(fall_.steps, 0, status_.steps);
    fall["progress"].number(fall_.progress, 0, 2 * kFirstFallMicros * kStepsPerSecond);
    fall["restingSteps"].number(fall_.restingSteps, 0, stepsInSeconds(60));
    fall["resets"].number(fall_.resets, 0, 100);
    fall["lowestY"].number(fall_.lowestY, 0, kRows);
    saved["locked"].array(locked_, [](int& count, Fields each) { each.number(count, 0, kMostPieces); });
    saved["rows"].number(rows_, 0, kMostRows);
    saved["everPicked"].flag(everPicked_);
    saved.require(status_.outcome != Outcome::Won || mode_.placer == Placer::Computer);
    saved.require(status_.score <= rows_ * kPointsForRows.back() && (status_.over() || field_.fits(piece_)));
}

void Round::fields(Fields saved) {
    saved["seed"].bits(seed_);
    game_.fields(saved["game"]);
    placer_.fields(saved["computersKeyWait"]);
    saved["firstGame"].optional(firstGame_, &Status::fields);
    saved["interludeSteps"].number(interludeSteps_, 0, stepsInSeconds(60));
    saved.require(!firstGame_ || game_.mode().duel);
}

} // namespace petka::tetris
