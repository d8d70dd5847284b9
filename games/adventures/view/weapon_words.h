#pragma once

#include "common/text/text.h"
#include "games/adventures/model/fight/weapon.h"

namespace petka::adventures {

struct WeaponWords {
    Text name;
    Text use; ///< A whole sentence, which names the weapon.
};

WeaponWords wordsOf(Weapon weapon);

} // namespace petka::adventures
