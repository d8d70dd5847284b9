#pragma once

#include "games/hive/view/board/place.h"
#include "games/hive/view/puzzles/puzzle.h"

/// The backdrops of the chapters of levels 1 to 100, as Pictures that fill a window.
namespace petka::hive {

void drawMeadow(QPainter& painter);
void drawOrchard(QPainter& painter);
void drawSunflowerField(QPainter& painter);
void drawVineyard(QPainter& painter);
void drawMountain(QPainter& painter);
void drawTitleScene(QPainter& painter);

/// Returns the place of a chapter of either book, counted from 1.
Place placeOfChapter(int chapter);
/// A level of the campaign hangs in its chapter's place, and any other comb in one of the first book's.
Place placeOf(const Puzzle& puzzle);

} // namespace petka::hive
