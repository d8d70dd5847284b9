#include "common/core/maths/random.h"
#include "common/round/input_log.h"
#include "tests/support/random_input.h"

#include <gtest/gtest.h>

namespace petka {
namespace {

SeatInput anySeatInput(Random& random) {
    const auto point = [&random] { return random.pointIn({-3000, -3000, 3000, 3000}); };
    const auto sometimes = [&random](auto value) { return random.chance(30) ? value : decltype(value){}; };
    const auto buttons = [&random] { return Buttons::fromBits(random.below(Buttons::kAllBits + 1)); };
    SeatInput seat{.held = sometimes(buttons()),
                   .pressed = sometimes(buttons()),
                   .move = sometimes(random.direction()),
                   .aim = sometimes(random.direction()),
                   .click = sometimes(std::optional(point())),
                   .drag = sometimes(std::optional(point())),
                   .pointerLost = sometimes(true),
                   .keyRepeat = sometimes(std::optional(KeyRepeatRate{random.between(1, 240), 5}))};
    for (int count = sometimes(random.below(5)); count > 0; --count)
        seat.path.push_back(point());
    return seat;
}

std::vector<Input> inputsIn(const std::string& bytes) {
    InputLogReader reader(bytes);
    std::vector<Input> inputs;
    while (const Input* input = reader.next())
        inputs.push_back(*input);
    return inputs;
}

TEST(InputLog, EveryInputComesBackExactlyAndAtAnyMoment) {
    for (Seed seed = 1; seed <= 50; ++seed) {
        Random random(seed);
        InputLogWriter writer;
        std::vector<Input> written;
        for (int run = 0; run < 20; ++run) {
            Input input(anySeatInput(random));
            input[Seat::Second] = random.chance(50) ? anySeatInput(random) : SeatInput{};
            input.fieldShape = random.chance(20) ? std::optional(Vec{1200, 600}) : std::nullopt;
            input.stop = random.chance(10);
            if (random.chance(20))
                input.aids = {test::anyAids(random), test::anyAids(random)};
            for (int steps = random.between(1, 3); steps > 0; --steps)
                writer.add(written.emplace_back(input));
            ASSERT_EQ(inputsIn(writer.bytes()), written) << seed;
        }
    }
}

// These bytes are the format that docs/architecture.md describes.
TEST(InputLog, ARunOfEqualInputsIsStoredOnce) {
    InputLogWriter writer;
    for (int step = 0; step < 1000; ++step)
        writer.add({});
    writer.add(SeatInput::press(Button::Right));
    EXPECT_EQ(writer.bytes(), std::string("\xD0\x0F\x00\x02\x02\x06\x04\x04", 8));
}

TEST(InputLog, ALogThatIsCutOrPastALimitIsRefused) {
    using namespace std::string_literals;
    for (const std::string& bytes :
         {"\x02"s, "\x80"s, "\x00\x00"s, "\x01\x00"s, "\x02\x40"s, "\x02\x20\x02\x00\x00"s,
          "\x02\x02\x02\x80\x20"s, std::string(20, '\xFF')})
        EXPECT_THROW(inputsIn(bytes), BadInputLog) << bytes.size();
}

} // namespace
} // namespace petka
