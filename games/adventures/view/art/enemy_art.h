#pragma once

#include "common/paint/canvas.h"
#include "common/text/text.h"
#include "games/adventures/model/enemies/kinds.h"
#include "games/adventures/view/art/palette.h"

namespace petka::adventures {

inline constexpr int kBossPhases = 3;

struct ArtState {
    int frame = 0;
    Pose pose = Pose::Moving;
    int rank = 0;
    int pattern = 0; ///< The index of the attack that a boss is announcing or making.
    int phase = 0;   ///< How battered a boss is: from 0 to kBossPhases - 1, or kBossPhases once it is beaten.
    double degrees = 0; ///< The enemy's aim, clockwise from the right, if its Art `turns`.

    bool warns() const { return pose == Pose::Warning; }
    bool beaten() const { return phase == kBossPhases; }
    /// Returns -1 if the enemy aims to the left, and otherwise 1.
    double side() const { return polar(1, degrees).x() < -0.01 ? -1 : 1; }
};

/// Draws a red star behind an enemy, if the enemy is about to attack.
inline void alertIfWarning(const Sketch& sketch, const ArtState& now, QPointF centre, double radius) {
    if (now.warns())
        sketch.fill(starPath(centre, radius, 0.76 * radius, qRound(7 + radius / 14)), {255, 60, 40, 220});
}

/// Draws two crossed-out eyes, together about four times `size` wide.
inline void drawDazedEyes(const Sketch& sketch, QPointF centre, double size) {
    for (const double side : {-1.0, 1.0}) {
        sketch.disc(centre + QPointF(side * size, 0), 0.82 * size, Qt::white);
        sketch.cross(centre + QPointF(side * size, 0), 0.32 * size, kOutline, size / 4.4);
    }
}

/// Draws two legs that walk, from the hips at `hip` and its mirror image down to the floor at `floor`.
inline void drawLegs(const Sketch& sketch, QPointF hip, double floor, int frame, double size,
                     const QColor& shoes) {
    for (const double side : {-1.0, 1.0}) {
        const QPointF foot(side * (hip.x() + size / 3), floor - size * std::max(0.0, side * wave(frame)));
        sketch.line({{side * hip.x(), hip.y()}, foot}, kOutline, 0.6 * size);
        sketch.oval(foot + QPointF(side * size / 3, 0), size, size / 2, shoes);
    }
}

struct Art {
    /// Draws the enemy around the origin, within `half` units of it.
    void (*draw)(const Sketch&, const ArtState&) = nullptr;
    double half = 50;
    /// The hint shown on first meeting this enemy in a stage that lists it in Plan::newKinds.
    Text tip{};
    /// If true, the picture depends on the enemy's aim.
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

/// Draws an enemy in a picture. `degrees` is the aim of a kind that turns, and tilts any other.
inline void drawEnemy(QPainter& painter, const Kind& kind, QPointF at, double scale, double degrees = 0,
                      ArtState state = {}) {
    state.degrees = degrees;
    const Placed placed(painter, at, scale, artOf(kind).turns ? 0 : degrees);
    artOf(kind).draw(Sketch(painter), state);
}

} // namespace petka::adventures
