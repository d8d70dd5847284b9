#pragma once

#include "common/paint/effects/life.h"
#include "common/widgets/widgets.h"

namespace petka {

/// A figure or a thing in a Tableau. Its places and sizes are in the units of kScene.
struct Prop {
    enum class Motion { Still, Breathe, Hover, Rock, Shiver, Toss };

    Drawing drawing; ///< Draws the prop around the origin, up to `reach` units each way.
    QPointF at;
    double scale = 1;
    Motion motion = Motion::Breathe;
    QPointF from{}; ///< Where the prop glides in from, relative to `at`. If null, it pops up in place.
    double reach = 80;
};

/// A picture that moves. Its props come in one after another, so that it tells something without words.
struct Tableau {
    Picture backdrop{};
    std::vector<Prop> props{};
    std::optional<Drift> drift{};
};

struct StoryPage {
    Tableau tableau;
    Text words;
};

/// Returns a prop that shows a speech bubble with `content` in it, which reaches 40 units each way. The
/// bubble's tail points down, and to the left if `side` is -1 or to the right if it is 1.
Prop speechBubble(Drawing content, QPointF at, double side, double scale = 1.6);

} // namespace petka
