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

void Sequencer::addTo(std::span<float> middle, std::span<float> side) {
    for (std::size_t index = 0; index < middle.size(); ++index, ++used_) {
        if (used_ == block_.size())
            renderBlock();
        middle[index] += block_[used_];
        if (!side.empty())
            side[index] += sideBlock_[used_];
    }
}

void Sequencer::startDueNotes() {
    const double pulsesPerSecond = tune_->pulsesPerMinute / 60.0 * pace_;
    position_ += pulsesPerSecond * kBlockSeconds;
    for (; nextNote_ < tune_->notes.size() && tune_->notes[nextNote_].start <= position_; ++nextNote_) {
        const Note& note = tune_->notes[nextNote_];
        if (std::fmod(note.start, tune_->pulsesInBar) == 0)
            layers_ = wanted_.layers;
        if (note.layer <= layers_ && voices_.size() < kMostMusicVoices)
            voices_.push_back({{*note.instrument, note.hz, note.gain,
                                static_cast<float>(kHeldShare * note.length / pulsesPerSecond),
                                static_cast<std::uint32_t>(nextNote_) * 2'654'435'761U},
                               note.pan * wanted_.width});
    }
    if (position_ >= tune_->pulses) {
        position_ -= tune_->pulses;
        nextNote_ = 0;
    }
}

void Sequencer::renderBlock() {
    block_ = sideBlock_ = {};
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
    for (auto& [voice, pan] : voices_) {
        Block alone{};
        voice.addTo(alone);
        for (int index = 0; index < kBlockSamples; ++index) {
            block_[index] += alone[index];
            sideBlock_[index] += pan * alone[index];
        }
    }
    std::erase_if(voices_, [](const PannedVoice& each) { return each.voice.ended(); });
    reverb_.addTo(block_);

    const float target = wanted_.tune == tune_ ? wanted_.volume : 0;
    fadeFrom_ = volume_ == target ? target : std::max(fadeFrom_, target);
    const float next = towards(volume_, target, fadeFrom_ * kBlockSeconds / kFadeSeconds);
    for (int index = 0; index < kBlockSamples; ++index) {
        const float volume = volume_ + (next - volume_) * static_cast<float>(index) / kBlockSamples;
        block_[index] *= volume;
        sideBlock_[index] *= volume;
    }
    volume_ = next;
}

} // namespace petka::music
