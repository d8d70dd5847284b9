#include "common/core/stage/stage.h"

#include "tests/fuzz/fuzzer.h"

namespace petka::fuzz {
namespace {

bool readsAgain(const Stage& stage) {
    try {
        const Stage again = parseStage(stage.text);
        return again.text == stage.text && again.name == stage.name && again.body.size() == stage.body.size();
    } catch (const StageError&) {
        return false;
    }
}

} // namespace

void tryInput(const QByteArray& input) {
    static const std::array<std::string, 3> languages{"mk", "ru", "en"};
    const qsizetype lines = input.count('\n') + 1;
    const std::string text = input.toStdString();
    looksLikeStage(text);
    try {
        const Stage stage = input.size() % 4 == 0 ? parseStage(text, languages) : parseStage(text);
        expect(QByteArray::fromStdString(stage.text).isValidUtf8(), "a stage's text is UTF-8");
        expect(readsAgain(stage), "a stage's text gives the same stage");
        expect(stage.key.find_first_of("/\\. ") == std::string::npos, "a key can be stored as it is");
        expect(stage.body.empty() || stage.body.back().number <= lines,
               "the game's lines keep their numbers");
    } catch (const StageError& error) {
        expect(error.line() >= 1 && error.line() <= lines, "a refusal names a line of the text");
    }
}

} // namespace petka::fuzz
