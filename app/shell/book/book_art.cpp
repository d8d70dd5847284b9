#include "app/shell/book/book_art.h"

#include "app/shell/book/book_theme.h"
#include "common/game/screens/emblems.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/widgets/widgets.h"

namespace petka {
namespace {

constexpr std::array<QRgb, 3> kMetals{0xFFC933, 0xD3DAE3, 0xE5A56B};
constexpr std::array<QRectF, 3> kPodiumSteps{{{-44, 40, 88, 74}, {-132, 58, 88, 56}, {44, 70, 88, 44}}};

void drawPodiumStep(QPainter& painter, std::size_t index, std::size_t rank) {
    const QRectF step = kPodiumSteps.at(index).adjusted(1, 0, -1, 0);
    fillRounded(painter, step, 6, verticalGradient(step, QColor(0x5F7FC4), QColor(0x3D5A9E)));
    drawPlaceMedal(painter, rank, step.center(), 0.38 * step.height());
}

} // namespace

void drawDesk(QPainter& painter) {
    painter.fillRect(kPictureArea, verticalGradient(kPictureArea, QColor(0xA9764A), QColor(0x8A5A35)));
    for (int grain = 0; grain < 45; ++grain) {
        const double y = 4.0 * grain;
        painter.strokePath(
            Path({0, y}).curve({100, y + grain % 5 - 2}, {220, y - grain % 3 * 2}, {320, y + 1}),
            QPen(QColor(70, 35, 10, grain % 9 == 0 ? 90 : 26), 0.35));
    }
}

void drawFamilyPicture(QPainter& painter) {
    painter.fillRect(kPictureArea, QColor(0xFFE9B0));
    for (const auto& [face, centre] : {std::pair{0, QPointF(116, 58)}, {1, {204, 58}}, {2, {160, 124}}}) {
        fillCircle(painter, centre, 54, QColor(0xFFE9B0));
        drawFace(painter, face, centre, 50);
    }
}

void drawOpenBook(QPainter& painter, const QRectF& cover) {
    fillRounded(painter, cover.translated(0, 3), 12, QColor(30, 15, 5, 90));
    fillRounded(painter, cover, 12, kBookTheme.backdrop);
    painter.setPen(QPen(QColor(0xD9B65C), 0.8));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(cover.adjusted(2.5, 2.5, -2.5, -2.5), 10, 10);
    QRectF paper = cover.adjusted(6, 6, -6, -5);
    for (const QColor& sheet : {QColor(0xCFC6AC), QColor(0xE9E3D0), kPaper}) {
        fillRounded(painter, paper, 6, sheet);
        paper.adjust(1.5, 0, -1.5, -1.2);
    }
    const QRectF crease(cover.center().x() - 16, paper.top(), 32, paper.height() + 3.6);
    const QColor shade(0x6B5A30);
    QLinearGradient fold(crease.topLeft(), crease.topRight());
    fold.setStops({{0, withAlpha(shade, 0)},
                   {0.45, withAlpha(shade, 0.17)},
                   {0.5, withAlpha(shade, 0.5)},
                   {0.55, withAlpha(shade, 0.17)},
                   {1, withAlpha(shade, 0)}});
    painter.fillRect(crease, fold);
}

void drawRowPaper(QPainter& painter, const QRectF& row, bool highlighted) {
    if (highlighted)
        fillRounded(painter, row.adjusted(0, 1.5, 0, -2.5), 8, blend(kPaper, kBookTheme.accent, 0.42));
    painter.fillRect(QRectF(row.left(), row.bottom() - 1, row.width(), 1), kRuling);
}

void drawPlaceMedal(QPainter& painter, std::size_t rank, QPointF centre, double radius) {
    const Placed placed(painter, centre, radius / 20);
    for (const double side : {-1, 1})
        painter.fillPath(
            polygonPath({{0, 4}, {9 * side, 1}, {15 * side, 17}, {9 * side, 15.5}, {6 * side, 21}}),
            QColor(side < 0 ? 0x1E66D0 : 0xE0402F));
    const QColor metal(kMetals.at(rank));
    const QPointF middle(0, -3.5);
    painter.fillPath(starPath(middle, 17, 14.8, 14), metal.darker(135));
    fillCircle(painter, middle, 12.8, verticalGradient(squareAround(middle, 13), metal.lighter(118), metal));
    painter.fillPath(textPath(middle, QString::number(rank + 1), 18), metal.darker(380));
}

void drawPassedSign(QPainter& painter, QPointF centre, double radius) {
    fillCircle(painter, centre, 0.92 * radius, QColor(0x2B9A3E));
    drawSymbol(painter, Symbol::Tick, centre, radius / 2, Qt::white);
}

void drawFaces(QPainter& painter, const QList<int>& faces, QPointF centre, double radius) {
    if (faces.isEmpty()) {
        fillCircle(painter, centre, radius, kBookTheme.raised());
        drawSymbol(painter, Symbol::Person, centre, 0.55 * radius, kBookTheme.muted);
    } else if (faces.size() == 1) {
        drawFace(painter, faces.front(), centre, radius);
    } else {
        const QPointF apart(0.36 * radius, 0.3 * radius);
        drawFace(painter, faces.back(), centre + apart, 0.68 * radius);
        drawFace(painter, faces.front(), centre - apart, 0.68 * radius);
    }
}

void drawPodium(QPainter& painter, const QList<Winner>& winners, const QRectF& area) {
    const Placed placed(painter, area.center(), std::min(area.width() / 300, area.height() / 196));
    painter.translate(0, -24);
    for (int ray = 0; ray < 12; ++ray) {
        const Placed turned(painter, {0, 0}, 1, 30 * ray);
        painter.fillPath(polygonPath({{0, 0}, polar(70, -7), polar(70, 7)}),
                         withAlpha(kBookTheme.accent, 0.45));
    }
    for (qsizetype index = 0; index < std::ssize(kPodiumSteps); ++index) {
        const auto step = static_cast<std::size_t>(index);
        const double radius = index == 0 ? 39 : 32;
        const QPointF seat(kPodiumSteps[step].center().x(), kPodiumSteps[step].top() - radius - 1);
        if (index < winners.size()) {
            drawFaces(painter, winners[index].faces, seat, radius);
        } else {
            painter.setPen(QPen(kRuling, 1.5, Qt::DashLine));
            drawOval(painter, seat, radius - 2, radius - 2, kPaper);
        }
        drawPodiumStep(painter, step, index < winners.size() ? winners[index].rank : step);
    }
}

void drawEmptyPodium(QPainter& painter, int face, const QRectF& area) {
    const Placed placed(painter, area.center(), std::min(area.width() / 300, area.height() / 250));
    fillCircle(painter, {0, -4}, 118, blend(kPaper, kRuling, 0.3));
    {
        const Placed cup(painter, QPointF(0, -20) - kPictureArea.center());
        drawCup(painter);
    }
    drawFace(painter, face, {-90, 26}, 31);
    for (std::size_t step = 0; step < kPodiumSteps.size(); ++step)
        drawPodiumStep(painter, step, step);
}

} // namespace petka
