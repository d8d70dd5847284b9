#pragma once

#include "games/eat/model/campaign/plan.h"

#include <QPainter>

/// A creature is drawn around the origin with a radius of 100, and faces right.
namespace petka::eat {

inline constexpr int kSwimFrames = 4;
inline constexpr int kThreatSpikes = 12;
inline constexpr int kGiantSpikes = 20;
inline constexpr QColor kPoison(0xD6, 0xFF, 0x4A);

struct CreatureLooks {
    Species species;
    Realm realm; ///< gives its tail
    bool threat = false;
    bool gaping = false;
    int frame = 0;
};

/// A piece of a comet's tail, in its radii. The tail turns with its flight, so drawCreature leaves it out.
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

QColor colourOf(Species species, Realm realm);
QRectF boundsOf(Species species);
/// Whatever can eat the ball has a ring of spikes, and nothing else has. The pupils are left out.
void drawCreature(QPainter& painter, const CreatureLooks& looks);
/// Around the origin when they look straight out. They can move this far.
inline constexpr double kPupilPlay = 8;
void drawPupils(QPainter& painter, const CreatureLooks& looks);
/// The whole creature, at any place and size, looking the way that it faces.
void putCreature(QPainter& painter, QPointF at, double radius, const CreatureLooks& looks,
                 bool facesLeft = false);
/// Marks a creature that is after the young one.
void drawStalkerSign(QPainter& painter);

} // namespace petka::eat
