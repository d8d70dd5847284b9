#pragma once

#include "common/game/kit/kit.h"

namespace petka::adventures {

const workshop::Kit& workshopKit();

} // namespace petka::adventures
