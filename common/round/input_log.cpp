#include "common/round/input_log.h"

#include "common/core/status.h"

#include <bitset>

namespace petka {
namespace {

constexpr std::int64_t kFarthestParts = Fixed(100'000).parts();
constexpr int kLongestPath = 10'000;

/// Appends numbers as zigzag varints: seven bits to a byte, with the sign in the lowest bit.
struct Encoder {
    std::string& bytes;
    Vec& lastPoint;

    std::int64_t number(std::int64_t value, std::int64_t /*least*/, std::int64_t /*most*/) const {
        auto bits = static_cast<std::uint64_t>(value < 0 ? -2 * value - 1 : 2 * value);
        for (; bits >= 0x80; bits >>= 7U)
            bytes.push_back(static_cast<char>(bits | 0x80U));
        bytes.push_back(static_cast<char>(bits));
        return value;
    }
};

struct Decoder {
    const std::string& bytes;
    std::size_t& position;
    Vec& lastPoint;

    std::int64_t number(std::int64_t /*old*/, std::int64_t least, std::int64_t most) const {
        std::uint64_t bits = 0;
        for (unsigned shift = 0; shift < 63 && position < bytes.size(); shift += 7) {
            const auto byte = static_cast<unsigned char>(bytes[position++]);
            bits |= std::uint64_t{byte & 0x7FU} << shift;
            const auto half = static_cast<std::int64_t>(bits / 2);
            if (const std::int64_t value = bits % 2 == 0 ? half : -half - 1;
                byte < 0x80 && value >= least && value <= most)
                return value;
            if (byte < 0x80)
                break;
        }
        throw BadInputLog("a number is cut short or past its limit");
    }
};

// Each `code` function both encodes and decodes, depending on its coder.

void code(const auto& coder, int& value, int least, int most) {
    value = static_cast<int>(coder.number(value, least, most));
}

void code(const auto& coder, Buttons& buttons) {
    buttons = Buttons::fromBits(static_cast<unsigned>(coder.number(buttons.bits(), 0, Buttons::kAllBits)));
}

void code(const auto& coder, Vec& point, Vec origin = {}) {
    for (Fixed Vec::* axis : {&Vec::x, &Vec::y}) {
        const std::int64_t from = (origin.*axis).parts();
        point.*axis = Fixed::fromParts(
            from + coder.number((point.*axis).parts() - from, -kFarthestParts - from, kFarthestParts - from));
    }
}

void codePointer(const auto& coder, Vec& point) {
    code(coder, point, coder.lastPoint);
    coder.lastPoint = point;
}

/// Encodes or decodes one bit for each member of an input, which is set if that member is not at its default.
template <std::size_t Count>
std::bitset<Count> codeFlags(const auto& coder, const std::array<bool, Count>& flags) {
    std::int64_t bits = 0;
    for (std::size_t index = 0; index < Count; ++index)
        bits += flags[index] ? 1 << index : 0;
    return coder.number(bits, 0, (1 << Count) - 1);
}

template <typename Value>
Value& filled(std::optional<Value>& value) {
    return value ? *value : value.emplace();
}

// The structured bindings stop compiling when the input gains a member, so none can be left out.
void code(const auto& coder, SeatInput& seat) {
    auto& [held, pressed, move, aim, path, click, drag, pointerLost, keyRepeat] = seat;
    const auto has = codeFlags(coder, std::array{!held.empty(), !pressed.empty(), !path.empty(),
                                                 click.has_value(), drag.has_value(), keyRepeat.has_value(),
                                                 move != Vec{}, aim != Vec{}, pointerLost});
    if (has[0])
        code(coder, held);
    if (has[1])
        code(coder, pressed);
    if (has[2])
        path.resize(coder.number(std::ssize(path), 1, kLongestPath));
    for (Vec& point : path)
        codePointer(coder, point);
    if (has[3])
        codePointer(coder, filled(click));
    if (has[4])
        codePointer(coder, filled(drag));
    if (has[5]) {
        code(coder, filled(keyRepeat).delaySteps, 1, kMostSteps);
        code(coder, filled(keyRepeat).intervalSteps, 1, kMostSteps);
    }
    if (has[6])
        code(coder, move);
    if (has[7])
        code(coder, aim);
    pointerLost = has[8];
}

void code(const auto& coder, Aids& aids) {
    auto& [pacePercent, sturdy, noHurry, steadyHand] = aids;
    code(coder, pacePercent, Aids::kSlowestPercent, 100);
    code(coder, sturdy, 0, Aids::kSturdiest);
    const auto has = codeFlags(coder, std::array{noHurry, steadyHand});
    noHurry = has[0];
    steadyHand = has[1];
}

void codeRun(const auto& coder, int& steps, Input& input) {
    auto& [seats, fieldShape, stop, aids] = input;
    code(coder, steps, 1, kMostSteps);
    const auto has = codeFlags(coder, std::array{seats[0] != SeatInput{}, seats[1] != SeatInput{},
                                                 fieldShape.has_value(), stop, aids.has_value()});
    for (std::size_t seat = 0; seat < seats.size(); ++seat)
        if (has[seat])
            code(coder, seats[seat]);
    if (has[2])
        code(coder, filled(fieldShape));
    stop = has[3];
    if (has[4])
        for (Aids& ofSeat : filled(aids))
            code(coder, ofSeat);
}

} // namespace

void InputLogWriter::add(const Input& input) {
    if (steps_ > 0 && input != input_) {
        codeRun(Encoder{finishedRuns_, lastPoint_}, steps_, input_);
        steps_ = 0;
    }
    if (++steps_ == 1)
        input_ = input;
}

std::string InputLogWriter::bytes() const {
    InputLogWriter whole = *this;
    if (steps_ > 0)
        codeRun(Encoder{whole.finishedRuns_, whole.lastPoint_}, whole.steps_, whole.input_);
    return whole.finishedRuns_;
}

const Input* InputLogReader::next() {
    if (stepsLeft_ == 0 && position_ == bytes_.size())
        return nullptr;
    if (stepsLeft_ == 0) {
        input_ = {};
        codeRun(Decoder{bytes_, position_, lastPoint_}, stepsLeft_, input_);
    }
    --stepsLeft_;
    return &input_;
}

} // namespace petka
