#pragma once

#include "games/adventures/model/fight/fight.h"

#include <span>

/// Applies the macro `KIND` to the name of every kind of enemy. Each name is a namespace that holds the
/// kind's `kKind`, defined in this folder, and its `art()`, defined in the view.
#define ADVENTURES_KINDS(KIND)                                                                               \
    KIND(book)                                                                                               \
    KIND(paper)                                                                                              \
    KIND(pen)                                                                                                \
    KIND(folder)                                                                                             \
    KIND(screen)                                                                                             \
    KIND(trolley)                                                                                            \
    KIND(stamp)                                                                                              \
    KIND(worm)                                                                                               \
    KIND(bug)                                                                                                \
    KIND(clipboard)                                                                                          \
    KIND(alarm)                                                                                              \
    KIND(virus)                                                                                              \
    KIND(glue)                                                                                               \
    KIND(page)                                                                                               \
    KIND(projector)                                                                                          \
    KIND(manager)                                                                                            \
    KIND(mimic)                                                                                              \
    KIND(pinbox)                                                                                             \
    KIND(calculus)                                                                                           \
    KIND(recursion)                                                                                          \
    KIND(network)                                                                                            \
    KIND(node)                                                                                               \
    KIND(plug)                                                                                               \
    KIND(committee)

namespace petka::adventures {

#define ADVENTURES_DECLARE_KIND(name)                                                                        \
    namespace name {                                                                                         \
    extern const Kind kKind;                                                                                 \
    }
ADVENTURES_KINDS(ADVENTURES_DECLARE_KIND)

inline std::span<const Kind* const> allKinds() {
#define ADVENTURES_LIST_KIND(name) &name::kKind,
    static const std::array kinds{ADVENTURES_KINDS(ADVENTURES_LIST_KIND)};
    return kinds;
}

} // namespace petka::adventures
