// The input is an input log. Whatever can be read from it has to survive being written and read again.
#include "common/round/input_log.h"

#include "tests/fuzz/fuzzer.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    constexpr std::size_t kMostStepsRead = 2000;
    InputLogReader reader(input.toStdString());
    InputLogWriter writer;
    std::vector<Input> inputs;
    try {
        for (const Input* next = reader.next(); next != nullptr && inputs.size() < kMostStepsRead;
             next = reader.next())
            writer.add(inputs.emplace_back(*next));
    } catch (const BadInputLog&) {
        expect(!input.isEmpty(), "an empty log is sound");
    }
    InputLogReader again(writer.bytes());
    for (const Input& expected : inputs) {
        const Input* read = again.next();
        expect(read != nullptr && *read == expected, "an input survives writing");
    }
    expect(again.next() == nullptr, "the log ends where it did");
}

} // namespace petka::fuzz
