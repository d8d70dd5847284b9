#include "common/core/computer/circler.h"

#include <algorithm>

namespace petka {

namespace {

constexpr int kStepsBetweenDodges = stepsInSeconds(2);

} // namespace

Input Circler::decide() {
    const Vec way = turned({1, 0}, 360 * (++steps_ % stepsPerLap_) / stepsPerLap_);
    SeatInput input = fingers_.hold(
        std::ranges::max(human::kWays, {}, [way](Buttons keys) { return dot(keys.direction(), way); }));
    const Vec reach = Vec{area_.right - area_.left, area_.bottom - area_.top} * 2 / 5;
    const Vec pointer = area_.centre() + Vec{way.x * reach.x, way.y * reach.y};
    input.path = {pointer};
    input.drag = pointer;
    if (random_.below(kStepsBetweenDodges) == 0) {
        input.click = pointer;
        input.tap(Button::Action);
        input.tap(Button::Alternate);
    }
    input.held.add(Button::Action);
    return input;
}

} // namespace petka
