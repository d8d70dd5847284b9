#pragma once

#include "common/replay/recorder.h"
#include "games/tetris/model/link/linked_round.h"

namespace petka::tetris {

/// Records a round on two computers, by playing its journal in a round on one.
class LinkRecorder {
public:
    /// `rules` and `linked` have to outlive the recorder.
    LinkRecorder(const Rules& rules, const Setup& setup, const LinkedRound& linked);

    /// Call it after each step of the linked round.
    void follow();
    Replay replay() const;

private:
    void copyState();

    const Rules& rules_;
    const LinkedRound& linked_;
    Setup setup_;
    Recorder recorder_{rules_, setup_};
    std::unique_ptr<AnyRound> copy_;
    int jumps_ = 0;
};

} // namespace petka::tetris
