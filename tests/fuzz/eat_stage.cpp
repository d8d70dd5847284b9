#include "games/eat/model/chain/stage_computer.h"
#include "tests/fuzz/stage_body.h"

void petka::fuzz::tryInput(const QByteArray& input) {
    using namespace eat;
    tryStageBody<StageRound, StageComputer>(input, kScreen);
}
