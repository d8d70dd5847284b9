#include "games/adventures/view/weapon_words.h"

namespace petka::adventures {

WeaponWords wordsOf(Weapon weapon) {
    switch (weapon) {
    case Weapon::Pen:
        return {PHRASE("Adventures", "Pen"), PHRASE("Adventures", "The pen is quick, and reaches far.")};
    case Weapon::Stapler:
        return {PHRASE("Adventures", "Stapler"),
                PHRASE("Adventures", "The stapler sprays wide, and hits hard from close by.")};
    case Weapon::Ruler:
        return {
            PHRASE("Adventures", "Ruler"),
            PHRASE("Adventures", "The ruler goes through enemies, wipes out their shots, and comes back.")};
    case Weapon::Laser:
        return {PHRASE("Adventures", "Laser pointer"),
                PHRASE("Adventures",
                       "The laser pointer is slow, but goes through a whole row, shields and all.")};
    case Weapon::Bands:
        return {PHRASE("Adventures", "Slingshot"),
                PHRASE("Adventures", "The slingshot hits hard, and its rubber bands bounce off walls.")};
    case Weapon::Planes:
        return {PHRASE("Adventures", "Paper planes"),
                PHRASE("Adventures", "Paper planes are slow, but find their own way to an enemy.")};
    case Weapon::Punch:
        return {PHRASE("Adventures", "Hole punch"),
                PHRASE("Adventures", "The hole punch pours out confetti, but not very far.")};
    case Weapon::Chalk:
        return {PHRASE("Adventures", "Chalk"),
                PHRASE("Adventures", "Chalk bursts in a cloud that hits everyone nearby.")};
    }
    return {};
}

} // namespace petka::adventures
