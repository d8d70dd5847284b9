#include "common/replay/replay.h"

#include <QtEndian>

#include <numeric>

namespace petka {

TrackPoint TrackPoint::of(const AnyRound& round, const Conditions& conditions, int step) {
    const Result result = round.result();
    const auto count = [&result](const char* name, int otherwise) {
        const auto found = result.counts.find(name);
        return found == result.counts.end() ? otherwise : found->second;
    };
    const bool byMerit = conditions.measure && conditions.measure->kind != Measure::Kind::Quickest;
    const int score = byMerit ? result.sides.front().merit : result.sides.front().score;
    return {step,
            result.status.steps,
            score,
            count("progress", score),
            count("hits", 0),
            {round.position().x.whole(), round.position().y.whole()}};
}

int Replay::steps() const {
    return std::accumulate(parts.begin(), parts.end(), 0,
                           [](int sum, const ReplayPart& part) { return sum + part.steps; });
}

const TrackPoint& Replay::pointAt(int clockSteps) const {
    const auto later = std::ranges::upper_bound(track, clockSteps, {}, &TrackPoint::clockSteps);
    return later == track.begin() ? track.front() : *(later - 1);
}

std::optional<int> Replay::clockAt(int progress) const {
    const auto reached =
        std::ranges::find_if(track, [&](const TrackPoint& point) { return point.progress >= progress; });
    return reached == track.end() ? std::nullopt : std::optional(reached->clockSteps);
}

// A block starts with its unpacked size. `qUncompress` would allocate any size, and warn of a short block.
QByteArray unpacked(const QByteArray& block) {
    constexpr qsizetype kSizeBytes = 4;
    if (block.size() < kSizeBytes || block.size() > kLargestPackedBytes ||
        qFromBigEndian<quint32>(block.constData()) > kLargestSavedRoundBytes)
        throw BadReplay(BadReplay::Fault::Damaged);
    QByteArray bytes = qUncompress(block);
    if (bytes.size() != qFromBigEndian<quint32>(block.constData()))
        throw BadReplay(BadReplay::Fault::Damaged);
    return bytes;
}

SavedRound savedRoundOf(const ReplayPart& part) {
    try {
        return parseSavedRound(unpacked(part.state.get()));
    } catch (const BadSavedRound& bad) {
        throw BadReplay(bad.fault() == BadSavedRound::Fault::TooNew ? BadReplay::Fault::TooNew
                                                                    : BadReplay::Fault::Damaged);
    }
}

} // namespace petka
