#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// IPv4 addresses: as text, which ones a host accepts connections from, and which of its own it shows.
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
/// Returns nothing unless the text is exactly what `formatIpv4` writes.
std::optional<std::uint32_t> parseIpv4(const std::string& text);
/// Whether the address is a private (RFC 1918), link-local or loopback IPv4 address.
bool isLocalAddress(const std::string& address);
/// Returns those of `all` that `reach` allows, starting with the one that a guest can likeliest connect to.
std::vector<std::string> addressesToOffer(std::vector<OwnAddress> all, Reach reach);

} // namespace petka::tetris
