#include "games/eat/model/campaign/stage_round.h"
#include "games/eat/model/world/pilot.h"
#include "tests/fuzz/stage_body.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    using namespace eat;
    tryStageBody<StageRound, Pilot>(input, kScreen);
}

} // namespace petka::fuzz
