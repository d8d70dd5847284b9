#include "games/bubbles/view/court/traveller_painter.h"

#include "common/paint/effects/life.h"
#include "common/paint/effects/light.h"
#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/court/balloon_art.h"
#include "games/bubbles/view/court/boss_painter.h"
#include "games/bubbles/view/dart_painter.h"
#include "games/bubbles/view/man_art.h"

namespace petka::bubbles {
namespace {

constexpr double kTravellerScale = kTravellerShoulderUnits.real() / kShoulderUnits.real();

void paintKit(Canvas& canvas, const Court& court, Seat seat) {
    const Traveller& player = court.traveller(seat);
    const Plan& plan = court.plan();
    const QPointF hand(std::clamp(player.man.x.real(), 70.0, kTourAir.right.real() - 72),
                       kTourGroundUnits.real() + 16);
    if (plan.trickShot() && court.hasTurn(seat) && court.trickDarts() > 1)
        paintHand(canvas, hand, court.dartsInHand(seat), court.trickDarts());
    else if (!plan.trickShot() && !plan.conditions.has(Twist::TiedHands))
        paintQuiver(canvas, hand, player.quiver);
    if (player.tripleSteps > 0)
        paintBar(canvas, {hand + QPointF(-35, -14), QSizeF(70, 4)},
                 static_cast<double>(player.tripleSteps) / kTripleSteps, 0xFFD93B);
    if (plan.contest) {
        paintOwnBalloon(canvas, hand + QPointF(50, -2), seat);
        return;
    }
    if (plan.conditions.showsPoints() && !plan.trickShot())
        paintMultiplier(canvas, hand + QPointF(55, -2), player.streak.multiplier());
    if (const int spare = court.spareLives(seat); spare > 0 && court.seats().size() > 1)
        canvas.sprite({"spare lives", spare}, hand - QPointF(54, 0), 15, [spare](QPainter& painter) {
            drawHeart(painter, 13, 0xFF4D5E);
            drawFittedText(painter, squareAround({0, -1}, 9), QString::number(spare), 13, Qt::white);
        });
}

} // namespace

void paintOwnBalloon(Canvas& canvas, QPointF at, Seat seat) {
    canvas.sprite({"own balloon", seat}, at, 22, [seat](QPainter& painter) {
        painter.scale(0.7, 0.7);
        drawTourBalloon(painter, {.hue = kSeatHues[seat], .owner = seat});
    });
}

void paintTraveller(Canvas& canvas, const Court& court, Seat seat, const Posture& posture) {
    const Traveller& player = court.traveller(seat);
    const QPointF feet(player.man.x.real(), kTourGroundUnits.real());
    std::optional<double> aim;
    if (court.hasTurn(seat) && player.dazedSteps == 0)
        aim = -QLineF(toPoint(player.shoulder()), toPoint(player.pointer)).angle();
    Pose pose = poseOf(player.man, aim, seat);
    pose.wrappedUp = court.plan().town == Town::Krusevo;
    paintSoftShadow(canvas, feet + QPointF(0, 2), 24, 5);
    {
        const Posed posed(canvas, feet, posture);
        paintMan(canvas, feet, kTravellerScale, pose,
                 player.safeSteps > 0 && !court.plan().trickShot() ? 0.65 : 1);
    }
    if (player.shielded)
        canvas.sprite("shield", feet - QPointF(0, 34), {-32, -43, 64, 86}, [](QPainter& painter) {
            Sketch(painter, 0x35C46B, 2.4).oval({}, 29, 40, QColor(200, 255, 220, 60));
        });
    if (player.dazedSteps > 0)
        paintDaze(canvas, feet - QPointF(0, 74), player.dazedSteps);
    if (court.plan().trickShot() && court.seats().size() > 1 && court.hasTurn(seat))
        canvas.sprite({"turn", seat}, feet - QPointF(0, 82 + 3 * sway(canvas, court.steps() / 40.0)), 12,
                      [seat](QPainter& painter) {
                          Sketch(painter, kInk, 1.6).polygon({{-9, -9}, {9, -9}, {0, 6}}, kSeatColours[seat]);
                      });
    paintKit(canvas, court, seat);
}

} // namespace petka::bubbles
