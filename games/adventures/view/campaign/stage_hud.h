#pragma once

#include "common/input/key_map.h"
#include "common/paint/canvas.h"
#include "games/adventures/model/campaign/stage_round.h"
#include "games/adventures/view/campaign/students_book.h"

#include <deque>

namespace petka::adventures {

inline constexpr QRectF kStageView(0, 0, kStageViewUnits.x.real(), kStageViewUnits.y.real());
/// The screen strip for tips and key hints. It lies below the map's view, so that it hides nothing.
inline constexpr QRectF kHintStrip(0, kStageView.bottom(), kStageView.width(), 80);

/// A stage's head-up display: health, weapons, the task and hints. The round must outlive the display.
class StageHud {
public:
    StageHud(const StageRound& round, const KeyMap& keys, Text name);

    void show(const Event& event);
    void advance(double seconds);
    /// `status` gives the score and the time, and `task` says what to do outside a boss fight.
    void paint(Canvas& canvas, const Status& status, const QString& task) const;
    /// Queues a hint for the strip below the map. `picture` reaches about 55 units each way.
    void tell(Text words, Drawing picture);
    void announce(Text words);
    /// Hides the key with which a second player joins, which is otherwise shown for a while.
    void skipInvitation() { invitationSeconds_ = 0; }

private:
    static constexpr double kInvitationSeconds = 12;

    struct Note {
        Text words;
        Drawing picture;
        double secondsLeft;
    };

    void paintPlayer(Canvas& canvas, QPointF corner, int seat) const;
    void paintTask(Canvas& canvas, QPointF top, const QString& task) const;
    void paintScore(Canvas& canvas, QPointF corner, const Status& status) const;
    void paintHints(Canvas& canvas) const;

    const StageRound& round_;
    const KeyMap& keys_;
    std::deque<Note> notes_;
    std::vector<const Kind*> unmet_; ///< The stage's new kinds of enemy whose tip is still to be shown.
    bool vaultExplained_ = false;
    bool won_ = false;
    Signing signing_;
    Text banner_;
    double bannerSeconds_ = 0;
    double invitationSeconds_ = kInvitationSeconds; ///< How much longer the key for joining shows.
};

/// Returns a short text that tells the players what to do now.
QString taskOf(const StageRound& round);
/// Returns the picture for a hint that the campus cat gives.
Drawing catsPortrait();

} // namespace petka::adventures
