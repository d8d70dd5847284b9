// The lines that two computers send, and the code that a guest types.
#include "common/core/maths/random.h"
#include "games/tetris/model/link/code.h"
#include "games/tetris/model/link/message.h"

#include <gtest/gtest.h>

namespace petka::tetris {
namespace {

std::vector<message::Message> messagesIn(const std::vector<std::string>& parts) {
    message::Reader reader;
    std::vector<message::Message> messages;
    for (const std::string& part : parts) {
        reader.add(part);
        while (const std::optional<message::Message> next = reader.next())
            messages.push_back(*next);
    }
    return messages;
}

// These lines are version 3 of the protocol. To change one is to make another version.
TEST(TetrisMessages, EveryKindIsWrittenAsTheManualSaysAndIsReadWhereverItIsSplit) {
    using namespace message;
    const std::vector<Message> all{Hello{4, 123456, "Ана Марија", 7, true},
                                   Welcome{2, ""},
                                   Refusal{Refusal::Cause::Taken},
                                   State{3, "{}"},
                                   Steps{5, 1, 16, 2, 4, true, 40, 9, 777, 2, true},
                                   Pick{1, 17, 2},
                                   Pause{true},
                                   Signal::Again};
    const std::string bytes =
        "petka 4 7 1 123456 Ана Марија\nwelcome 2 0\nrefusal 2\nstate 3 {}\nsteps 5 1 16 2 4 1 40 9 777 2 1\n"
        "pick 1 17 2\npause 1\nsignal 1\n";
    std::string written;
    for (const Message& each : all)
        written += lineOf(each);
    EXPECT_EQ(written, bytes);
    for (std::size_t split = 0; split <= bytes.size(); ++split)
        ASSERT_EQ(messagesIn({bytes.substr(0, split), bytes.substr(split)}), all) << split;
}

TEST(TetrisMessages, WhatBreaksALimitIsRefused) {
    for (const std::string& line :
         std::vector<std::string>{"\n", "GET / HTTP/1.1\r\n", "pick 0 0 3\n", "pick 0 0\n", "pause 1 1\n",
                                  "steps 0 0 0 0 0 0 40 9 0 0 0\n", "steps 1 2048 0 0 0 0 40 9 0 0 0\n",
                                  "steps 1 0 0 0 0 0 40 9 0 4 0\n", "pause 99999999999999999999\n",
                                  "pause -1\n", std::string("petka 4 1 0 1 ").append(201, 'a').append("\n"),
                                  std::string(message::kLongestLine + 1, 'a')})
        EXPECT_THROW(messagesIn({line}), message::Bad) << line.substr(0, 30);
}

TEST(TetrisMessages, AnotherVersionsGreetingIsReadAsFarAsItsNumber) {
    EXPECT_EQ(messagesIn({"petka 5 anything at all\n"}),
              std::vector<message::Message>{message::Hello{.version = 5}});
}

std::u16string typedCodeOf(const Invitation& invitation) {
    const std::string code = codeOf(invitation);
    return {code.begin(), code.end()};
}

TEST(TetrisCode, ItHoldsTheAddressThePortAndThePinHoweverItIsTyped) {
    const Invitation home{0xC0A80105, 24'680, 123'456};
    EXPECT_EQ(codeOf(home), "60N0-0GAR-383R-J0BR");
    for (const std::u16string_view typed :
         {u"60n00gar383rj0br", u" 6ONo 0GAR – 383R J0BR\n", u"6ОN0-0GАR-383R-Ј0ВR"})
        EXPECT_EQ(parseCode(typed), home);
    for (const std::u16string_view typed : {u"", u"-", u"192.168.1.5", u"R2M0"})
        EXPECT_FALSE(parseCode(typed));
}

TEST(TetrisCode, AnyOneWrongSignAndAnySwapOfNeighboursIsNoticed) {
    Random random(1);
    for (int trial = 0; trial < 30; ++trial) {
        const Invitation invitation{static_cast<std::uint32_t>(random.next()), random.between(1, 65'535),
                                    random.below(trial % 2 == 0 ? 1'000'000 : message::kLargestPin)};
        std::u16string code = typedCodeOf(invitation);
        ASSERT_EQ(parseCode(code), invitation);
        std::erase(code, u'-');
        for (std::size_t place = 0; place < code.size(); ++place) {
            std::vector<std::u16string> mistakes(1, code);
            std::swap(mistakes[0][place], mistakes[0][std::min(place + 1, code.size() - 1)]);
            for (const char16_t sign : std::u16string_view(u"0123456789ABCDEFGHJKMNPQRSTVWXYZ"))
                mistakes.emplace_back(code)[place] = sign;
            for (const std::u16string& mistake : mistakes)
                ASSERT_TRUE(mistake == code || !parseCode(mistake));
        }
    }
}

} // namespace
} // namespace petka::tetris
