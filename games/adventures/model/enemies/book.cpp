// A book flaps straight at the player.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::book {

constexpr Kind kKind{
    .id = "book", .letter = 'b', .breed = {32, 160, 20, 40, 5}, .act = chase, .touch = Kind::Touch::Spent};

} // namespace petka::adventures::book
