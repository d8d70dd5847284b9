#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// IPv4 addresses: their text, which of them may call a host, and which a host offers to its guest.
namespace petka::tetris {

/// Whose calls a host answers; see `isLocalAddress`.
enum class Reach { LocalAddresses, AnyAddress };

/// An address of one of this computer's network adapters.
struct OwnAddress {
    std::string address;
    bool onDefaultRoute = false;
    bool physical = false; ///< the adapter is Ethernet or Wi-Fi
};

/// "192.168.1.5"
std::string formatIpv4(std::uint32_t address);
/// Nothing unless the text is exactly what `formatIpv4` writes.
std::optional<std::uint32_t> parseIpv4(const std::string& text);
/// Whether it is a private (RFC 1918), link-local or loopback IPv4 address.
bool isLocalAddress(const std::string& address);
/// The addresses among `all` that are within reach, sorted by how likely a guest is to reach them.
std::vector<std::string> addressesToOffer(std::vector<OwnAddress> all, Reach reach);

} // namespace petka::tetris
