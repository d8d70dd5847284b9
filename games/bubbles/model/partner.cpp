#include "games/bubbles/model/partner.h"

namespace petka::bubbles {

std::optional<Event::Kind> Partner::follow(const SeatInput& input, bool waits) {
    for (int& steps : chainStepsLeft_.values)
        steps = std::max(0, steps - 1);
    const bool idle = input.held.empty() && input.move == Vec{} && input.aim == Vec{} && !input.click;
    idleSteps_ = present_ && idle && !waits ? idleSteps_ + 1 : 0;
    if (present_ ? idleSteps_ < kIdleSteps : !input.click)
        return {};
    present_ = !present_;
    idleSteps_ = 0;
    return present_ ? Event::Kind::Joined : Event::Kind::Left;
}

bool Partner::notePop(Seat seat, int link) {
    const bool together = chainStepsLeft_[otherSeat(seat)] > 0;
    if (link > 1 || together)
        chainStepsLeft_[seat] = kChainSteps;
    return together;
}

void Partner::fields(Fields saved) {
    saved["present"].flag(present_);
    saved["idleSteps"].number(idleSteps_, 0, kIdleSteps);
    saved["chainStepsLeft"].array(chainStepsLeft_.values,
                                  [](int& steps, Fields each) { each.number(steps, 0, kChainSteps); });
}

} // namespace petka::bubbles
