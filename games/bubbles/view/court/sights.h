#pragma once

#include "common/paint/sketch.h"

/// Drawings of the towns' landmarks. Pass a Sketch with an invalid outline colour, so outlines match fills.
namespace petka::bubbles::sights {

struct HouseLook {
    QRgb wall;
    QRgb roof;
    QRgb window;
};
/// Draws a house in which each floor juts out over the floor below, as in the old towns.
void house(const Sketch& sketch, QPointF foot, double width, int floors, const HouseLook& look);
void battlements(const Sketch& sketch, const QRectF& wall, const QColor& stone);
void arch(const Sketch& sketch, QPointF foot, double width, double height, const QColor& fill);
void dome(const Sketch& sketch, QPointF foot, double radius, const QColor& fill);
void brickChurch(const Sketch& sketch, QPointF foot, double scale);
void cypress(const Sketch& sketch, QPointF foot, double height);

// The landmarks of Skopje.
void trees(const Sketch& sketch);
void stadium(const Sketch& sketch);
void stoneBridge(const Sketch& sketch);
void fountain(const Sketch& sketch);
void bazaar(const Sketch& sketch);
void kale(const Sketch& sketch);
void clockTower(const Sketch& sketch);
void vodno(const Sketch& sketch);
void aqueduct(const Sketch& sketch);
void canyon(const Sketch& sketch);
void blocks(const Sketch& sketch);

// The landmarks of Ohrid.
void boats(const Sketch& sketch);
void kaneo(const Sketch& sketch);
void theatre(const Sketch& sketch);
void oldHouses(const Sketch& sketch);
void fortress(const Sketch& sketch);
void stiltHouses(const Sketch& sketch);
void monastery(const Sketch& sketch);
void planeTree(const Sketch& sketch);
void reeds(const Sketch& sketch);

// The landmarks of Kruševo.
void pines(const Sketch& sketch);
void hillHouses(const Sketch& sketch);
void makedonium(const Sketch& sketch);
void skiLift(const Sketch& sketch);
void paragliders(const Sketch& sketch);
void sweetShop(const Sketch& sketch);
/// Draws the fir tree with its bulbs off; `paintTreeLights` lights them.
void firTree(const Sketch& sketch);
std::vector<QPointF> firTreeBulbs();
void church(const Sketch& sketch);

} // namespace petka::bubbles::sights
