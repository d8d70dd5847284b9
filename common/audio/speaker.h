#pragma once

#include <cstdint>
#include <span>

namespace petka {

/// One stream to the sound server's default output. Opening it and writing to it can block for as long as the
/// server does.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// Mono samples. Returns when the server has room for more; false if the server has gone.
    virtual bool write(std::span<const std::int16_t> samples) = 0;
};

/// What the speaker module exports as "petkaOpenSpeaker". It returns null if there is no sound server.
using OpenSpeaker = Speaker* (*)(int samplesPerSecond);

} // namespace petka
