#include "games/eat/model/campaign/stage_computer.h"
#include "tests/fuzz/stage_body.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    using namespace eat;
    tryStageBody<StageRound, StageComputer>(input, kScreen);
}

} // namespace petka::fuzz
