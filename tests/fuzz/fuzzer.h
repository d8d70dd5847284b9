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

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's name, once a
// program
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    petka::fuzz::tryInput(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
