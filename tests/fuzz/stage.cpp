#include "common/core/stage/stage.h"

#include "tests/fuzz/fuzzer.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    static const std::array<std::string, 3> languages{"mk", "ru", "en"};
    const qsizetype lines = input.count('\n') + 1;
    try {
        const Stage stage = parseStage(input.toStdString(), languages);
        expect(stage.key.find_first_of("/\\. ") == std::string::npos, "a key can be stored as it is");
        expect(stage.body.empty() || stage.body.back().number <= lines,
               "the game's lines keep their numbers");
    } catch (const StageError& error) {
        expect(error.line() >= 1 && error.line() <= lines, "a refusal names a line of the text");
    }
}

} // namespace petka::fuzz
