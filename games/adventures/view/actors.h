#pragma once

#include <QPainter>

/// Everything that moves, drawn around the origin, frame by frame. Enemies have a dark outline and strong
/// colours of their own, so that they stand out on every floor.
namespace petka::adventures {

inline constexpr int kFrames = 6;

enum class Mood { Smug, Angry, Signalling, Beaten };

/// Seen from above, facing right. Frame 0 stands still.
void drawStudent(QPainter& painter, int frame);
void drawBullet(QPainter& painter);
void drawEnemyShot(QPainter& painter);
void drawBook(QPainter& painter, int frame);
void drawPaper(QPainter& painter, int frame, bool poised);
/// Its nib points right.
void drawPen(QPainter& painter, bool signalling);
void drawFolder(QPainter& painter, int frame);
void drawBoss(QPainter& painter, int frame, Mood mood);
void drawCoffee(QPainter& painter);

} // namespace petka::adventures
