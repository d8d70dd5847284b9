#include "common/replay/recorder.h"

#include "common/text/clock.h"

namespace petka {

Recorder::Recorder(const Rules& rules, Setup setup) : setup_(std::move(setup)) {
    setup_.mode = rules.storedId(setup_.mode);
    setup_.simulation = rules.facts.simulation;
    setup_.state.clear();
    replay_.header = {.game = QString::fromUtf8(rules.facts.id),
                      .mode = QString::fromStdString(setup_.mode),
                      .simulation = setup_.simulation,
                      .seed = setup_.seed,
                      .stageName = setup_.stage ? setup_.stage->name : Stage::Words(),
                      .stageKey = QString::fromStdString(setup_.stage ? setup_.stage->key : ""),
                      .measure = setup_.conditions().measure,
                      .simulatedPartner = setup_.simulatedPartner};
}

void Recorder::continueFrom(const Replay& earlier, const AnyRound& round) {
    follows_ = savedRoundOf(earlier.parts.back()).setup.state == round.state();
    replay_.header.simulation = earlier.header.simulation;
    replay_.parts.assign(earlier.parts.begin(), earlier.parts.end() - 1);
    replay_.track.assign(earlier.track.begin(), earlier.track.end() - 1);
    std::erase_if(replay_.track,
                  [now = round.status().steps](const TrackPoint& point) { return point.clockSteps > now; });
    steps_ = earlier.steps();
}

// The std::future holds the lambda `pack` for as long as the part exists. So that no copy of the model stays
// with it, `pack` frees its copy after serialising it.
ReplayPart Recorder::partAt(const AnyRound& round) const {
    SavedRound saved{"replay", replay_.header.game, setup_, QDateTime::fromSecsSinceEpoch(0)};
    saved.setup.aids = round.aids();
    auto pack = [saved, serialise = round.snapshot()]() mutable {
        SavedRound whole = std::move(saved);
        whole.setup.state = std::exchange(serialise, {})();
        return qCompress(savedRoundText(whole));
    };
    return {.state = std::async(std::launch::deferred, std::move(pack)), .follows = follows_};
}

void Recorder::closePart() {
    if (!part_)
        return;
    part_->inputs = qCompress(QByteArray::fromStdString(std::exchange(log_, {}).bytes()));
    replay_.parts.push_back(*part_);
    part_.reset();
    if (replay_.parts.size() < Replay::kMostParts)
        return;
    const int dropped = replay_.parts.front().steps;
    replay_.parts.erase(replay_.parts.begin());
    steps_ -= dropped;
    std::erase_if(replay_.track, [dropped](const TrackPoint& point) { return point.step < dropped; });
    for (TrackPoint& point : replay_.track)
        point.step -= dropped;
}

void Recorder::beforeStep(const AnyRound& round, const Input& input) {
    const bool newScene = std::exchange(scene_, round.scene()) != round.scene();
    if (!part_ || part_->steps == Replay::kPartSteps || !follows_ || newScene) {
        closePart();
        part_ = partAt(round);
        follows_ = true;
    }
    if (steps_ % Replay::kTrackSteps == 0)
        replay_.track.push_back(TrackPoint::of(round, setup_.conditions(), steps_));
    log_.add(input);
    ++part_->steps;
    ++steps_;
}

Replay Recorder::replay(const AnyRound& round) const {
    Recorder whole = *this;
    whole.closePart();
    Replay& replay = whole.replay_;
    replay.parts.push_back(partAt(round));
    replay.track.push_back(TrackPoint::of(round, setup_.conditions(), whole.steps_));
    replay.header.playedAt = clock::now();
    replay.header.result = round.result();
    replay.header.result.secondChance.reset();
    replay.header.contest = replay.header.result.sides.size() == kSeats.size();
    return std::move(replay);
}

} // namespace petka
