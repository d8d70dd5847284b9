#include "games/bubbles/view/modes/tricks_view.h"

#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "common/paint/symbols.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/dart_painter.h"

namespace petka::bubbles {
namespace {

constexpr double kTrailGapUnits = 16;
constexpr QPointF kNewsAt(400, 250);
constexpr QRgb kTrickGold = 0xFFD93B;

void drawEnding(QPainter& painter, Tricks::Ending ending) {
    switch (ending) {
    case Tricks::Ending::Perfect: painter.fillPath(starPath({}, 11, 5, 5), QColor(kTrickGold)); break;
    case Tricks::Ending::Solved: drawSymbol(painter, Symbol::Tick, {}, 8, 0x6BF09A); break;
    case Tricks::Ending::GivenUp: drawSymbol(painter, Symbol::Eye, {}, 8, 0xB4BECF); break;
    }
}

} // namespace

Impact TricksView::show(const Event& event) {
    using enum Event::Kind;
    Impact impact = scene().show(event);
    EventEffects& effects = scene().effects();
    if (event.kind == Shot || event.kind == NextTrick || event.kind == GivenUp)
        trail_.clear();
    if (event.kind == Solved) {
        const bool perfect = tricks_.endings().back() == Tricks::Ending::Perfect;
        effects.shout(kNewsAt, perfect ? tr("Perfect! The dart comes back") : tr("Well thrown!"), 28,
                      kTrickGold);
        effects.floatText(kNewsAt + QPointF(0, 70), QString("+%1").arg(event.amount), 26, Qt::white, kInk);
        impact.excitement = 0.5;
    } else if (event.kind == Retried && tricks_.darts() > 0) {
        effects.floatText(kNewsAt, tr("Once more!"), 24, Qt::white, kInk);
    } else if (event.kind == GivenUp) {
        effects.shout(kNewsAt, tr("This is the throw"), 26, Qt::white);
    }
    return impact;
}

void TricksView::advance(double seconds, Playfield& playfield) {
    for (const TourDart& dart : tricks_.court().air().darts)
        if (dart.kind == TourDart::Kind::Arc &&
            (trail_.empty() || QLineF(trail_.back(), toPoint(dart.tip)).length() > kTrailGapUnits))
            trail_.push_back(toPoint(dart.tip));
    CourtView::advance(seconds, playfield);
}

void TricksView::paintBehind(Canvas& canvas) const {
    for (const QPointF at : trail_)
        canvas.sprite("trail", at, 4, [](QPainter& painter) {
            Sketch(painter, 0xA86A00, 0.8).shape(starPath({}, 3.4, 2, 4), kTrickGold);
        });
}

void TricksView::paintFigures(Canvas& canvas) const {
    const std::vector<Tricks::Ending>& endings = tricks_.endings();
    for (int index = 0; index < kTricksPerRound; ++index) {
        const QPointF at(30 + 26 * index, kPlateY);
        if (index < std::ssize(endings))
            canvas.sprite({"ending", endings[index]}, at, 12,
                          [&](QPainter& painter) { drawEnding(painter, endings[index]); });
        else
            canvas.sprite({"trick ahead", index == tricks_.index()}, at, 9,
                          [current = index == tricks_.index()](QPainter& painter) {
                              fillRing(painter, {}, current ? 5.5 : 0, current ? 8.5 : 3.5,
                                       current ? QColor(Qt::white) : QColor(0x7C889E));
                          });
    }
    paintWords(canvas, plateSlot(300, 240), points(tricks_.status().score), 16, Qt::white, Qt::AlignHCenter);
    paintDart(canvas, {640, Fixed::fromReal(kPlateY)}, {1, 0}, 0xFF5A66);
    paintWords(canvas, plateSlot(650, 128), tr("Darts: %1").arg(tricks_.darts()), 16,
               tricks_.darts() <= 2 ? QColor(0xFF8D96) : QColor(Qt::white), Qt::AlignRight);
}

Summary TricksView::summary(const Result& result) const {
    return {result.winner() ? PHRASE("Bubbles", "All ten are behind you!")
                            : PHRASE("Bubbles", "No darts left!"),
            {{PHRASE("Bubbles", "Points"), numberText(result.status.score)},
             {PHRASE("Bubbles", "Solved"), numberText(result.counts.at("solved"))},
             {PHRASE("Bubbles", "At the first throw"), numberText(result.counts.at("perfect"))}}};
}

} // namespace petka::bubbles
