#include "common/game/rivals/pace.h"

#include "common/paint/viewport.h"

namespace petka {

Pace::Pace(SharedReplay rival, Ranking ranking) : rival_(std::move(rival)), ranking_(ranking) {
    if (const std::optional<Measure>& measure = rival_->header.measure)
        ranking_ = measure->kind == Measure::Kind::Quickest ? Ranking::Speed : Ranking::Points;
}

// Where time ranks, the lead is measured whenever the player's progress changes. It then shrinks once the
// time at which the rival got further has passed.
void Pace::follow(const TrackPoint& own) {
    const bool gained = std::exchange(own_, own).progress != own.progress;
    if (!goesByTime()) {
        lead_ = (ranking_ == Ranking::Fewest ? -1 : 1) * (own.score - rival_->pointAt(own.clockSteps).score);
        return;
    }
    const int rivalsEnd = std::max(rival_->track.back().clockSteps, own.clockSteps);
    if (gained)
        leadAtLastGain_ = rival_->clockAt(own.progress).value_or(rivalsEnd) - own.clockSteps;
    const std::optional<int> next = rival_->clockAt(own.progress + 1);
    lead_ = next ? std::min(leadAtLastGain_, *next - own.clockSteps) : leadAtLastGain_;
}

double Pace::shareOf(const TrackPoint& point) const {
    return std::clamp(1.0 * figureOf(point) / std::max({1, figureOf(rival_->track.back()), figureOf(own_)}),
                      0.0, 1.0);
}

std::optional<QPointF> Pace::rivalPosition() const {
    const TrackPoint& before = rival_->pointAt(own_.clockSteps);
    if (&before == &rival_->track.back())
        return {};
    const TrackPoint& after = *std::next(&before);
    const double share =
        1.0 * (own_.clockSteps - before.clockSteps) / std::max(1, after.clockSteps - before.clockSteps);
    return toPoint(before.position) + std::clamp(share, 0.0, 1.0) * toPoint(after.position - before.position);
}

bool Pace::isBeatenBy(const Result& result) const {
    const auto merit = [this](const Result& each) -> quint64 {
        const SideResult& side = each.sides.front();
        if (rival_->header.measure)
            return side.merit;
        const RecordEntry entry = side.entry.value_or(RecordEntry{.score = side.score});
        // Time breaks a tie only between won rounds. Otherwise a quicker loss would beat the rival.
        return RecordTable({}, {}, ranking_)
            .meritOf({entry.won, entry.score, entry.won ? each.status.steps : 0, entry.accuracyPercent});
    };
    return merit(result) > merit(rival_->header.result);
}

} // namespace petka
