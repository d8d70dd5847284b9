#pragma once

#include "common/paint/effects/boss_act.h"

namespace petka {

/// What an event does to the whole picture and to the music. Its points are in the playfield's world.
struct Impact {
    /// The blow that wins a round, which the camera moves in on in slow motion.
    struct Climax {
        QPointF at;
        bool ofBoss = false; ///< If true, the result waits for the boss to die.
    };

    double shake = 0;      ///< From 0 to 1.
    QPointF direction{};   ///< The direction of the blow, if it has one.
    int stopMs = 0;        ///< The hit stop: how long play stands still.
    double excitement = 0; ///< How much the event adds to Tension::excitement.
    std::optional<Climax> climax{};
    bool newScene = false; ///< Play has moved to another place, whose boss may be introduced too.
};

/// How a boss is introduced.
struct Entrance {
    Text name;
    Text line; ///< What the boss says.
    QColor colour;
    QPointF at; ///< Where the boss is in the playfield's world.
};

inline Entrance entranceOf(const BossAct& act) {
    return {act.role().name, act.role().line, act.role().colour, act.centre()};
}

} // namespace petka
