#pragma once

#include "common/paint/canvas.h"
#include "common/text/text.h"
#include "games/adventures/model/enemies/kinds.h"
#include "games/adventures/view/art/palette.h"

namespace petka::adventures {

struct ArtState {
    int frame = 0;
    Pose pose = Pose::Moving;
    int rank = 0;
    int pattern = 0; ///< The index of the attack that a boss is announcing or making.

    bool warns() const { return pose == Pose::Warning; }
};

/// Draws a red star behind an enemy, if the enemy is about to attack.
inline void alertIfWarning(const Sketch& sketch, const ArtState& now, QPointF centre, double radius) {
    if (now.warns())
        sketch.fill(starPath(centre, radius, 0.76 * radius, qRound(7 + radius / 14)), {255, 60, 40, 220});
}

struct Art {
    /// Draws the enemy around the origin, within `half` units of it.
    void (*draw)(const Sketch&, const ArtState&) = nullptr;
    double half = 50;
    /// The hint shown on first meeting this enemy in a stage that lists it in Plan::newKinds.
    Text tip{};
    /// If true, the sprite is drawn facing right and then rotated to the enemy's aim.
    bool turns = false;
    int stepsPerFrame = 20;
    void (*paintBelow)(Canvas&, const Enemy&, const Fight&) = nullptr;
    double (*height)(const Enemy&) = nullptr;
};

#define ADVENTURES_DECLARE_ART(name)                                                                         \
    namespace name {                                                                                         \
    Art art();                                                                                               \
    }
ADVENTURES_KINDS(ADVENTURES_DECLARE_ART)

inline const Art& artOf(const Kind& kind) {
#define ADVENTURES_LIST_ART(name) name::art(),
    static const std::array arts{ADVENTURES_KINDS(ADVENTURES_LIST_ART)};
    return arts[std::ranges::find(allKinds(), &kind) - allKinds().begin()];
}

inline QLatin1String spriteNameOf(const Kind& kind) {
    return {kind.id.data(), static_cast<qsizetype>(kind.id.size())};
}

inline void drawEnemy(QPainter& painter, const Kind& kind, QPointF at, double scale, double degrees = 0,
                      const ArtState& state = {}) {
    const Placed placed(painter, at, scale, degrees);
    artOf(kind).draw(Sketch(painter), state);
}

} // namespace petka::adventures
