#pragma once

#include <QPainter>

/// The bosses, drawn around the origin and facing right. `wounds` runs from 0 to 3, one for each phase lost.
namespace petka::bubbles {

void drawAirship(QPainter& painter, int wounds, bool attacking);
/// Draws the Airship's propeller, whose blades turn with `frame`.
void drawPropeller(QPainter& painter, int frame);
/// Draws the fallen Airship, lying on the origin.
void drawWreck(QPainter& painter);

enum class EelFace { Calm, Gaping, Dazed };
void drawEelHead(QPainter& painter, int wounds, EelFace face);
/// A `soft` link is one that can be popped.
void drawEelLink(QPainter& painter, double radius, bool finned, bool soft);

void drawSnowman(QPainter& painter, int wounds, bool attacking);
void drawSnowball(QPainter& painter, double radius);

} // namespace petka::bubbles
