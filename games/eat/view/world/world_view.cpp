#include "games/eat/view/world/world_view.h"

#include "common/paint/letterbox.h"
#include "games/eat/view/world/edge_marks.h"

namespace petka::eat {

void WorldView::advance(double seconds, Playfield& playfield) {
    scene_.advance(seconds);
    // The camera moves in only while the world stands still, and an arena does not scroll.
    if (playfield.camera().zoom() > 1 || standsStill() || world_.plan().isArena())
        playfield.refreshChanges();
    else
        playfield.refreshAll();
}

void WorldView::paint(Canvas& canvas) const {
    scene_.paintWorld(canvas);
    scene_.paintBalls(canvas);
    scene_.paintEffectsOnTop(canvas);
    canvas.beginOverlay();
    const Panels panels = paintHud(canvas);
    // In a corner of the world the ball reaches a panel, which must not hide it.
    if (std::ranges::any_of(panels, [reach = squareAround(scene_.hero().centre(), scene_.hero().radius())](
                                        const QRectF& panel) { return panel.intersects(reach); }))
        scene_.paintBalls(canvas);
    if (!standsStill())
        paintEdgeMarks(canvas, world_, panels);
    paintLetterbox(canvas, toRect(kScreen), Qt::black);
}

} // namespace petka::eat
