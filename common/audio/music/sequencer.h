#pragma once

#include "common/audio/music/reverb.h"
#include "common/audio/music/tune.h"

#include <memory>

namespace petka::music {

struct PlaybackState {
    std::shared_ptr<const Tune> tune{};
    float volume = 0;
    float pace = 1;  ///< as a multiple of the tune's tempo
    int layers = 0;  ///< how many extra layers play, from the next bar line on
    float width = 1; ///< how far the instruments are spread, from 0 (mono) to 1

    bool audible() const { return tune != nullptr && volume > 0; }
};

/// Plays a tune in a loop, and fades it out before starting another. After a silence, the same tune resumes
/// where it stopped.
class Sequencer {
public:
    void follow(PlaybackState wanted) { wanted_ = std::move(wanted); }
    /// Makes `tune` resume at `position`, in pulses, if it plays next. Call this only while no music sounds.
    void seek(std::shared_ptr<const Tune> tune, double position);
    bool silent() const { return volume_ == 0 && !wanted_.audible(); }
    /// Adds the music to `middle`, the mean of the two channels, and to `side`, which is half of right minus
    /// left. `side` may be empty.
    void addTo(std::span<float> middle, std::span<float> side = {});
    /// The tune that is playing, or that played last.
    const std::shared_ptr<const Tune>& tune() const { return tune_; }
    /// How far the tune has played, in pulses (the unit of its tempo).
    double position() const { return position_; }

private:
    struct PannedVoice {
        Voice voice;
        float pan;
    };

    void renderBlock();
    void startDueNotes();

    PlaybackState wanted_;
    std::shared_ptr<const Tune> tune_;
    double position_ = 0;
    std::size_t nextNote_ = 0;
    float volume_ = 0;
    float fadeFrom_ = 0; ///< the louder end of the current fade, which sets the fade's speed
    float pace_ = 1;
    int layers_ = 0;
    std::vector<PannedVoice> voices_;
    Reverb reverb_;
    Block block_{};
    Block sideBlock_{};
    std::size_t used_ = kBlockSamples; ///< how many samples of `block_` have been output
};

} // namespace petka::music
