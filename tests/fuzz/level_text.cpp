#include "games/hive/model/level_text.h"

#include "common/core/stage/stage.h"
#include "common/text/decoding.h"
#include "tests/fuzz/fuzzer.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    using namespace hive;
    for (const std::string& text : {input.toStdString(), utf8Of(input)}) {
        std::vector<Level> levels;
        try {
            levels = parseLevels(text);
        } catch (const LevelError& error) {
            expect(error.line() >= 1 && error.line() <= std::ssize(text) + 1,
                   "a refusal names a line of the text");
            continue;
        }
        expect(parseLevels(compactText(levels)) == levels, "the levels survive their compact form");
        expect(parseLevels(fenced(levelText(levels.back()))).front() == levels.back(),
               "a level survives Copy");
    }
}

} // namespace petka::fuzz
