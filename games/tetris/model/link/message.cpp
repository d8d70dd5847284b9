#include "games/tetris/model/link/message.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace petka::tetris::message {
namespace {

constexpr int kLargestCount = 10'000'000;

class LineWriter {
public:
    explicit LineWriter(std::string_view name) : line_(name) {}

    template <typename Value>
    void number(Value value, int /*least*/, int /*most*/) {
        line_.append(" ").append(std::to_string(static_cast<int>(value)));
    }
    void rest(const std::string& text, std::size_t /*most*/) {
        line_.append(text.empty() ? "" : " ").append(text);
    }
    void skipRest() const {}
    std::string line() const { return line_ + '\n'; }

private:
    std::string line_;
};

class LineReader {
public:
    explicit LineReader(std::string_view line) : left_(line) {}

    std::string_view word() {
        const std::string_view first = left_.substr(0, left_.find(' '));
        left_.remove_prefix(std::min(left_.size(), first.size() + 1));
        return first;
    }
    template <typename Value>
    void number(Value& value, int least, int most) {
        const std::string_view digits = word();
        int read = 0;
        const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), read);
        if (fault != std::errc() || end != digits.data() + digits.size() || read < least || read > most)
            throw Bad("a number is missing or past its limit");
        value = static_cast<Value>(read);
    }
    void rest(std::string& text, std::size_t most) {
        if (left_.size() > most)
            throw Bad("a text is too long");
        text = std::exchange(left_, {});
    }
    void skipRest() { left_ = {}; }
    bool atEnd() const { return left_.empty(); }

private:
    std::string_view left_;
};

/// The first word of each message, in the order of the variant Message.
constexpr std::array<std::string_view, std::variant_size_v<Message>> kNames{
    "petka", "welcome", "refusal", "state", "steps", "pick", "pause", "signal"};

// Each message names its words and their limits once, for writing and for reading.

void words(auto& line, Hello& hello) {
    line.number(hello.version, 0, kLargestCount);
    if (hello.version != kVersion) {
        line.skipRest();
        return;
    }
    line.number(hello.simulation, 0, kLargestCount);
    line.number(hello.computerPlays, 0, 1);
    line.number(hello.pin, 0, kLargestPin);
    line.rest(hello.name, kLongestName);
}

void words(auto& line, Welcome& welcome) {
    line.number(welcome.mode, 0, Welcome::kLinkedModes.size() - 1);
    line.number(welcome.computerPlays, 0, 1);
    line.rest(welcome.name, kLongestName);
}

void words(auto& line, Refusal& refusal) {
    line.number(refusal.cause, 0, static_cast<int>(Refusal::Cause::Wait));
}

void words(auto& line, State& state) {
    line.number(state.round, 0, kLargestCount);
    line.rest(state.fields, kLongestLine);
}

void words(auto& line, Steps& steps) {
    line.number(steps.count, 1, kMostStepsInRun);
    line.number(steps.held, 0, kPlacersButtons);
    line.number(steps.pressed, 0, kPlacersButtons);
    line.number(steps.pick, 0, kOffers);
    line.number(steps.rubbish, 0, kMostWaitingRows);
    line.number(steps.stop, 0, 1);
    line.number(steps.delaySteps, 1, kStepsPerSecond);
    line.number(steps.intervalSteps, 1, kStepsPerSecond);
    line.number(steps.digest, 0, kLargestDigest);
    line.number(steps.sturdy, 0, Aids::kSturdiest);
    line.number(steps.steadyHand, 0, 1);
}

void words(auto& line, Pick& pick) {
    line.number(pick.game, 0, kLargestCount);
    line.number(pick.pieces, 0, kLargestCount);
    line.number(pick.index, 0, kOffers - 1);
}

void words(auto& line, Pause& pause) {
    line.number(pause.paused, 0, 1);
}

void words(auto& line, Signal& signal) {
    line.number(signal, 0, static_cast<int>(Signal::Drift));
}

Message parse(std::string_view text) {
    const std::array<Message, kNames.size()> blanks{Hello{}, Welcome{}, Refusal{}, State{},
                                                    Steps{}, Pick{},    Pause{},   Signal{}};
    LineReader line(text);
    const auto* name = std::ranges::find(kNames, line.word());
    if (name == kNames.end())
        throw Bad("no such message");
    Message message = blanks[name - kNames.begin()];
    std::visit([&line](auto& each) { words(line, each); }, message);
    if (!line.atEnd())
        throw Bad("too many words");
    return message;
}

} // namespace

std::string lineOf(const Message& message) {
    LineWriter line(kNames[message.index()]);
    std::visit([&line](auto each) { words(line, each); }, message);
    return line.line();
}

void Reader::add(std::string_view bytes) {
    bytes_.erase(0, std::exchange(read_, 0)).append(bytes);
}

std::optional<Message> Reader::next() {
    const std::size_t end = bytes_.find('\n', read_);
    if (std::min(end, bytes_.size()) - read_ > kLongestLine)
        throw Bad("a line is too long");
    if (end == std::string::npos)
        return {};
    const std::size_t start = std::exchange(read_, end + 1);
    return parse(std::string_view(bytes_).substr(start, end - start));
}

} // namespace petka::tetris::message
