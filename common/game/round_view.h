#pragma once

#include "common/game/cards/result_card.h"
#include "common/game/staging/impact.h"
#include "common/paint/playfield.h"

namespace petka {

/// Presents one round's model: its picture, its music and the words of its result.
class RoundView {
public:
    virtual ~RoundView() = default;

    /// Advances the animations by `seconds`, and repaints what has changed.
    virtual void advance(double seconds, Playfield& playfield) = 0;
    virtual void paint(Canvas& canvas) const = 0;
    virtual Tension tension() const = 0;
    /// Returns how to introduce the boss, once one is in view.
    virtual std::optional<Entrance> entrance() const { return {}; }
    /// Returns the texts for the result card.
    virtual Summary summary(const Result& result) const = 0;
    /// Adds the keys to the card that precedes the round. Returns false to have the game's gestures shown.
    virtual bool brief(Card& /*ready*/, const Theme& /*theme*/) const { return false; }
    /// Returns where on the playfield the pause button covers nothing that matters.
    virtual Qt::Alignment buttonCorner() const { return Qt::AlignTop | Qt::AlignRight; }
    /// Returns the x in which Twist::Mirror reflects the pointer, if that is not the middle of the playfield.
    virtual std::optional<double> mirrorAxis() const { return {}; }
    /// Returns the point of the playfield that the model means by a position of the pointer.
    virtual QPointF positionOf(Vec pointer) const { return toPoint(pointer); }
    /// Returns the point of the playfield at which to show a rival who is at `position` in the model's world.
    /// Returns nothing in a view that shows no rival on its field.
    virtual std::optional<QPointF> ghostAt(QPointF /*position*/) const { return {}; }
    /// Returns a number that differs between two states of a round if they cannot share their cached art.
    virtual std::size_t artVersion() const { return 0; }
};

template <typename Event>
class ViewOf : public RoundView {
public:
    /// Starts the visual effect, such as sparks, for one of the model's events, and returns its Impact.
    virtual Impact show(const Event& event) = 0;
};

} // namespace petka
