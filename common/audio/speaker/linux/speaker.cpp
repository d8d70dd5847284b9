// The speaker for PulseAudio, and for PipeWire, which speaks the same protocol. It is a module of its own,
// loaded for the first sound, because merely linking the library would slow every start.
//
// Qt Multimedia is not used: it keeps a default output that has changed, and never connects again after a
// server was missing.
#include "common/audio/speaker.h"

#include <limits>
#include <memory>

#include <pulse/simple.h>

namespace petka {
namespace {

constexpr pa_usec_t kBufferMicroseconds = 60'000;

class PulseSpeaker : public Speaker {
public:
    explicit PulseSpeaker(pa_simple* stream) : stream_(stream, pa_simple_free) {}

    bool write(std::span<const std::int16_t> samples) override {
        return pa_simple_write(stream_.get(), samples.data(), samples.size_bytes(), nullptr) == 0;
    }

private:
    std::unique_ptr<pa_simple, void (*)(pa_simple*)> stream_;
};

} // namespace

extern "C" Speaker* petkaOpenSpeaker(int samplesPerSecond) {
    constexpr std::uint32_t kServerChooses = std::numeric_limits<std::uint32_t>::max();
    const pa_sample_spec format{PA_SAMPLE_S16NE, static_cast<std::uint32_t>(samplesPerSecond), 1};
    const pa_buffer_attr buffer{
        .maxlength = kServerChooses,
        .tlength = static_cast<std::uint32_t>(pa_usec_to_bytes(kBufferMicroseconds, &format)),
        .prebuf = kServerChooses,
        .minreq = kServerChooses,
        .fragsize = kServerChooses};
    // A stream that names no output follows the default one, even while it plays.
    pa_simple* stream = pa_simple_new(nullptr, "Petka", PA_STREAM_PLAYBACK, nullptr, "Petka", &format,
                                      nullptr, &buffer, nullptr);
    return stream ? new PulseSpeaker(stream) : nullptr;
}

} // namespace petka
