#pragma once

#include "common/core/fields.h"
#include "games/adventures/model/boons/boon.h"

namespace petka::adventures {

/// The upgrades that the players hold. An upgrade that is taken again rises a level, and counts once more.
class Build {
public:
    static constexpr int kSlots = 6;
    static constexpr int kTopLevel = 2;

    struct Slot {
        const Boon* boon = nullptr;
        int level = 1;
    };

    int operator[](Trait trait) const { return traits_[static_cast<std::size_t>(trait)]; }
    const std::vector<Slot>& held() const { return slots_; }
    /// Returns 0 for an upgrade that is not held.
    int levelOf(const Boon& boon) const;
    /// Returns the combinations of which both upgrades are held.
    std::vector<const Boon*> combinations() const;
    /// Returns a combination that taking `boon` in place of `replaced`, which may be null, would complete.
    const Boon* completedBy(const Boon& boon, const Boon* replaced = nullptr) const;

    /// Adds `boon` or raises its level. `replaced`, unless it is null, is dropped.
    void take(const Boon& boon, const Boon* replaced = nullptr);
    void fields(Fields saved);

private:
    void sumTraits();

    std::vector<Slot> slots_;
    TraitAmounts traits_{};
};

} // namespace petka::adventures
