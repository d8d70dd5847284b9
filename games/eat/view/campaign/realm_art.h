#pragma once

#include "games/eat/model/campaign/plan.h"

#include <QPainter>

/// The look of the four realms: their backdrops and their terrain.
namespace petka::eat {

/// `depth` runs from 0 at the top of the world to 1 at its bottom.
QColor waterColour(Realm realm, double depth);
/// Of what lies beyond the world's edge.
QColor shoreColour(Realm realm);

/// One thing in the backdrop, which repeats after kBackdropRepeat.
struct Scenery {
    int layer; ///< from 0, the furthest
    int variant;
    QPointF at;
};

inline constexpr QSizeF kBackdropRepeat{1200, 800};
/// For each layer, how fast it slides when the view does, and how far its things reach from their places.
inline constexpr std::array kLayerSpeeds{0.1, 0.28, 0.55};
inline constexpr std::array kLayerReaches{110.0, 46.0, 4.0};

const std::vector<Scenery>& scenery();
void drawScenery(QPainter& painter, Realm realm, const Scenery& thing);
/// The whole backdrop, standing still.
void drawBackdrop(QPainter& painter, Realm realm, const QRectF& area);

inline constexpr int kPortalFrames = 8;
/// From 0, of the portal at an index of `Terrain::portals`.
int pairOf(const Terrain& terrain, int portal);
QColor portalColour(int pair);

// Pieces of terrain are drawn around the origin with a radius of 100.
void drawRock(QPainter& painter, Realm realm, int variant);
void drawWell(QPainter& painter, Realm realm, int variant);
void drawWeed(QPainter& painter, Realm realm, int variant);
void drawMud(QPainter& painter, Realm realm);
/// Both ends have one colour, and as many arms as each other and as no other pair.
void drawPortal(QPainter& painter, int pair, int frame);
void drawInk(QPainter& painter);
void drawExit(QPainter& painter);

} // namespace petka::eat
