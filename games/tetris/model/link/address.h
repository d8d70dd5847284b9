#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// Parses, formats, classifies and ranks IPv4 addresses.
namespace petka::tetris {

/// The addresses from which a host accepts connections; see `isLocalAddress`.
enum class Reach { LocalAddresses, AnyAddress };

/// An address of one of this computer's network adapters.
struct OwnAddress {
    std::string address;
    bool onDefaultRoute = false;
    bool physical = false; ///< True if the adapter is Ethernet or Wi-Fi.
};

/// Returns a text such as "192.168.1.5".
std::string formatIpv4(std::uint32_t address);
/// Parses a text such as "192.168.1.5". Returns nothing unless it is exactly what `formatIpv4` writes.
std::optional<std::uint32_t> parseIpv4(const std::string& text);
/// Whether the address is a private (RFC 1918), link-local or loopback IPv4 address.
bool isLocalAddress(const std::string& address);
/// Returns the addresses in `all` that `reach` allows, with the one most likely to work for a guest first.
std::vector<std::string> addressesToOffer(std::vector<OwnAddress> all, Reach reach);

} // namespace petka::tetris
