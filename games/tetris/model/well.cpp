#include "games/tetris/model/well.h"

#include "common/core/status.h"

#include <algorithm>

namespace petka::tetris {
namespace {

constexpr int kMicrosPerSecond = 1'000'000;

/// Each step of `Aids::sturdy` makes the lock delay longer by a half.
int lockStepsWith(const Aids& aids) {
    return kLockSteps * (2 + aids.sturdy) / 2 * 100 / aids.pacePercent;
}

void pieceFields(Tetramino& piece, Fields saved) {
    constexpr int kOverhang = 4; // How far a piece's box can reach past the edge of the field.
    shapeFields(piece.shape, saved["shape"]);
    saved["x"].number(piece.corner.x, -kOverhang, kColumns);
    saved["y"].number(piece.corner.y, -kOverhang, kRows);
    saved["quarters"].number(piece.quarters, 0, 3);
}

} // namespace

void Well::bringIn(Shape shape) {
    piece_ = field_.appearing(shape);
    fall_ = {};
}

std::vector<int> Well::lock() {
    std::vector<int> cleared = field_.lock(piece_);
    ++counts_.locked[static_cast<std::size_t>(piece_.shape)];
    counts_.rows += static_cast<int>(cleared.size());
    lastLocked_ = cleared.empty() ? std::optional(piece_) : std::nullopt;
    return cleared;
}

void Well::raise(const Field::Row& row) {
    field_.raise(row);
    lastLocked_.reset();
}

bool Well::takeBack(const SeatInput& input, const Aids& aids, Events& events) {
    if (!input.pressed.has(Button::Undo) || !lastLocked_ || takeBacksLeft(aids) == 0)
        return false;
    const Tetramino last = *lastLocked_;
    lastLocked_.reset();
    for (const Square square : last.squares())
        field_.at(square) = {};
    --counts_.locked[static_cast<std::size_t>(last.shape)];
    ++takenBack_;
    interrupted_ = piece_.shape;
    bringIn(last.shape);
    events.push_back({Event::Kind::TakenBack, last});
    return true;
}

bool Well::bringInInterrupted() {
    const std::optional<Shape> shape = std::exchange(interrupted_, {});
    if (shape)
        bringIn(*shape);
    return shape.has_value();
}

Well Well::emptied() const {
    Well empty({field_.columns(), field_.rows()});
    empty.repeat_ = repeat_.released();
    return empty;
}

bool Well::steer(const SeatInput& input, const Aids& aids, std::optional<int> level, Events& events) {
    ++fall_.steps;
    if (const int columns = repeat_.shift(input, aids.steadyHand); columns != 0)
        shiftTo(field_.moved(piece_, {columns, 0}), Event::Kind::Moved, events);
    if (input.pressed.has(Button::Up))
        shiftTo(field_.turned(piece_, Turn::Clockwise), Event::Kind::Turned, events);
    if (input.pressed.has(Button::Alternate))
        shiftTo(field_.turned(piece_, Turn::Anticlockwise), Event::Kind::Turned, events);

    const bool drops =
        input.pressed.has(Button::Action) && (!aids.steadyHand || fall_.steps > kSteadyDropSteps);
    if (drops || (level && isOverdue(*level, aids))) {
        events.push_back({Event::Kind::Dropped, piece_});
        piece_ = field_.landing(piece_);
        return true;
    }
    if (level || input.held.has(Button::Down))
        fall(input, level.value_or(0), aids.pacePercent);
    return resting() && ++fall_.restingSteps >= lockStepsWith(aids);
}

bool Well::isOverdue(int level, const Aids& aids) const {
    const std::int64_t microsToFall =
        std::int64_t{fall_.lowestY + 1} * fallMicros(level) * 100 / aids.pacePercent;
    const int stallSteps = kLongestStallSteps * lockStepsWith(aids) / kLockSteps;
    return fall_.steps > microsToFall * kStepsPerSecond / kMicrosPerSecond + stallSteps;
}

void Well::shiftTo(const std::optional<Tetramino>& position, Event::Kind kind, Events& events) {
    if (!position)
        return;
    piece_ = *position;
    events.push_back({kind, piece_});
    if (fall_.restingSteps > 0 && fall_.resets < kMostLockResets) {
        ++fall_.resets;
        fall_.restingSteps = 0;
    }
}

void Well::fall(const SeatInput& input, int level, int pacePercent) {
    const int micros =
        input.held.has(Button::Down) ? std::min(kSoftDropMicros, fallMicros(level)) : fallMicros(level);
    const int perRow = micros * kStepsPerSecond;
    // Pressing Down moves the piece one row at once, whatever the progress of the normal fall.
    fall_.progress = input.pressed.has(Button::Down)
                         ? perRow
                         : std::min(fall_.progress, perRow) + kMicrosPerSecond * pacePercent / 100;
    for (; fall_.progress >= perRow && !resting(); fall_.progress -= perRow)
        ++piece_.corner.y;
    if (resting())
        fall_.progress = 0;
    // Only reaching a new lowest row renews the lock delay.
    if (piece_.corner.y > fall_.lowestY)
        fall_ = {.steps = fall_.steps, .progress = fall_.progress, .lowestY = piece_.corner.y};
}

int Well::stepsUntilItMoves(int level) const {
    if (resting())
        return kLockSteps - fall_.restingSteps;
    return (fallMicros(level) * kStepsPerSecond - fall_.progress + kMicrosPerSecond - 1) / kMicrosPerSecond;
}

void Well::fields(Fields saved) {
    field_.fields(saved["field"]);
    repeat_.fields(saved["keyRepeat"]);
    counts_.fields(saved);
    pieceFields(piece_, saved["piece"]);
    saved["lastLocked"].optional(lastLocked_, pieceFields);
    saved["interrupted"].optional(interrupted_, shapeFields);
    saved["takenBack"].number(takenBack_, 0, kTakeBacksPerStep * Aids::kSturdiest);
    if (lastLocked_)
        saved.require(Field(field_.columns(), field_.rows()).fits(*lastLocked_) &&
                      counts_.locked[static_cast<std::size_t>(lastLocked_->shape)] > 0);
    const Fields fall = saved["fall"];
    fall["steps"].number(fall_.steps, 0, kMostSteps);
    fall["progress"].number(fall_.progress, 0, 2 * kFirstFallMicros * kStepsPerSecond);
    fall["restingSteps"].number(fall_.restingSteps, 0, stepsInSeconds(60));
    fall["resets"].number(fall_.resets, 0, 100);
    fall["lowestY"].number(fall_.lowestY, 0, kRows);
}

void shapeFields(Shape& shape, Fields saved) {
    saved.choice(shape, {"O", "T", "Z", "S", "L", "J", "I"});
}

} // namespace petka::tetris
