#pragma once

#include "common/core/stage/stage.h"
#include "games/adventures/model/boons/traits.h"

namespace petka::adventures {

/// An upgrade of the semester or of a stage's secret, or a combination of two. The simpler upgrades of the
/// `resit` mode are `Upgrade`.
struct Boon {
    /// Where the student wears the upgrade's picture. One that changes the look of shots need not be worn.
    enum class Worn { Nowhere, Head, Back, Feet };

    std::string id;
    Stage::Words name;
    Stage::Words use;
    TraitAmounts traits{};
    Worn worn = Worn::Nowhere;
    std::vector<std::string> parts{}; ///< The ids of a combination's two upgrades. Empty for an upgrade.
};

/// Parses the file of upgrades and combinations. Throws StageError.
std::vector<Boon> parseBoons(std::string_view text);

std::span<const Boon* const> allBoons();
std::span<const Boon* const> allCombinations();
/// Returns the upgrade with this id, which has to exist.
const Boon& boonNamed(std::string_view id);

} // namespace petka::adventures
