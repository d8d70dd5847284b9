#pragma once

#include <QPainter>

namespace petka {

enum class Symbol {
    Back,
    Previous,
    Next,
    Play,
    Book,
    Help,
    Lock,
    Tick,
    Cross,
    Ring,
    Pause,
    Again,
    Undo,
    Redo,
    Plus,
    Map,
    Home,
    Menu,
    Eye,
    Aid,
    Bulb,
    Flag,
    Folder,
    Person,
    Shrink,
    Move,
    Drop,
    Aim,
    Burst,
    Dash,
    Film,
    Pin,
    Minus,
    Calendar,
    Copy,
    Pencil,
    Rectangle,
    Bucket,
    Eraser,
    Mirror,
    Bin,
    ZoomIn,
    ZoomOut,
    Note,
    Star,
    Swirl,
    Clock,
    Robot,
    Dice,
    Shelf,
    Cup
};

inline constexpr QColor kPaper(0xFF, 0xFD, 0xF6);
inline constexpr QColor kRedInk(0xD1, 0x1F, 0x2E);

void drawSymbol(QPainter& painter, Symbol symbol, QPointF centre, double radius, const QColor& colour);
/// Draws a school mark from 3 to 5 as a handwritten red digit.
void drawMark(QPainter& painter, int mark, QPointF centre, double radius);
void drawStamp(QPainter& painter, int mark, QPointF centre, double radius);

/// Draws the lifebuoy that stands beside a mark or a record that was earned with aids.
void drawAidSign(QPainter& painter, QPointF centre, double radius);

} // namespace petka
