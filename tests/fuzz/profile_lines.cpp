// The line checker alone. It touches no file, so it gets through far more inputs than the profile's fuzzer.
#include "common/storage/files/profile_lines.h"

#include "tests/fuzz/fuzzer.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    const ProfileLines lines = checkProfileLines(input);
    expect(!lines.fault || lines.fault->line <= input.size(), "a fault names a line of the text");
    expect(!lines.allValid || !lines.fault || lines.fault->line == 0, "a faulty line is left out");
}

} // namespace petka::fuzz
