#pragma once

#include "common/game/cards/gesture_row.h"
#include "common/paint/game_loop.h"

namespace petka {

/// The computer playing a game, small and live, beside the keys and the mouse, which light up as it uses
/// them. It runs only while it is shown.
class LiveHelp : public QWidget {
public:
    /// The keys are shown in the colours of `theme`.
    LiveHelp(const Showing& showing, const Theme& theme);

    /// Plays on by `elapsed`. The loop calls this once a frame.
    void advance(std::chrono::nanoseconds elapsed);
    const QList<GestureRow*>& rows() const { return rows_; }

protected:
    void showEvent(QShowEvent* /*event*/) override { loop_.start(); }
    void hideEvent(QHideEvent* /*event*/) override { loop_.stop(); }

private:
    void paintField(Canvas& canvas) const;

    Playfield* playfield_;
    std::unique_ptr<Demonstration> demonstration_;
    Handling handling_;
    QList<GestureRow*> rows_;
    GameLoop loop_;
};

} // namespace petka
