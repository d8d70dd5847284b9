#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>

namespace petka {

/// Returns the row with this id in a game's table of modes. Throws std::invalid_argument if there is none.
template <typename Modes>
const auto& modeNamed(const Modes& modes, std::string_view id) {
    const auto found = std::ranges::find(modes, id, &Modes::value_type::id);
    if (found == modes.end())
        throw std::invalid_argument("no mode named " + std::string(id));
    return *found;
}

} // namespace petka
