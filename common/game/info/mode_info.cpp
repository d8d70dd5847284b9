#include "common/game/info/mode_info.h"

#include <QRandomGenerator>

namespace petka {

Launch Launch::withNewSeed() const {
    Launch next = *this;
    next.seed = QRandomGenerator::global()->generate();
    return next;
}

} // namespace petka
