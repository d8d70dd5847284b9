#include "games/adventures/view/art/upgrades.h"

#include "games/adventures/view/art/palette.h"

#include <QCoreApplication>

namespace petka::adventures {
namespace {

struct UpgradeWords {
    Q_DECLARE_TR_FUNCTIONS(Adventures)
};

std::pair<QString, QString> nameAndUse(Upgrade upgrade) {
    switch (upgrade) {
    case Upgrade::Spread:
        return {UpgradeWords::tr("Spread shot"), UpgradeWords::tr("Two more bullets a shot")};
    case Upgrade::Pierce:
        return {UpgradeWords::tr("Piercing"), UpgradeWords::tr("A bullet flies on after a kill")};
    case Upgrade::Rapid: return {UpgradeWords::tr("Rapid fire"), UpgradeWords::tr("25% more shots")};
    case Upgrade::Speed: return {UpgradeWords::tr("Trainers"), UpgradeWords::tr("You run faster")};
    case Upgrade::Power: return {UpgradeWords::tr("Strong argument"), UpgradeWords::tr("Bullets hit harder")};
    case Upgrade::Shield:
        return {UpgradeWords::tr("Crib sheet"), UpgradeWords::tr("Stops the next two hits")};
    case Upgrade::Rest: return {UpgradeWords::tr("A good sleep"), UpgradeWords::tr("Back to full health")};
    }
    return {};
}

void drawArrow(QPainter& painter, QPointF from, double degrees, double length) {
    const Placed placed(painter, from, 1, degrees);
    painter.drawLine(QPointF(), QPointF(length, 0));
    painter.drawPolyline(QPolygonF{{-8, -7}, {0, 0}, {-8, 7}}.translated(length, 0));
}

void drawUpgradeIcon(QPainter& painter, Upgrade upgrade) {
    painter.setPen(roundPen(Qt::white, 5));
    painter.setBrush(Qt::NoBrush);
    switch (upgrade) {
    case Upgrade::Spread:
        for (const double degrees : {-125.0, -90.0, -55.0})
            drawArrow(painter, {0, 22}, degrees, degrees == -90 ? 48 : 40);
        break;
    case Upgrade::Pierce:
        painter.drawEllipse(QPointF(-3, 0), 11, 20);
        drawArrow(painter, {-27, 0}, 0, 55);
        break;
    case Upgrade::Rapid:
        drawPolygon(painter, {{7, -25}, {-13, 3}, {0, 3}, {-7, 25}, {13, -4}, {1, -4}}, Qt::white);
        break;
    case Upgrade::Speed:
        for (const double x : {-21.0, -6.0, 9.0})
            painter.drawPolyline(QPolygonF{{0, -16}, {15, 0}, {0, 16}}.translated(x, 0));
        break;
    case Upgrade::Power: painter.fillPath(starPath({}, 30, 14, 8), Qt::white); break;
    case Upgrade::Shield:
        drawPolygon(painter, {{0, -23}, {18, -16}, {16, 9}, {0, 24}, {-16, 9}, {-18, -16}}, Qt::white);
        break;
    case Upgrade::Rest:
        painter.setPen(roundPen(Qt::white, 13));
        painter.drawLine(-17, 0, 17, 0);
        painter.drawLine(0, -17, 0, 17);
        break;
    }
}

} // namespace

void drawBadge(QPainter& painter, const QColor& colour) {
    const double radius = kUpgradeRadiusUnits.real();
    fillCircle(painter, {}, radius + 2, kFrame);
    fillCircle(painter, {}, radius - 1, Qt::white);
    fillCircle(painter, {}, radius - 5, colour);
}

void drawUpgrade(QPainter& painter, Upgrade upgrade) {
    constexpr std::array<QRgb, kUpgrades.size()> kColours{0x1563C4, 0x7D3CC8, 0xD98A00, 0x0E9594,
                                                          0xC81E32, 0x4A5670, 0x1E9E55};
    drawBadge(painter, kColours[static_cast<int>(upgrade)]);
    drawUpgradeIcon(painter, upgrade);
    painter.setPen(Qt::NoPen);
}

void drawGift(QPainter& painter, Upgrade upgrade) {
    const auto [name, use] = nameAndUse(upgrade);
    const QRectF plate(kGiftBounds.left() + 2, 40, kGiftBounds.width() - 4, 70);
    fillRounded(painter, plate, 12, withAlpha(kFrame, 0.88));
    drawFittedText(painter, plate.adjusted(8, 6, -8, -30), name, 24, 0xFFD93B);
    drawFittedText(painter, plate.adjusted(8, 38, -8, -4), use, 19, Qt::white);
    drawUpgrade(painter, upgrade);
}

} // namespace petka::adventures
