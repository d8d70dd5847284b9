#include "games/tetris/view/pictures.h"

#include "common/paint/drawing.h"
#include "common/paint/scenery.h"

namespace petka::tetris {
namespace {

constexpr QColor kPictureInk(0x17, 0x2B, 0x2B);

/// `floor` is the number of the row below the stack.
void drawStack(QPainter& painter, const QStringList& stack, int floor) {
    for (int row = 0; row < stack.size(); ++row) {
        for (int x = 0; x < stack[row].size(); ++x) {
            const Placed cell(painter, cornerOf({x, floor - static_cast<int>(stack.size()) + row}));
            if (const qsizetype shape = QString::fromUtf8(kShapeLetters).indexOf(stack[row][x]); shape >= 0)
                drawBlock(painter, kShapes[shape]);
        }
    }
}

void drawDie(QPainter& painter) {
    const Placed tilted(painter, {}, 1, 14);
    fillRounded(painter, squareAround({}, 47), 18, kPictureInk);
    fillRounded(painter, squareAround({}, 43), 15, Qt::white);
    for (const QPointF pip :
         {QPointF(-22, -22), QPointF(22, -22), QPointF(0, 0), QPointF(-22, 22), QPointF(22, 22)})
        fillCircle(painter, pip, 8.5, kPictureInk);
}

void drawComputer(QPainter& painter, Opponent mood) {
    const bool kind = mood == Opponent::KindComputer;
    const bool hostile = mood == Opponent::HostileComputer;
    fillRounded(painter, {-10, 30, 20, 26}, 0, kPictureInk);
    fillRounded(painter, {-32, 50, 64, 10}, 5, kPictureInk);
    fillRounded(painter, {-58, -54, 116, 92}, 13, kPictureInk);
    const QColor unkind(hostile ? 0xFF6B5E : 0x9CCBFF);
    fillRounded(painter, {-51, -47, 102, 78}, 8, kind ? QColor(0x8BE58F) : unkind);
    painter.setPen(roundPen(kPictureInk, 6));
    for (const double side : {-1, 1}) {
        fillCircle(painter, {20 * side, -16}, 7, kPictureInk);
        if (!kind)
            painter.drawLine(QPointF(10 * side, hostile ? -25 : -36),
                             QPointF(33 * side, hostile ? -36 : -27));
    }
    const double corners = kind ? 4 : 17;
    painter.strokePath(Path({-20, corners}).arc({0, kind ? 28.0 : -2.0}, {20, corners}), painter.pen());
}

QStringList stackAgainst(Opponent opponent) {
    switch (opponent) {
    case Opponent::Chance: return {"T.....", "TT..OO", "TJ.LOO", "IJJLLL"};
    case Opponent::KindComputer: return {"OOJJJ.", "OOLLJ.", "TTTLS.", "ITLLS."};
    case Opponent::HostileComputer: return {"...ZZ.", ".SS.ZZ", "SS.SS.", "ZZSS..", ".ZZ.OO"};
    case Opponent::BuriedComputer: break;
    }
    return {"..ZZ..", "...ZZ.", ".SS.S.", "SS..SS", "ZZ.T.S", ".ZZTT.", "OO.T.I", "OO.LLI"};
}

} // namespace

Picture illustration(QStringList stack, const Tetramino& piece, std::optional<int> picked) {
    return [stack = std::move(stack), piece, picked](QPainter& painter) {
        painter.fillRect(QRectF({}, kPictureSize), kSurround);
        const Placed placed(painter, {12, 10}, 16 / kCell);
        drawGrid(painter, {0, 0, 13 * kCell, 10 * kCell}, true);
        drawStack(painter, stack, 10);
        drawPiece(painter, piece.shape, piece.quarters, cornerOf(piece.corner));
        const std::array offered{Shape::L, Shape::I, Shape::S};
        for (int i = 0; i < kOffers; ++i) {
            const QRectF box(13.8 * kCell, i * 3.45 * kCell, 4.8 * kCell, 3.1 * kCell);
            drawGrid(painter, box, false);
            drawPiece(painter, offered[i], 0, box.center());
            if (picked == i)
                drawPickMark(painter, box);
        }
    };
}

void drawTitleScene(QPainter& painter) {
    constexpr double kScale = 1.5;
    useSceneUnits(painter);
    painter.fillRect(kScene, verticalGradient(kScene, QColor(0x024F55), QColor(0x0AA0A0)));
    for (int line = 0; line < 32; ++line) {
        painter.fillRect(QRectF(line * kScale * kCell, 0, 1, kScene.height()), QColor(255, 255, 255, 22));
        painter.fillRect(QRectF(0, line * kScale * kCell, kScene.width(), 1), QColor(255, 255, 255, 22));
    }
    painter.scale(kScale, kScale);
    drawStack(painter,
              {"..............................OO", "...................J......I...OO",
               "I..................JJJ....IZZ.LL", "I.................OOSS...LI.ZZ.L",
               "IJ....T.....ZZ....OSSTT.LLITTTSL", "IJJJ.TTTOO.LLZZ.IIIIZZT.JJOOTSSI",
               "OOSSLLLJOOTLIIIISSLLLZZ.JZOOJJSI"},
              18);

    drawPiece(painter, Shape::T, 2, cornerOf({7, 2}) + QPointF(kCell / 2, 0));
    drawPiece(painter, Shape::S, 0, cornerOf({25, 2}) + QPointF(kCell / 2, 0));
    drawPiece(painter, Shape::L, 1, cornerOf({30, 2}) + QPointF(0, kCell / 2));
    drawPiece(painter, Shape::O, 0, cornerOf({2, 2}));
}

Picture portraitOf(Opponent opponent) {
    return [opponent](QPainter& painter) {
        painter.fillRect(QRectF({}, kPictureSize), kSurround);
        {
            const Placed field(painter, {36, 10});
            drawGrid(painter, {0, 0, 6 * kCell, 8 * kCell}, true);
            drawStack(painter, stackAgainst(opponent), 8);
            if (opponent == Opponent::KindComputer)
                drawPiece(painter, Shape::I, 1, {5.5 * kCell, 2.5 * kCell});
        }
        const Placed figure(painter, {226, 88});
        if (opponent == Opponent::Chance)
            drawDie(painter);
        else
            drawComputer(painter, opponent);
    };
}

} // namespace petka::tetris
