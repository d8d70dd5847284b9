#pragma once

#include "common/round/model.h"

#include <stdexcept>

namespace petka::test {

/// Returns the model that a game holds, as a `Model` or a class derived from it. Throws if it is another
/// model.
template <typename Model, typename... Models>
const Model& modelOf(const OneOfModels<Models...>& game) {
    return *game.visit([]<typename Held>(const Held& held) -> const Model* {
        if constexpr (std::derived_from<Held, Model>)
            return &held;
        else
            throw std::logic_error("the round has another model");
    });
}

} // namespace petka::test
