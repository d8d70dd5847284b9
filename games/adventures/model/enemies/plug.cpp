// A plug sits midway on a link between two nodes of the third exam. Its `spot` is the offset to either node.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::plug {

constexpr Kind kKind{.id = "plug",
                     .breed = {30, 0, 130, 0, 30},
                     .act = [](Enemy& /*plug*/, Fight& /*fight*/) {},
                     .touch = Kind::Touch::Harmless,
                     .role = Kind::Role::Boss};

} // namespace petka::adventures::plug
