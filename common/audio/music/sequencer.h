#pragma once

#include "common/audio/music/reverb.h"
#include "common/audio/music/tune.h"

#include <memory>

namespace petka::music {

/// What is to be heard.
struct PlaybackState {
    std::shared_ptr<const Tune> tune{};
    float volume = 0;
    float pace = 1; ///< as a multiple of the tune's tempo

    bool audible() const { return tune != nullptr && volume > 0; }
    bool operator==(const PlaybackState&) const = default;
};

/// Plays a tune round and round. It eases into each wish: one tune fades out before the next begins, and a
/// tune that has faded out waits where it is.
class Sequencer {
public:
    void follow(PlaybackState wish) { wish_ = std::move(wish); }
    /// Makes `tune` go on from `place`, in pulses, when it is next wished for. Call it only in silence.
    void seek(std::shared_ptr<const Tune> tune, double place);
    /// It has faded out, and is not wanted back.
    bool silent() const { return volume_ == 0 && !wish_.audible(); }
    void addTo(std::span<float> samples);
    /// The tune that is playing, or that played last.
    const std::shared_ptr<const Tune>& tune() const { return tune_; }
    /// How many pulses of its tune it has played, since that last began.
    double place() const { return place_; }

private:
    void renderBlock();
    void startDueNotes();

    PlaybackState wish_;
    std::shared_ptr<const Tune> tune_;
    double place_ = 0;
    std::size_t nextNote_ = 0;
    float volume_ = 0;
    float fadeFrom_ = 0; ///< the volume that a fade is measured against
    float pace_ = 1;
    std::vector<Voice> voices_;
    Reverb reverb_;
    Block block_{};
    std::size_t used_ = kBlockSamples; ///< of that block
};

} // namespace petka::music
