#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace petka::tetris {

/// What a guest needs to reach a host, which a short code holds.
struct Invitation {
    std::uint32_t address = 0; ///< IPv4
    int port = 0;
    int pin = 0;

    bool operator==(const Invitation&) const = default;
};

/// Such as "60N0-0GAR-383R-J0BR". It has two more signs for a PIN of over six digits.
std::string codeOf(const Invitation& invitation);
/// Letter case, spaces and dashes do not matter, nor do look-alikes such as O, 0 and the Cyrillic О. Nothing
/// if the code is mistyped: any one wrong sign and any swap of two neighbours is noticed.
std::optional<Invitation> invitationOf(std::u16string_view code);

} // namespace petka::tetris
