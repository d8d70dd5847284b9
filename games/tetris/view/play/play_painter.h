#pragma once

#include "common/paint/effects.h"
#include "games/tetris/view/play/scene.h"

namespace petka::tetris {

/// Paints a round of any kind, and the sparks and words with which it answers events.
class PlayPainter {
public:
    PlayPainter() = default;
    explicit PlayPainter(const Game& play) : layout_(layoutOf(play)) {}

    const Layout& layout() const { return layout_; }
    void show(const Event& event, const Game& play);
    /// Moves the effects on. False if the picture is sure to be the same as before.
    bool advance(double seconds, const Game& play);
    bool isStill() const { return effects_.empty() && glows_.empty(); }
    void paint(Canvas& canvas, const Game& play, const Look& look, const KeyMap& keys) const;

private:
    struct Glow {
        QRectF area;
        QColor colour;
        double left = 1;
    };

    void showClear(const Event& event, const QRectF& well);
    /// Words in a well, so many rows below its top.
    void announce(const QRectF& well, double row, const QString& words, const QColor& colour);

    Layout layout_;
    Effects effects_;
    std::vector<Glow> glows_;
    Tetramino paintedPiece_;
    bool changed_ = true;
};

} // namespace petka::tetris
