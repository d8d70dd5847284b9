#include "games/tetris/model/link/code.h"

#include "games/tetris/model/link/message.h"

#include <span>

namespace petka::tetris {
namespace {

/// Douglas Crockford's digits of base 32, which leave out I, L, O and U.
constexpr std::u16string_view kCharacters = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::u16string_view kSmallCharacters = u"0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::u16string_view kLookAlikes = u"OoIiLlАаВвЕеКкМмНнОоРрСсТтУуХхЈјЅѕ";
constexpr std::u16string_view kLookedLike = u"001111AABBEEKKMMHH00PPCCTTYYXXJJSS";
constexpr std::u16string_view kSeparators = u" \t\r\n-–—\u00A0\u2011";
constexpr unsigned kBase = 32;

// A code holds the address and the port, then the PIN, and then two check digits.
constexpr std::size_t kEndpointCharacters = 10;
constexpr std::size_t kShortPinCharacters = 4;
constexpr std::size_t kLongPinCharacters = 6;
constexpr std::size_t kCheckCharacters = 2;

std::uint64_t valueOf(std::span<const unsigned> digits) {
    std::uint64_t value = 0;
    for (const unsigned digit : digits)
        value = value * kBase + digit;
    return value;
}

/// Returns the checksum: the remainder modulo 1021, the largest prime that fits two base-32 digits.
unsigned checkOf(std::span<const unsigned> digits) {
    unsigned remainder = 1;
    for (const unsigned digit : digits)
        remainder = (remainder * kBase + digit) % 1021;
    return remainder;
}

void appendDigits(std::vector<unsigned>& digits, std::uint64_t value, std::size_t count) {
    for (; count > 0; --count)
        digits.push_back((value >> 5 * (count - 1)) % kBase);
}

} // namespace

std::string codeOf(const Invitation& invitation) {
    std::vector<unsigned> digits;
    appendDigits(digits, std::uint64_t{invitation.address} << 16U | invitation.port, kEndpointCharacters);
    appendDigits(digits, invitation.pin,
                 invitation.pin < 1'000'000 ? kShortPinCharacters : kLongPinCharacters);
    appendDigits(digits, checkOf(digits), kCheckCharacters);
    std::string code;
    for (std::size_t index = 0; index < digits.size(); ++index)
        code.append(index % 4 == 0 && index > 0 ? "-" : "")
            .push_back(static_cast<char>(kCharacters[digits[index]]));
    return code;
}

std::optional<Invitation> parseCode(std::u16string_view code) {
    constexpr std::size_t kNowhere = std::u16string_view::npos;
    std::vector<unsigned> digits;
    for (char16_t character : code) {
        if (kSeparators.find(character) != kNowhere)
            continue;
        if (const std::size_t alike = kLookAlikes.find(character); alike != kNowhere)
            character = kLookedLike[alike];
        const std::size_t digit = std::min(kCharacters.find(character), kSmallCharacters.find(character));
        if (digit == kNowhere)
            return {};
        digits.push_back(static_cast<unsigned>(digit));
    }
    const std::size_t pinDigits = digits.size() - kEndpointCharacters - kCheckCharacters;
    if (pinDigits != kShortPinCharacters && pinDigits != kLongPinCharacters)
        return {};
    const std::span all(digits);
    const std::uint64_t endpoint = valueOf(all.first(kEndpointCharacters));
    const std::uint64_t pin = valueOf(all.subspan(kEndpointCharacters, pinDigits));
    if (valueOf(all.last(kCheckCharacters)) != checkOf(all.first(kEndpointCharacters + pinDigits)) ||
        endpoint >> 48U != 0 || pin > message::kLargestPin)
        return {};
    return Invitation{static_cast<std::uint32_t>(endpoint >> 16U), static_cast<int>(endpoint & 0xFFFFU),
                      static_cast<int>(pin)};
}

} // namespace petka::tetris
