#pragma once

#include "games/eat/model/world/plan.h"

#include <QPainter>

namespace petka::eat {

/// The number of frames in a creature's swimming animation.
inline constexpr int kSwimFrames = 4;
inline constexpr int kThreatSpikes = 12;
inline constexpr QColor kLine(0x14, 0x10, 0x24);
inline constexpr QColor kSpikeEdge(0x8E, 0x00, 0x18);
inline constexpr QColor kPoison(0xD6, 0xFF, 0x4A);

struct CreatureLooks {
    Species species;
    Realm realm; ///< The realm decides the style of the creature's tail.
    bool threat = false;
    bool gaping = false;
    int frame = 0;
};

/// One disc of a comet's tail, with lengths in comet radii. drawCreature does not draw the tail.
struct Puff {
    double behind;
    double radius;
    double opacity;
};

inline constexpr std::array<Puff, 6> kCometTail{{{0.6, 1.0, 0.55},
                                                 {1.3, 0.86, 0.45},
                                                 {2.0, 0.72, 0.38},
                                                 {2.6, 0.58, 0.3},
                                                 {3.2, 0.44, 0.24},
                                                 {3.7, 0.3, 0.18}}};
inline constexpr QColor kCometTailColour(0xBF, 0xF4, 0xFF);

/// Returns how far a tail or a fin is bent in this frame, from -1 to 1.
inline double swayOf(int frame) {
    return std::array{0.0, 1.0, 0.0, -1.0}[frame];
}

QColor colourOf(Species species, Realm realm);
/// Draws the tail of a creature of this realm.
void drawTail(QPainter& painter, Realm realm, const QColor& colour, int frame);
QRectF boundsOf(Species species);
/// Draws a creature other than a giant, without pupils, around the origin with radius 100, facing right.
void drawCreature(QPainter& painter, const CreatureLooks& looks);
/// How far a pupil can move from the centre of its eye, in a creature drawn with radius 100.
inline constexpr double kPupilTravel = 8;
void drawPupils(QPainter& painter, const CreatureLooks& looks);
/// Draws any creature whole. A giant is scaled down to about the room that another creature would take.
void putCreature(QPainter& painter, QPointF at, double radius, const CreatureLooks& looks,
                 bool facesLeft = false);
/// Draws the "!" that marks a creature which is hunting the young one that the player guards.
void drawStalkerMark(QPainter& painter);

} // namespace petka::eat
