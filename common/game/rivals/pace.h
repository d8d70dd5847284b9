#pragma once

#include "common/replay/replay.h"
#include "common/storage/records.h"

#include <QPointF>

namespace petka {

/// Compares a round in play with a rival's track.
class Pace {
public:
    /// `ranking` is that of the round's mode. A measured stage goes by its measure instead.
    Pace(SharedReplay rival, Ranking ranking);

    void follow(const TrackPoint& own);

    const Replay& rival() const { return *rival_; }
    /// Whether `lead` counts steps. Otherwise it counts points.
    bool goesByTime() const { return ranking_ == Ranking::Speed; }
    /// Returns how far the player is ahead of the rival. It is negative if the player is behind.
    int lead() const { return lead_; }
    /// These two return how far along the bar the player and the rival are, from 0 to 1.
    double ownShare() const { return shareOf(own_); }
    double rivalShare() const { return shareOf(rival_->pointAt(own_.clockSteps)); }
    /// Returns where the rival was at this time of the round, or nothing once their round had ended.
    std::optional<QPointF> rivalPosition() const;
    /// Whether a round with this result has beaten the rival's.
    bool isBeatenBy(const Result& result) const;

private:
    int figureOf(const TrackPoint& point) const { return goesByTime() ? point.progress : point.score; }
    double shareOf(const TrackPoint& point) const;

    SharedReplay rival_;
    Ranking ranking_;
    TrackPoint own_;
    int leadAtLastGain_ = 0; ///< In a race, the lead when the player's progress last changed.
    int lead_ = 0;
};

} // namespace petka
