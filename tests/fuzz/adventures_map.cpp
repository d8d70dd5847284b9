#include "games/adventures/model/campaign/stage_computer.h"
#include "tests/fuzz/stage_body.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    using namespace adventures;
    tryStageBody<StageRound, StageComputer>(input, {0, 0, kStageViewUnits.x, kStageViewUnits.y});
}

} // namespace petka::fuzz
