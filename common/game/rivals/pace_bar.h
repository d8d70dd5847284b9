#pragma once

#include "common/game/rivals/pace.h"

#include <QWidget>

namespace petka {

/// The strip above a round that is played against a replay: both faces on a track, and the lead.
class PaceBar : public QWidget {
public:
    PaceBar();

    /// Shows the bar for a new round, or hides it if `rival` is null.
    void setRival(const SharedReplay& rival, Ranking ranking, int ownFace);
    void display(const TrackPoint& own);
    /// Shows the final lead. A race for points compares both final scores, end bonuses included.
    void displayEnd(const TrackPoint& own);
    const std::optional<Pace>& pace() const { return pace_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// All that changes in play, so that the bar is painted only when it looks different.
    struct Reading {
        QString lead;
        bool behind = false;
        int ownNotch = 0;
        int rivalNotch = 0;
        bool operator==(const Reading&) const = default;
    };

    std::optional<Pace> pace_;
    int ownFace_ = 0;
    Reading reading_;
};

} // namespace petka
