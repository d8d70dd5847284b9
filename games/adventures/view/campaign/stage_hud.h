#pragma once

#include "common/input/key_map.h"
#include "common/paint/canvas.h"
#include "games/adventures/model/campaign/stage_round.h"

#include <deque>

namespace petka::adventures {

/// The part of the screen that shows the map.
inline constexpr QRectF kStageView(0, 0, kStageViewUnits.x.real(), kStageViewUnits.y.real());
/// Notes and keys are shown below the map, where they hide nothing.
inline constexpr QRectF kHintStrip(0, kStageView.bottom(), kStageView.width(), 80);

/// The head-up display of a stage: each player's health and weapons, the task, and the strip of hints. It
/// lasts as long as its round.
class StageHud {
public:
    StageHud(const StageRound& round, const KeyMap& keys, Text name);

    void show(const Event& event);
    void advance(double seconds);
    void paint(Canvas& canvas) const;

private:
    /// A line in the strip, with a small picture.
    struct Note {
        Text words;
        Drawing picture;
        double secondsLeft;
    };

    void tell(Text words, Drawing picture);
    void announce(Text words);
    void paintPlayer(Canvas& canvas, QPointF corner, int seat) const;
    void paintTask(Canvas& canvas, QPointF top) const;
    void paintScore(Canvas& canvas, QPointF corner) const;
    void paintHints(Canvas& canvas) const;

    const StageRound& round_;
    const KeyMap& keys_;
    std::deque<Note> notes_;
    std::vector<const Kind*> unmet_; ///< the new kinds of this stage that have not yet come
    bool vaultExplained_ = false;
    Text banner_;
    double bannerSeconds_ = 0;
    double invitationSeconds_; ///< for how long the key that lets a second player join is still shown
};

/// What the players have to do now, in a few words.
QString taskOf(const StageRound& round);

} // namespace petka::adventures
