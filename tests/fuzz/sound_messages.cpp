#include "common/audio/messages.h"
#include "common/audio/resampler.h"
#include "tests/fuzz/fuzzer.h"

#include <QByteArrayList>

#include <algorithm>
#include <cmath>

namespace petka::fuzz {

// The input is the lines between Petka and its sound process. Each one that is accepted is played for a
// moment.
void tryInput(const QByteArray& input) {
    static const auto kTune = std::make_shared<music::Tune>(music::Tune{
        .pulsesPerMinute = 300,
        .pulses = 4,
        .notes = {{.length = 1, .instrument = music::instruments().data(), .hz = 440, .gain = 1}}});
    Mixer mixer;
    Resampler resampler(mixer, 48'000);
    for (const QByteArray& line : input.split('\n')) {
        const std::optional<SoundMessage> message = parseSoundMessage(line);
        if (!message)
            continue;
        const QByteArray written = formatSoundMessage(*message);
        const std::optional<SoundMessage> reread = parseSoundMessage(written);
        expect(reread && formatSoundMessage(*reread) == written, "a message reads back as it was written");

        if (const auto* effect = std::get_if<EffectRequest>(&*message))
            mixer.play(effect->effect, effect->volume, effect->pan);
        else if (const auto* wanted = std::get_if<MusicRequest>(&*message))
            mixer.music().follow(
                {kTune, static_cast<float>(wanted->volume), static_cast<float>(wanted->pace)});
        else
            mixer.music().seek(kTune, std::get<PlaybackReport>(*message).position);
        std::array<Resampler::Frame, 128> frames{};
        resampler.render(frames);
        expect(std::ranges::all_of(frames,
                                   [](Resampler::Frame frame) {
                                       return std::abs(frame.left) < 1 && std::abs(frame.right) < 1;
                                   }),
               "the sound never clips");
    }
}

} // namespace petka::fuzz
