#include "games/tetris/view/pictures.h"

#include "common/paint/drawing.h"
#include "common/paint/scenery.h"
#include "common/paint/sketch.h"

namespace petka::tetris {
namespace {

void drawDie(QPainter& painter) {
    const Placed tilted(painter, {}, 1, 14);
    fillRounded(painter, squareAround({}, 47), 18, kInk);
    fillRounded(painter, squareAround({}, 43), 15, Qt::white);
    for (const QPointF pip :
         {QPointF(-22, -22), QPointF(22, -22), QPointF(0, 0), QPointF(-22, 22), QPointF(22, 22)})
        fillCircle(painter, pip, 8.5, kInk);
}

void drawMonitor(QPainter& painter, const QColor& screen) {
    fillRounded(painter, {-10, 30, 20, 26}, 0, kInk);
    fillRounded(painter, {-32, 50, 64, 10}, 5, kInk);
    fillRounded(painter, {-58, -54, 116, 92}, 13, kInk);
    fillRounded(painter, {-51, -47, 102, 78}, 8, screen);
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

void drawSmallWell(QPainter& painter, QPointF corner, const QStringList& stack) {
    const Placed field(painter, corner);
    drawGrid(painter, {0, 0, 6 * kCell, 8 * kCell}, true);
    drawStack(painter, stack, 8);
}

void drawArrow(QPainter& painter, QPointF at, double degrees, const QColor& colour) {
    const Placed placed(painter, at, 1, degrees);
    Sketch(painter, Qt::white, 2)
        .polygon({{24, 0}, {2, -19}, {2, -8}, {-22, -8}, {-22, 8}, {2, 8}, {2, 19}}, colour);
}

} // namespace

void drawComputer(QPainter& painter, Opponent mood) {
    const bool kind = mood == Opponent::KindComputer;
    const bool hostile = mood == Opponent::HostileComputer;
    const QColor unkind(hostile ? 0xFF6B5E : 0x9CCBFF);
    drawMonitor(painter, kind ? QColor(0x8BE58F) : unkind);
    const Sketch sketch(painter);
    for (const double side : {-1, 1}) {
        sketch.dot({20 * side, -16}, 7, kInk);
        if (!kind)
            sketch.line({{10 * side, hostile ? -25.0 : -36.0}, {33 * side, hostile ? -36.0 : -27.0}}, kInk,
                        6);
    }
    const double corners = kind ? 4 : 17;
    sketch.stroke(Path({-20, corners}).arc({0, kind ? 28.0 : -2.0}, {20, corners}), kInk, 6);
}

Picture illustration(QStringList stack, const Tetramino& piece, std::optional<int> picked) {
    return [stack = std::move(stack), piece, picked](QPainter& painter) {
        painter.fillRect(kPictureArea, kSurround);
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
        painter.fillRect(kPictureArea, kSurround);
        drawSmallWell(painter, {36, 10}, stackAgainst(opponent));
        if (opponent == Opponent::KindComputer)
            drawPiece(painter, Shape::I, 1, {36 + 5.5 * kCell, 10 + 2.5 * kCell});
        const Placed figure(painter, {226, 88});
        if (opponent == Opponent::Chance)
            drawDie(painter);
        else
            drawComputer(painter, opponent);
    };
}

void drawVersus(QPainter& painter) {
    painter.fillRect(kPictureArea, kSurround);
    drawSmallWell(painter, {14, 10}, {"T.....", "TTOOJ.", "TLOOJ."});
    drawSmallWell(painter, {186, 10}, {".SS...", "SS.ZZ.", "xx.xxx", "xx.xxx", "xxxx.x"});
    drawArrow(painter, {160, 62}, 0, kSideColours[0]);
    drawArrow(painter, {160, 118}, 180, kSideColours[1]);
}

void drawVersusComputer(QPainter& painter) {
    drawVersus(painter);
    const Placed figure(painter, {246, 50}, 0.62);
    drawComputer(painter, Opponent::HostileComputer);
}

void drawSprint(QPainter& painter) {
    painter.fillRect(kPictureArea, kSurround);
    drawSmallWell(painter, {36, 10}, {"JJOO..", "JTOOL.", "TTTSL."});
    const Placed watch(painter, {228, 100});
    const Sketch sketch(painter, kInk, 5);
    sketch.box({-13, -76, 26, 20}, kGold);
    sketch.disc({}, 58, Qt::white);
    sketch.stroke(Path({0, -44}).arc({44, -44}, {44, 0}), kTeal, 9);
    drawFittedText(painter, squareAround({}, 38), QString::number(kSprintRows), 44, kInk);
}

void drawTwoComputers(QPainter& painter) {
    painter.fillRect(kPictureArea, kSurround);
    Sketch(painter).stroke(Path({88, 140}).curve({120, 178}, {200, 178}, {232, 140}), kTeal, 7);
    for (const double x : {88, 232}) {
        const Placed screen(painter, {x, 82});
        drawMonitor(painter, Qt::white);
        drawPiece(painter, x < 100 ? Shape::T : Shape::S, 0, {0, -8});
    }
}

} // namespace petka::tetris
