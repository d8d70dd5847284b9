#include "games/adventures/view/original/frame.h"

#include "common/input/gamepads.h"
#include "common/paint/lettering.h"
#include "games/adventures/view/art/palette.h"
#include "games/adventures/view/art/upgrades.h"
#include "games/adventures/view/controls.h"
#include "games/adventures/view/original/maps.h"

namespace petka::adventures {
namespace {

struct FrameWords {
    Q_DECLARE_TR_FUNCTIONS(Adventures)
};

constexpr QRectF kView(0, 0, kViewUnits.x.real(), kViewUnits.y.real());
constexpr QColor kLight(0xE8, 0xE6, 0xEA);
constexpr double kTitleSeconds = 1.8;

void paintScrollWarning(Canvas& canvas, double scrollDanger) {
    const QRectF jaws(0, -110, kView.width(), 110);
    const auto draw = [&](QPainter& painter) {
        painter.fillRect(jaws, verticalGradient(jaws, withAlpha(kRed, 0), kRed));
        for (int x = 0; x < jaws.width(); x += 64)
            drawPolygon(painter, QPolygonF{{0, 0}, {32, -40}, {64, 0}}.translated(x, 0), kFrame);
    };
    canvas.sprite("jaws", kView.bottomLeft(), jaws, draw, std::min(1.0, 0.3 + scrollDanger));
    paintBanner(canvas, {kView.center().x(), 110}, FrameWords::tr("Move up, or the map will eat you!"), 34,
                std::min(1.0, 4 * scrollDanger));
}

QString levelName(int level) {
    if (level == 0)
        return FrameWords::tr("Campus Yard");
    return level == kExamLevel ? FrameWords::tr("Exam in B2.2") : FrameWords::tr("Barracks");
}

QString task(const Round& round) {
    if (!round.gifts().empty())
        return FrameWords::tr("Take one upgrade!");
    if (round.exitOpen())
        return FrameWords::tr("The exit is open!");
    return FrameWords::tr("Enemies left: %1").arg(round.enemiesLeft());
}

void paintStrips(Canvas& canvas, const Round& round, const KeyMap& keys) {
    const int health = round.player().health;
    paintWords(canvas, {8, -kStripUnits, 420, kStripUnits}, levelCaption(round), 22, kLight, Qt::AlignLeft);
    paintWords(canvas, {780, -kStripUnits, 370, kStripUnits},
               FrameWords::tr("Points: %1 | Health: %2%").arg(round.status().score).arg(health), 22, kLight,
               Qt::AlignRight);
    paintBar(canvas, {1162, -29, 110, 14}, static_cast<double>(health) / kPlayer.health,
             healthColour(health));
    if (const Enemy* boss = round.fight().boss())
        paintBar(canvas, {440, -31, 330, 18}, static_cast<double>(boss->health) / boss->breed.health, kRed);
    else
        paintWords(canvas, {440, -kStripUnits, 330, kStripUnits}, task(round), 22, QColor(0xFFD93B),
                   Qt::AlignHCenter);
    QStringList hints = firstPlayersKeys(keys, false);
    hints << (Gamepads::all().inUse() ? FrameWords::tr("%1: pause").arg(keys.label(KeyMap::kPause))
                                      : FrameWords::tr("Esc: menu"));
    if (round.fight().players.size() > 1) {
        const int second = round.fight().players.back().health;
        paintWords(canvas, {860, kView.bottom(), 290, kStripUnits},
                   FrameWords::tr("Player 2: %1%").arg(second), 22, kLight, Qt::AlignRight);
        paintBar(canvas, {1162, kView.bottom() + 15, 110, 14}, static_cast<double>(second) / kPlayer.health,
                 healthColour(second));
        paintWords(canvas, {8, kView.bottom(), 840, kStripUnits}, secondPlayersKeys(keys, false), 19,
                   kMutedHint, Qt::AlignLeft);
        return;
    }
    if (round.mode().resit)
        hints << joiningKey(keys);
    paintWords(canvas, {8, kView.bottom(), kView.width() - 16, kStripUnits}, hints.join(kBetweenHints), 19,
               kMutedHint, Qt::AlignHCenter);
}

/// Paints the lawns on both sides of the map, for a window that is wider than the view.
void paintWings(Canvas& canvas, const Round& round, const QRectF& all) {
    const QRectF wing(0, 0, -all.left(), round.level().heightUnits.real());
    canvas.scrollTo({0, round.view().top.real()});
    for (const int side : {0, 1})
        canvas.backdrop(
            {"wing", round.checkpoint().level, side}, {side == 0 ? all.left() : kView.right(), 0}, wing,
            [&](QPainter& painter) { drawGrounds(painter, wing, side == 0 ? wing.right() : wing.left()); });
    canvas.scrollTo({});
}

void paintGear(Canvas& canvas, const Gear& gear) {
    QPointF at(34, 34);
    for (const Upgrade upgrade : kUpgrades) {
        const int count = gear.count(upgrade);
        if (count == 0)
            continue;
        canvas.sprite({"gear", upgrade, count}, at, {-26, -26, 100, 52}, [&](QPainter& painter) {
            drawOutlinedText(painter, {46, 4}, QString("×%1").arg(count), 20, Qt::white, kFrame);
            painter.scale(0.5, 0.5);
            drawUpgrade(painter, upgrade);
        });
        at.ry() += 52;
    }
}

} // namespace

QString levelCaption(const Round& round) {
    return round.mode().resit ? FrameWords::tr("Resit: wave %1").arg(round.wave())
                              : FrameWords::tr("Level: %1").arg(levelName(round.checkpoint().level));
}

void paintFrame(Canvas& canvas, const Round& round, const KeyMap& keys) {
    if (round.scrollDanger() > 0)
        paintScrollWarning(canvas, round.scrollDanger().real());
    if (const double left = kTitleSeconds - secondsIn(round.levelSteps()); left > 0)
        paintBanner(canvas, {kView.center().x(), 210},
                    round.mode().resit ? FrameWords::tr("Wave %1").arg(round.wave())
                                       : levelName(round.checkpoint().level),
                    60, std::min(1.0, 2 * left));
    paintGear(canvas, round.player().gear);
    // Whatever reaches past the view is covered, which is cheaper than clipping it.
    const QRectF all = canvas.viewport().visible().adjusted(-2, -2, 2, 2);
    paintWings(canvas, round, all);
    canvas.fill({all.topLeft(), QPointF(all.right(), 0)}, kFrame);
    canvas.fill({QPointF(all.left(), kView.bottom()), all.bottomRight()}, kFrame);
    paintStrips(canvas, round, keys);
}

void drawShards(QPainter& painter, const QRect& area) {
    QRadialGradient glow(area.center(), 0.7 * area.width());
    glow.setStops({{0, QColor(0x4A0812)}, {1, QColor(0x0A0507)}});
    painter.fillRect(area, glow);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    Random random(12, Stream::Decoration);
    for (int shard = 0; shard < 26; ++shard) {
        const double inward = random.between(0, 21) / 100.0;
        const QPointF centre(area.width() * (shard % 2 == 0 ? inward : 1 - inward),
                             area.height() * shard / 25.0);
        const double size = area.height() * random.between(4, 10 + shard % 3 * 6) / 100.0;
        const double angle = random.below(360);
        const QPointF tip = centre + polar(1.5 * size, angle);
        const QColor colour = withAlpha(kRed, random.between(25, 85) / 100.0);
        for (const int side : {-1, 1}) {
            drawPolygon(painter,
                        {tip, centre + polar(size, angle + side * 130), centre - polar(0.3 * size, angle)},
                        side < 0 ? colour : colour.darker(165));
        }
    }
}

} // namespace petka::adventures
