// A plug holds the link between two nodes of the third exam. `spot` is the way from it to either end.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::plug {
namespace {

void act(Enemy& /*plug*/, Fight& /*fight*/) {}

} // namespace

const Kind& kind() {
    static constexpr Kind kKind{.id = "plug",
                                .breed = {30, 0, 130, 0, 30},
                                .act = act,
                                .touch = Kind::Touch::Harmless,
                                .role = Kind::Role::Boss};
    return kKind;
}

} // namespace petka::adventures::plug
