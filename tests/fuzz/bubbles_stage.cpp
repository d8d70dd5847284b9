#include "games/bubbles/model/campaign/stage_computer.h"
#include "tests/fuzz/stage_body.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    using namespace bubbles;
    tryStageBody<StageRound, StageComputer>(input, kTourField);
}

} // namespace petka::fuzz
