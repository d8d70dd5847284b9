#pragma once

#include "common/game/kit/kit.h"

namespace petka::bubbles {

const workshop::Kit& workshopKit();

} // namespace petka::bubbles
