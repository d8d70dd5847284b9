#include "games/tetris/model/well.h"

#include "common/core/status.h"

#include <algorithm>

namespace petka::tetris {
namespace {

constexpr int kMicrosPerSecond = 1'000'000;

} // namespace

void Well::bringIn(Shape shape) {
    piece_ = field_.appearing(shape);
    fall_ = {};
}

std::vector<int> Well::lock() {
    std::vector<int> cleared = field_.lock(piece_);
    ++counts_.locked[static_cast<std::size_t>(piece_.shape)];
    counts_.rows += static_cast<int>(cleared.size());
    return cleared;
}

Well Well::emptied() const {
    Well empty({field_.columns(), field_.rows()});
    empty.repeat_ = repeat_.released();
    return empty;
}

bool Well::steer(const SeatInput& input, std::optional<int> level, Events& events) {
    ++fall_.steps;
    if (const int columns = repeat_.shift(input); columns != 0)
        shiftTo(field_.moved(piece_, {columns, 0}), Event::Kind::Moved, events);
    if (input.pressed.has(Button::Up))
        shiftTo(field_.turned(piece_, Turn::Clockwise), Event::Kind::Turned, events);
    if (input.pressed.has(Button::Alternate))
        shiftTo(field_.turned(piece_, Turn::Anticlockwise), Event::Kind::Turned, events);

    if (input.pressed.has(Button::Action) || (level && isOverdue(*level))) {
        events.push_back({Event::Kind::Dropped, piece_});
        piece_ = field_.landing(piece_);
        return true;
    }
    if (level || input.held.has(Button::Down))
        fall(input, level.value_or(0));
    return resting() && ++fall_.restingSteps >= kLockSteps;
}

bool Well::isOverdue(int level) const {
    const std::int64_t microsToFall = std::int64_t{fall_.lowestY + 1} * fallMicros(level);
    return fall_.steps > microsToFall * kStepsPerSecond / kMicrosPerSecond + kLongestStallSteps;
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

void Well::fall(const SeatInput& input, int level) {
    const int micros =
        input.held.has(Button::Down) ? std::min(kSoftDropMicros, fallMicros(level)) : fallMicros(level);
    const int perRow = micros * kStepsPerSecond;
    // Pressing Down moves the piece one row at once, whatever the progress of the normal fall.
    fall_.progress =
        input.pressed.has(Button::Down) ? perRow : std::min(fall_.progress, perRow) + kMicrosPerSecond;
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
    constexpr int kOverhang = 4; // How far a piece's box can reach past the edge of the field.
    field_.fields(saved["field"]);
    repeat_.fields(saved["keyRepeat"]);
    counts_.fields(saved);
    const Fields piece = saved["piece"];
    shapeFields(piece_.shape, piece["shape"]);
    piece["x"].number(piece_.corner.x, -kOverhang, kColumns);
    piece["y"].number(piece_.corner.y, -kOverhang, kRows);
    piece["quarters"].number(piece_.quarters, 0, 3);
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
