#include "tests/recorded/input_text.h"

#include <sstream>

namespace petka::test {
namespace {

/// In the order of Button.
constexpr std::string_view kButtonLetters = "LRUDAB123H";

std::string wordsOf(const std::string& name, Buttons buttons) {
    std::string letters;
    for (std::size_t index = 0; index < kButtonLetters.size(); ++index)
        if (buttons.has(static_cast<Button>(index)))
            letters += kButtonLetters[index];
    return letters.empty() ? "" : ' ' + name + ' ' + letters;
}

std::string wordsOf(const std::string& name, std::optional<Vec> at) {
    return at ? ' ' + name + ' ' + std::to_string(at->x.whole()) + ' ' + std::to_string(at->y.whole()) : "";
}

std::string wordsOf(const SeatInput& seat) {
    std::string text;
    if (seat.keyRepeat)
        text += wordsOf("repeat", Vec{seat.keyRepeat->delaySteps, seat.keyRepeat->intervalSteps});
    text += wordsOf("hold", seat.held) + wordsOf("press", seat.pressed);
    if (!seat.path.empty())
        text += wordsOf("to", seat.path.back());
    return text + wordsOf("click", seat.click) + wordsOf("drag", seat.drag);
}

Buttons readButtons(std::istream& words) {
    std::string letters;
    words >> letters;
    Buttons buttons;
    for (const char letter : letters)
        buttons.add(static_cast<Button>(kButtonLetters.find(letter)));
    return buttons;
}

Vec readPoint(std::istream& words) {
    int x = 0;
    int y = 0;
    words >> x >> y;
    return {x, y};
}

} // namespace

std::string textOf(const Input& input) {
    const std::string second = wordsOf(input[Seat::Second]);
    return wordsOf("shape", input.fieldShape) + wordsOf(input[Seat::First]) +
           (second.empty() ? "" : " second" + second);
}

Input inputOf(const std::string& text) {
    Input input;
    SeatInput* seat = &input[Seat::First];
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (word == "second") {
            seat = &input[Seat::Second];
        } else if (word == "hold" || word == "press") {
            (word == "hold" ? seat->held : seat->pressed) = readButtons(words);
        } else if (word == "click" || word == "drag") {
            (word == "click" ? seat->click : seat->drag) = readPoint(words);
        } else if (word == "to") {
            seat->path = {readPoint(words)};
        } else if (word == "shape") {
            input.fieldShape = readPoint(words);
        } else if (word == "repeat") {
            const Vec steps = readPoint(words);
            seat->keyRepeat = {steps.x.whole(), steps.y.whole()};
        } else {
            throw std::invalid_argument("a recorded run has the unknown word " + word);
        }
    }
    return input;
}

} // namespace petka::test
