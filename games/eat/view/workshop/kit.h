#pragma once

#include "common/game/kit/kit.h"

namespace petka::eat {

const workshop::Kit& workshopKit();

} // namespace petka::eat
