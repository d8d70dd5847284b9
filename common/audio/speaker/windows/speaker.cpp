// The speaker for Windows. Its wave mapper converts the samples for any device, and follows the default
// output.
#include "common/audio/speaker.h"

#include <array>
#include <memory>
#include <vector>

#include <windows.h>

namespace petka {
namespace {

/// A write is 10 ms of sound, so this many are 80 ms.
constexpr std::size_t kWritesAhead = 8;
/// A device that finishes nothing for this long has gone.
constexpr DWORD kPatienceMilliseconds = 2000;

class WaveSpeaker : public Speaker {
public:
    explicit WaveSpeaker(int samplesPerSecond) {
        constexpr WORD kBytesPerSample = sizeof(std::int16_t);
        const auto rate = static_cast<DWORD>(samplesPerSecond);
        const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                                  .nChannels = 1,
                                  .nSamplesPerSec = rate,
                                  .nAvgBytesPerSec = rate * kBytesPerSample,
                                  .nBlockAlign = kBytesPerSample,
                                  .wBitsPerSample = 8 * kBytesPerSample,
                                  .cbSize = 0};
        if (waveOutOpen(&device_, WAVE_MAPPER, &format, reinterpret_cast<DWORD_PTR>(blockPlayed_.get()), 0,
                        CALLBACK_EVENT) != MMSYSERR_NOERROR)
            device_ = nullptr;
    }
    ~WaveSpeaker() override {
        if (!isOpen())
            return;
        waveOutReset(device_);
        for (Block& block : blocks_)
            waveOutUnprepareHeader(device_, &block.header, sizeof(WAVEHDR));
        waveOutClose(device_);
    }
    WaveSpeaker(const WaveSpeaker&) = delete;
    WaveSpeaker& operator=(const WaveSpeaker&) = delete;

    bool isOpen() const { return device_ != nullptr; }

    bool write(std::span<const std::int16_t> samples) override {
        Block& block = blocks_[writes_++ % blocks_.size()];
        while (waveOutUnprepareHeader(device_, &block.header, sizeof(WAVEHDR)) == WAVERR_STILLPLAYING)
            if (WaitForSingleObject(blockPlayed_.get(), kPatienceMilliseconds) != WAIT_OBJECT_0)
                return false;
        block.samples.assign(samples.begin(), samples.end());
        block.header = {};
        block.header.lpData = reinterpret_cast<char*>(block.samples.data());
        block.header.dwBufferLength = static_cast<DWORD>(samples.size_bytes());
        return waveOutPrepareHeader(device_, &block.header, sizeof(WAVEHDR)) == MMSYSERR_NOERROR &&
               waveOutWrite(device_, &block.header, sizeof(WAVEHDR)) == MMSYSERR_NOERROR;
    }

private:
    struct Block {
        WAVEHDR header{};
        std::vector<std::int16_t> samples;
    };

    std::unique_ptr<void, decltype(&CloseHandle)> blockPlayed_{CreateEventW(nullptr, FALSE, FALSE, nullptr),
                                                               CloseHandle};
    HWAVEOUT device_ = nullptr;
    std::array<Block, kWritesAhead> blocks_;
    std::size_t writes_ = 0;
};

} // namespace

extern "C" Speaker* petkaOpenSpeaker(int samplesPerSecond) {
    auto speaker = std::make_unique<WaveSpeaker>(samplesPerSecond);
    return speaker->isOpen() ? speaker.release() : nullptr;
}

} // namespace petka
