#include "common/core/maths/random.h"
#include "games/tetris/model/link/address.h"

#include <gtest/gtest.h>

namespace petka::tetris {
namespace {

TEST(TetrisAddresses, AnyAddressSurvivesItsText) {
    EXPECT_EQ(formatIpv4(0xC0A8'0105), "192.168.1.5");
    Random random(1);
    for (int trial = 0; trial < 1000; ++trial) {
        const auto address = static_cast<std::uint32_t>(random.next());
        ASSERT_EQ(parseIpv4(formatIpv4(address)), address);
    }
    for (const char* text : {"", "10.0.0", "10.0.0.1.2", "10.0.0.256", "10.0.0.01", "10.0.0.-1", "10,0,0,1",
                             "10.0.0.1 ", "localhost", "::ffff:10.0.0.1"})
        EXPECT_FALSE(parseIpv4(text)) << text;
}

TEST(TetrisAddresses, OnlyThePrivateLinkLocalAndLoopbackRangesAreLocal) {
    for (const auto& [first, last] : {std::pair{"10.0.0.0", "10.255.255.255"},
                                      {"172.16.0.0", "172.31.255.255"},
                                      {"192.168.0.0", "192.168.255.255"},
                                      {"169.254.0.0", "169.254.255.255"},
                                      {"127.0.0.0", "127.255.255.255"}}) {
        EXPECT_TRUE(isLocalAddress(first) && isLocalAddress(last)) << first;
        EXPECT_FALSE(isLocalAddress(formatIpv4(parseIpv4(first).value_or(0) - 1))) << first;
        EXPECT_FALSE(isLocalAddress(formatIpv4(parseIpv4(last).value_or(0) + 1))) << last;
    }
    for (const char* address : {"", "::1", "fe80::1", "2001:db8::1"})
        EXPECT_FALSE(isLocalAddress(address)) << address;
}

TEST(TetrisAddresses, TheDefaultRouteComesFirstAndAPublicAddressIsNotOfferedByDefault) {
    EXPECT_EQ(addressesToOffer({{.address = "10.8.0.2"},
                                {.address = "203.0.113.9", .physical = true},
                                {.address = "172.17.0.1", .physical = true},
                                {.address = "192.168.56.1", .physical = true},
                                {.address = "10.0.0.7", .onDefaultRoute = true, .physical = true}},
                               Reach::LocalAddresses),
              (std::vector<std::string>{"10.0.0.7", "192.168.56.1", "172.17.0.1", "10.8.0.2"}));
    EXPECT_EQ(addressesToOffer({{"203.0.113.9"}}, Reach::AnyAddress),
              std::vector<std::string>{"203.0.113.9"});
}

} // namespace
} // namespace petka::tetris
