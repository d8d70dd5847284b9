#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace petka::tetris {

/// The address, port and PIN that a guest needs to reach a host.
struct Invitation {
    std::uint32_t address = 0; ///< The host's IPv4 address.
    int port = 0;
    int pin = 0;

    bool operator==(const Invitation&) const = default;
};

/// Returns a code such as "60N0-0GAR-383R-J0BR", or two characters longer if the PIN has over six digits.
std::string codeOf(const Invitation& invitation);
/// Parses a code, ignoring case, spaces and dashes, and accepting look-alikes such as O for 0. Returns
/// nothing for a mistyped code: any one wrong character, and any swap of two neighbours, is detected.
std::optional<Invitation> parseCode(std::u16string_view code);

} // namespace petka::tetris
