#pragma once

#include "games/eat/model/world/plan.h"

#include <QPainter>

namespace petka::eat {

/// `depth` runs from 0 at the top of the picture to 1 at its bottom.
QColor waterColour(Realm realm, double depth);

/// One object in the backdrop, which is tiled every kBackdropRepeat.
struct Scenery {
    int layer; ///< The parallax layer. Layer 0 is the farthest, and is a part of `depthsOf`.
    int variant;
    QPointF at;
};

inline constexpr QSizeF kBackdropRepeat{1200, 800};
/// Each backdrop layer's scrolling speed, as a fraction of the view's speed.
inline constexpr std::array kLayerSpeeds{0.0, 0.28, 0.55};
inline constexpr std::array kLayerReaches{110.0, 46.0, 4.0};

const std::vector<Scenery>& scenery();
void drawScenery(QPainter& painter, Realm realm, const Scenery& thing);

inline constexpr int kPortalFrames = 8;
/// Returns the index of the pair that a portal belongs to. `portal` is an index into `Terrain::portals`.
int pairOf(const Terrain& terrain, int portal);
QColor portalColour(int pair);

// Pieces of terrain are drawn around the origin with a radius of 100.
void drawRock(QPainter& painter, Realm realm, int variant);
void drawWell(QPainter& painter, Realm realm, int variant);
void drawWeed(QPainter& painter, Realm realm, int variant);
void drawMud(QPainter& painter, Realm realm);
/// Draws a portal. Each pair of portals has its own colour and its own number of arms.
void drawPortal(QPainter& painter, int pair, int frame);
void drawInk(QPainter& painter);
void drawExit(QPainter& painter);

} // namespace petka::eat
