#pragma once

#include "common/game/kit/kit.h"

namespace petka::tetris {

const workshop::Kit& workshopKit();

} // namespace petka::tetris
