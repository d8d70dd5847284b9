// petka-sound: plays what Petka asks for on the standard input, and ends when that closes. See docs/sound.md.
#include "common/audio/program/playback.h"

#include <QCoreApplication>

#include <iostream>
#include <thread>

namespace petka {
namespace {

/// An effect that could not begin within this time no longer fits what is on the screen.
constexpr std::chrono::milliseconds kEffectLifetime{500};

void setUnlessSet(const char* variable, const char* value) {
    if (!qEnvironmentVariableIsSet(variable))
        qputenv(variable, value);
}

void configureMultimedia() {
    // Qt 6.8 and later would load FFmpeg, which a QAudioSink does not need.
    qputenv("QT_MEDIA_BACKEND", "none");
    // For Linux only. PipeWire speaks PulseAudio's protocol too. The desktop's volume control shows the
    // application's name, and remembers a volume for it.
    setUnlessSet("QT_AUDIO_BACKEND", "pulseaudio");
    setUnlessSet("PULSE_PROP_OVERRIDE", "application.name=Petka application.icon_name=petka");
}

/// Reads Petka's requests. This runs on its own thread, so that the process ends with Petka even if a hung
/// sound server blocks the main thread.
[[noreturn]] void readRequests(SoundPlayback& playback) {
    std::cin.tie(nullptr); // the standard output belongs to the main thread
    std::array<char, kLongestSoundMessageBytes> line{};
    while (std::cin.getline(line.data(), kLongestSoundMessageBytes)) {
        if (const std::optional<SoundMessage> message = parseSoundMessage(line.data()))
            QMetaObject::invokeMethod(
                &playback, [&playback, request = *message, staleAt = QDeadlineTimer(kEffectLifetime)] {
                    playback.receive(request, staleAt);
                });
    }
    std::_Exit(std::cin.eof() ? EXIT_SUCCESS : EXIT_FAILURE);
}

} // namespace
} // namespace petka

int main(int argc, char** argv) {
    petka::configureMultimedia();
    const QCoreApplication application(argc, argv);
    petka::SoundPlayback playback;
    std::thread(petka::readRequests, std::ref(playback)).detach();
    playback.start();
    return QCoreApplication::exec();
}
