#include "games/tetris/model/computer.h"
#include "tests/fuzz/stage_body.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    using namespace tetris;
    tryStageBody<StageRound, Computer>(input, {});
}

} // namespace petka::fuzz
