#pragma once

#include "common/core/stage/stage.h"
#include "common/input/key_map.h"
#include "common/paint/playfield.h"
#include "common/paint/symbols.h"
#include "common/text/text.h"

namespace petka {

enum class MouseUse { Move, LeftButton, RightButton, Wheel };

/// One thing that a player does in a game, with the keys and the use of the mouse that do it.
struct Gesture {
    Symbol symbol = Symbol::Move;
    Text name;
    QStringList controls; ///< The ids of the controls, in the order in which their keys are shown.
    MouseUse mouse = MouseUse::Move;
    bool (*isOfUseIn)(const Stage&) = nullptr; ///< Null for a gesture that every stage needs.
};

inline bool leavesHandsFree(const Stage& stage) {
    return !stage.conditions.has(Twist::TiedHands);
}

struct GameInfo;

/// What a Demonstration shows, and to whom. All that it refers to has to outlive the Demonstration.
struct Showing {
    const GameInfo& game;
    const PlayerProfile& player;
    const KeyMap& keys;
    const Stage* event = nullptr; ///< An event of the Family Cup. If null, the game's basics are shown.
};

/// What the computer's hands do at one moment of a Demonstration.
struct Handling {
    QStringList controls{}; ///< The ids of the controls that are down.
    bool movesPointer = false;
    bool clicks = false;              ///< The left mouse button is down.
    std::optional<QPointF> pointer{}; ///< In the playfield's units. Empty while the pointer is not in use.
};

/// A game that the computer plays in silence, over and over, on the first page of How to Play and as
/// an event of the Family Cup opens.
class Demonstration {
public:
    virtual ~Demonstration() = default;

    /// Plays on for `seconds`, repaints what has changed, and returns what the hands did meanwhile.
    virtual Handling advance(double seconds, Playfield& playfield) = 0;
    virtual void paint(Canvas& canvas) const = 0;
};

} // namespace petka
