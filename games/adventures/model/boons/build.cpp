#include "games/adventures/model/boons/build.h"

#include <algorithm>

namespace petka::adventures {

int Build::levelOf(const Boon& boon) const {
    const auto slot = std::ranges::find(slots_, &boon, &Slot::boon);
    return slot == slots_.end() ? 0 : slot->level;
}

std::vector<const Boon*> Build::combinations() const {
    const auto isHeld = [this](const std::string& id) { return levelOf(boonNamed(id)) > 0; };
    std::vector<const Boon*> complete;
    for (const Boon* combination : allCombinations())
        if (std::ranges::all_of(combination->parts, isHeld))
            complete.push_back(combination);
    return complete;
}

const Boon* Build::completedBy(const Boon& boon, const Boon* replaced) const {
    Build next = *this;
    next.take(boon, replaced);
    const std::vector<const Boon*> present = combinations();
    for (const Boon* combination : next.combinations())
        if (std::ranges::count(present, combination) == 0)
            return combination;
    return nullptr;
}

void Build::take(const Boon& boon, const Boon* replaced) {
    std::erase_if(slots_, [replaced](const Slot& slot) { return slot.boon == replaced; });
    if (const auto slot = std::ranges::find(slots_, &boon, &Slot::boon); slot != slots_.end())
        slot->level = std::min(kTopLevel, slot->level + 1);
    else
        slots_.push_back({&boon});
    sumTraits();
}

void Build::sumTraits() {
    traits_ = {};
    const auto add = [this](const Boon& boon, int times) {
        for (std::size_t trait = 0; trait < traits_.size(); ++trait)
            traits_[trait] += times * boon.traits[trait];
    };
    for (const Slot& slot : slots_)
        add(*slot.boon, slot.level);
    for (const Boon* combination : combinations())
        add(*combination, 1);
}

void Build::fields(Fields saved) {
    saved.list(slots_, kSlots, [](Slot& slot, Fields each) {
        each["upgrade"].row(slot.boon, allBoons());
        each["level"].number(slot.level, 1, kTopLevel);
    });
    for (const Slot& slot : slots_)
        saved.require(std::ranges::count(slots_, slot.boon, &Slot::boon) == 1);
    sumTraits();
}

} // namespace petka::adventures
