#include "common/audio/music/sequencer.h"

#include <algorithm>
#include <cmath>

namespace petka::music {
namespace {

constexpr std::size_t kMostMusicVoices = 40;
constexpr float kFadeSeconds = 0.4F;
constexpr float kPacePerSecond = 0.08F;
/// A note ends a little before the next, so that a repeated one is heard twice.
constexpr double kHeldShare = 0.9;

float towards(float value, float target, float most) {
    return std::clamp(target, value - most, value + most);
}

} // namespace

void Sequencer::seek(std::shared_ptr<const Tune> tune, double position) {
    if (!tune)
        return;
    tune_ = std::move(tune);
    position_ = std::fmod(position, tune_->pulses);
    nextNote_ = std::ranges::lower_bound(tune_->notes, position_, {}, &Note::start) - tune_->notes.begin();
}

void Sequencer::addTo(std::span<float> samples) {
    for (float& sample : samples) {
        if (used_ == block_.size())
            renderBlock();
        sample += block_[used_++];
    }
}

void Sequencer::startDueNotes() {
    const double pulsesPerSecond = tune_->pulsesPerMinute / 60.0 * pace_;
    position_ += pulsesPerSecond * kBlockSeconds;
    for (; nextNote_ < tune_->notes.size() && tune_->notes[nextNote_].start <= position_; ++nextNote_) {
        const Note& note = tune_->notes[nextNote_];
        if (voices_.size() < kMostMusicVoices)
            voices_.emplace_back(*note.instrument, note.hz, note.gain,
                                 static_cast<float>(kHeldShare * note.length / pulsesPerSecond),
                                 static_cast<std::uint32_t>(nextNote_) * 2'654'435'761U);
    }
    if (position_ >= tune_->pulses) {
        position_ -= tune_->pulses;
        nextNote_ = 0;
    }
}

void Sequencer::renderBlock() {
    block_ = {};
    used_ = 0;
    if (volume_ == 0 && wanted_.audible() && wanted_.tune != tune_) {
        tune_ = wanted_.tune;
        position_ = 0;
        nextNote_ = 0;
        pace_ = wanted_.pace;
        voices_.clear();
        reverb_ = {};
    }
    if (silent())
        return;
    pace_ = towards(pace_, wanted_.pace, kPacePerSecond * kBlockSeconds);
    startDueNotes();
    for (Voice& voice : voices_)
        voice.addTo(block_);
    std::erase_if(voices_, [](const Voice& voice) { return voice.ended(); });
    reverb_.addTo(block_);

    const float target = wanted_.tune == tune_ ? wanted_.volume : 0;
    fadeFrom_ = volume_ == target ? target : std::max(fadeFrom_, target);
    const float next = towards(volume_, target, fadeFrom_ * kBlockSeconds / kFadeSeconds);
    for (int index = 0; index < kBlockSamples; ++index)
        block_[index] *= volume_ + (next - volume_) * static_cast<float>(index) / kBlockSamples;
    volume_ = next;
}

} // namespace petka::music
