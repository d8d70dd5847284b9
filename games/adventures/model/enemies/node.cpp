// A node of the third exam is shielded while any of its links holds.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::node {
namespace {

void act(Enemy& node, Fight& fight) {
    node.shielded = std::ranges::any_of(fight.enemies, [&](const Enemy& other) {
        return other.kind == &plug::kKind && (within(other.centre + other.spot, node.centre, kTileUnits) ||
                                              within(other.centre - other.spot, node.centre, kTileUnits));
    });
}

} // namespace

constexpr Kind kKind{.id = "node", .breed = {44, 0, 190, 25, 50}, .act = act, .role = Kind::Role::Boss};

} // namespace petka::adventures::node
