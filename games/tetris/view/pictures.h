#pragma once

#include "common/widgets/widgets.h"
#include "games/tetris/view/art.h"

/// The pictures of the title, the tiles and How to play.
namespace petka::tetris {

/// A field 13 wide and 10 high, and the offers. `stack` is rows of the letters of shapes.
Picture illustration(QStringList stack, const Tetramino& piece, std::optional<int> picked);

enum class Opponent { Chance, KindComputer, HostileComputer, BuriedComputer };

/// Whom a person plays with, beside a field that shows what comes of it.
Picture portraitOf(Opponent opponent);

/// About 120 units across, around the origin.
void drawComputer(QPainter& painter, Opponent mood);

void drawVersus(QPainter& painter);
void drawVersusComputer(QPainter& painter);
void drawSprint(QPainter& painter);
void drawTwoComputers(QPainter& painter);
void drawTitleScene(QPainter& painter);

} // namespace petka::tetris
