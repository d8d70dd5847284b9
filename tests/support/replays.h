#pragma once

#include "common/replay/playback.h"
#include "common/replay/recorder.h"
#include "common/replay/replay_file.h"

namespace petka::test {

using InputOf = std::function<Input(AnyRound&)>;

/// Records a round until it is over, or for `seconds`. By default the computer plays.
inline SharedReplay recordRound(const Rules& rules, const Setup& setup, int seconds,
                                const InputOf& inputOf = &AnyRound::computerInput) {
    const std::unique_ptr<AnyRound> round = rules.start(setup);
    Recorder recorder(rules, setup);
    for (int left = stepsInSeconds(seconds); left > 0 && !round->status().over(); --left) {
        const Input input = inputOf(*round);
        recorder.beforeStep(*round, input);
        round->step(input);
    }
    Replay replay = recorder.replay(*round);
    replay.header.names = {"Ana"};
    return std::make_shared<const Replay>(std::move(replay));
}

/// Returns the replay as it is after it has been written and read.
inline SharedReplay throughFile(const SharedReplay& replay) {
    return std::make_shared<const Replay>(parseReplay(replayBytes(*replay)));
}

inline Playback playedToEnd(const Rules& rules, const SharedReplay& replay) {
    Playback playback(rules, replay);
    while (!playback.atEnd())
        playback.step();
    return playback;
}

/// Whether the replay is exact from its first step, with no gap in it, and ends on its result.
inline bool isOneExactRound(const Rules& rules, const SharedReplay& replay) {
    const Playback playback = playedToEnd(rules, replay);
    return playback.isExact() && replay->track.front().clockSteps == 0 &&
           std::ranges::all_of(replay->parts, &ReplayPart::follows) &&
           playback.round()->status().score == replay->header.result.status.score;
}

} // namespace petka::test
