#pragma once

#include "common/game/staging/impact.h"
#include "common/paint/effects/chain.h"
#include "games/bubbles/model/event.h"

#include <QCoreApplication>

namespace petka::bubbles {

/// Whether the event bursts a balloon, and so is a link of a Chain.
inline bool isLink(const Event& event) {
    return event.kind == Event::Kind::Popped || event.kind == Event::Kind::Splashed;
}

/// The visual effects of a round's events.
class EventEffects : public Effects {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    /// `ground` is the y at which bits of rubber come to rest.
    EventEffects(const QRectF& field, double ground) : field_(field), ground_(ground) {}

    Impact show(const Event& event);
    void advance(double seconds);
    const Chain& chain() const { return chain_; }
    /// Paints the chain's counter, such as "×7". Call it last, so that no balloon hides the counter.
    void paintCount(Canvas& canvas) const { count_.paint(canvas); }

private:
    Impact pop(const Event& event, const QColor& colour);
    void count(const Event& event);
    /// Praises a long chain that has ended, and shows what it earned.
    void crownChain();
    QPointF counterPosition() const { return {field_.center().x(), field_.top() + 62}; }

    QRectF field_;
    double ground_;
    Chain chain_;
    Effects count_;
    /// The chain that the counter shows: its length, its points, and the time since its latest pop.
    int links_ = 0;
    int points_ = 0;
    double lullSeconds_ = 0;
    bool together_ = false;
};

} // namespace petka::bubbles
