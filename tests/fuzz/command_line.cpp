// Each line of the input is one argument of petka.
#include "app/shell/options.h"
#include "common/cli/usage.h"
#include "tests/fuzz/fuzzer.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    try {
        const Options options = parseCommandLine(QString("petka\n" + QString::fromUtf8(input)).split('\n'));
        expect(!options.launch || options.game != nullptr || options.daily || !options.file.isEmpty(),
               "a round comes with a game, a day or a file");
    } catch (const Failure& failure) {
        expect(failure.status() == kExitUsage && !QByteArray(failure.what()).contains('\n'),
               "a refusal is one line");
    }
}

} // namespace petka::fuzz
