#pragma once

#include "common/game/staging/impact.h"
#include "games/tetris/view/play/scene.h"

namespace petka::tetris {

/// Paints one well's blocks, and shows what happens in it: the trail of a drop, the thump of a lock, the
/// sweep of a clear and the rise of rubbish. The original's skin gets only flashes and a few sparks.
class WellPainter {
public:
    /// `side` is the index of the well's Station. `scene` and `effects` have to outlive the painter.
    WellPainter(const Scene& scene, int side, Effects& effects)
        : scene_(scene), side_(side), effects_(effects) {}

    /// `well` is as the step of the event has left it.
    Impact show(const Event& event, const Well& well);
    void advance(double seconds, const Well& well);
    bool isStill() const { return slideSeconds_ <= 0 && thumpSeconds_ <= 0; }
    /// Paints the blocks and the falling piece. If the game is `over`, it paints only the blocks, faded.
    void paint(Canvas& canvas, const Well& well, bool over) const;

private:
    QRectF area() const { return scene_.layout.stations[side_].well; }
    QRectF cellAt(Square square) const { return {area().topLeft() + cornerOf(square), QSizeF(kCell, kCell)}; }
    bool isPlain() const { return scene_.skin == Skin::Original; }
    void flash(const QRectF& lit, const QColor& colour, double seconds);
    Impact showLock(const Tetramino& piece);
    void showTrail(const Tetramino& from, const Tetramino& to);
    Impact showClear(const Event& event);
    void sweep(int row, const Tetramino& piece, double delay);
    void showFour(int topRow);

    const Scene& scene_;
    int side_;
    Effects& effects_;
    Field before_;                     ///< The field before the latest step's events.
    std::optional<Tetramino> dropped_; ///< Where the piece was when it was dropped, until it locks.
    /// For each row, how many cells lower it is painted when its slide into place begins.
    std::array<int, kRows> displaced_{};
    double slideSeconds_ = 0; ///< How much longer the rows slide.
    double thumpSeconds_ = 0; ///< How much longer the stack rebounds from a lock.
};

} // namespace petka::tetris
