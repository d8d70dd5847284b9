#pragma once

#include "common/widgets/widgets.h"
#include "games/tetris/view/art.h"

namespace petka::tetris {

/// A help picture of a well that holds `stack` (see `drawStack`) and `piece`, beside three offered pieces.
Picture illustration(QStringList stack, const Tetramino& piece, std::optional<int> picked);

enum class Opponent { Chance, KindComputer, HostileComputer, BuriedComputer };

Picture portraitOf(Opponent opponent);

/// Draws a monitor with a face, about 120 units across, around the origin.
void drawComputer(QPainter& painter, Opponent mood);

void drawVersus(QPainter& painter);
void drawVersusComputer(QPainter& painter);
void drawSprint(QPainter& painter);
void drawTwoComputers(QPainter& painter);
void drawTitleScene(QPainter& painter);

} // namespace petka::tetris
