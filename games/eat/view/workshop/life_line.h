#pragma once

#include "common/core/workshop/document.h"
#include "games/eat/model/world/species.h"

namespace petka::eat::editing {

/// A `life:` line, in the parts that the editor changes. A faulty part reads as a usual value.
struct LifeLine {
    int count = 1;
    Species species = Species::Crumb;
    int leastSize = 5;
    int mostSize = 5;
    std::vector<std::string> options{}; ///< The words after the size.
    std::string unknownSpecies{}; ///< A mistyped species, which is kept so that its fault stays in view.

    static std::vector<LifeLine> allIn(const workshop::Document& document);
    /// Replaces the document's `life:` lines. Lines with a count of 0 are left out.
    static void store(const std::vector<LifeLine>& lines, workshop::Document& document);
    /// Returns a population that suits a ball of this size: hunters are larger than the ball, and prey is
    /// smaller.
    static LifeLine usual(Species species, int ballSize);

    /// Returns the digit of the cells where the creatures live, or 0.
    char home() const;
};

int ballSizeIn(const workshop::Document& document);

} // namespace petka::eat::editing
