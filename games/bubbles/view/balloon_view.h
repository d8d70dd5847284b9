#pragma once

#include "common/game/round_view.h"
#include "games/bubbles/view/event_effects.h"
#include "games/bubbles/view/scoreboard.h"
#include "games/bubbles/view/seating.h"

namespace petka::bubbles {

/// The parts of the form that its views use.
struct FormParts {
    GameForm& form;
    Playfield& playfield;
    Scoreboard& scoreboard;
    Seating seating{form};
    QPen line{}; ///< The player's pen for the line of a shot. The darts' fins take its colour.

    /// Returns the name for the scoreboard and the result card.
    QString playerName() const;
};

/// The base of the game's views.
class BalloonView : public ViewOf<Event> {
public:
    /// Returns the chain of pops up to the latest event, which the sounds keep in step with.
    virtual const Chain& chain() const = 0;
    /// Returns where the characters of the people who play stand: one x, or two.
    virtual std::vector<Fixed> stands() const = 0;
};

} // namespace petka::bubbles
