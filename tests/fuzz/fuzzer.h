#pragma once

#include <QByteArray>

#include <cstdint>

namespace petka::fuzz {

/// Each fuzzer defines this, and libFuzzer calls it for every input.
void tryInput(const QByteArray& input);

/// Ends the run as a finding unless `holds`.
inline void expect(bool holds, const char* promise) {
    if (!holds)
        qFatal("Not true of this input: %s", promise);
}

} // namespace petka::fuzz

// libFuzzer calls this name. Each fuzzer is one file, so the header may define it.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    petka::fuzz::tryInput(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
