#include "games/tetris/model/link/address.h"

#include <algorithm>
#include <array>
#include <sstream>
#include <tuple>

namespace petka::tetris {
namespace {

struct Subnet {
    std::uint32_t base = 0;
    unsigned prefixLength = 0;

    constexpr bool contains(std::uint32_t address) const {
        return (address ^ base) >> (32 - prefixLength) == 0;
    }
};

constexpr std::array<Subnet, 5> kLocalSubnets{{
    {0x0A00'0000, 8},  // 10.0.0.0
    {0xAC10'0000, 12}, // 172.16.0.0
    {0xC0A8'0000, 16}, // 192.168.0.0
    {0xA9FE'0000, 16}, // 169.254.0.0, link-local
    {0x7F00'0000, 8},  // 127.0.0.0, loopback
}};

} // namespace

std::string formatIpv4(std::uint32_t address) {
    std::string text = std::to_string(address >> 24U);
    for (const unsigned shift : {16U, 8U, 0U})
        text.append(".").append(std::to_string(address >> shift & 255U));
    return text;
}

std::optional<std::uint32_t> parseIpv4(const std::string& text) {
    std::istringstream parts(text);
    std::uint32_t address = 0;
    for (std::uint32_t part = 0; parts >> part; parts.ignore())
        address = address << 8U | part;
    return formatIpv4(address) == text ? std::optional(address) : std::nullopt;
}

bool isLocalAddress(const std::string& address) {
    const std::optional<std::uint32_t> number = parseIpv4(address);
    return number && std::ranges::any_of(kLocalSubnets, [value = *number](const Subnet& subnet) {
               return subnet.contains(value);
           });
}

// A virtual machine's adapter can look just like a real one, but does not carry the default route.
std::vector<std::string> addressesToOffer(std::vector<OwnAddress> all, Reach reach) {
    if (reach == Reach::LocalAddresses)
        std::erase_if(all, [](const OwnAddress& own) { return !isLocalAddress(own.address); });
    std::ranges::stable_sort(all, std::greater(), [](const OwnAddress& own) {
        return std::tuple(own.onDefaultRoute, own.physical, own.address.starts_with("192.168."));
    });
    std::vector<std::string> addresses(all.size());
    std::ranges::transform(all, addresses.begin(), &OwnAddress::address);
    return addresses;
}

} // namespace petka::tetris
