#pragma once

#include <cstdint>
#include <string_view>

namespace petka {

/// A 64-bit FNV-1a hash that is the same on every system, for checking that two runs of a round went alike.
class Digest {
public:
    void add(int number) { value_ = (value_ ^ static_cast<std::uint32_t>(number)) * 0x100000001B3U; }
    void add(std::string_view text) {
        for (const char character : text)
            add(static_cast<unsigned char>(character));
    }
    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xCBF29CE484222325U;
};

} // namespace petka
