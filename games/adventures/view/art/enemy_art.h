#pragma once

#include "common/paint/canvas.h"
#include "common/text/text.h"
#include "games/adventures/model/enemies/kinds.h"
#include "games/adventures/view/art/palette.h"

/// How each kind of enemy is drawn. Enemies have a dark outline and strong colours of their own, so that they
/// stand out on every floor.
namespace petka::adventures {

/// All that varies between two drawings of one kind.
struct Likeness {
    int frame = 0;
    Pose pose = Pose::Moving;
    int rank = 0;
    int pattern = 0; ///< that a boss is announcing

    bool warns() const { return pose == Pose::Warning; }
};

struct Art {
    /// Draws around the origin, within `half` of it.
    void (*draw)(const Sketch&, const Likeness&) = nullptr;
    double half = 50;
    /// What a player is told on first meeting it.
    Text tip{};
    /// It is drawn facing right, and turned to its aim.
    bool turns = false;
    int stepsPerFrame = 20;
    /// Paints what lies on the floor around it, such as a cone of sight.
    void (*paintBelow)(Canvas&, const Enemy&, const Fight&) = nullptr;
    /// How high above the floor it is.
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

/// For pictures.
inline void drawEnemy(QPainter& painter, const Kind& kind, QPointF at, double scale, double degrees = 0,
                      const Likeness& likeness = {}) {
    const Placed placed(painter, at, scale, degrees);
    artOf(kind).draw(Sketch(painter), likeness);
}

} // namespace petka::adventures
