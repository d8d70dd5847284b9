#include "games/bubbles/view/court/boss_painter.h"

#include "common/paint/sketch.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/court/boss_art.h"

namespace petka::bubbles {
namespace {

/// Returns how fast the boss moves to the right, in units per second.
double speedOf(Boss boss) {
    constexpr int kLookSteps = 24;
    const Fixed x = boss.shape().hull.front().centre.x;
    boss.clockSteps += kLookSteps;
    return (boss.shape().hull.front().centre.x - x).real() / secondsIn(kLookSteps);
}

// The ship turns round by growing narrow, and then wide again the other way.
void paintAirship(Canvas& canvas, const Boss& boss) {
    constexpr int kTurnPictures = 4;
    const QPointF at = toPoint(boss.shape().hull.front().centre);
    const double speed = speedOf(boss);
    const int turn =
        std::min(kTurnPictures, 1 + static_cast<int>(std::abs(speed) / 4)) * (speed < 0 ? -1 : 1);
    const double width = (speed < 0 ? -0.5 : 0.5) + 0.5 * turn / kTurnPictures;
    const bool attacking = boss.stillSteps > 0;
    const int frame = canvas.reducedMotion() ? 0 : boss.clockSteps / (10 + 8 * boss.phase()) % 3;
    canvas.sprite({"propeller", frame}, at - QPointF(128 * width, 4.5 * boss.phase()), 26,
                  [frame](QPainter& painter) { drawPropeller(painter, frame); });
    canvas.sprite({"airship", boss.phase(), attacking, turn}, at, {-128, -64, 256, 144},
                  [&](QPainter& painter) {
                      painter.scale(width, 1);
                      painter.rotate(2 * boss.phase());
                      drawAirship(painter, boss.phase(), attacking);
                  });
}

void paintEel(Canvas& canvas, const Boss& boss) {
    const BossShape shape = boss.shape();
    const bool dazed = boss.dazedSteps > 0 || boss.beaten();
    const auto paintLink = [&](const Part& link, bool finned, bool soft) {
        const int radius = link.radius.whole();
        canvas.sprite({"eel link", radius, finned, soft}, toPoint(link.centre), 1.5 * radius + 2,
                      [=](QPainter& painter) { drawEelLink(painter, radius, finned, soft); });
    };
    for (std::size_t link = shape.slippery.size(); link-- > 0;)
        paintLink(shape.slippery[link], link % 2 == 1, false);
    const QPointF head = toPoint(shape.hull.front().centre);
    EelFace face = shape.weakPoints.empty() ? EelFace::Calm : EelFace::Gaping;
    face = dazed ? EelFace::Dazed : face;
    const bool left = speedOf(boss) < 0;
    canvas.sprite({"eel head", boss.phase(), face, left}, head, 56, [&](QPainter& painter) {
        painter.scale(left ? -1 : 1, 1);
        drawEelHead(painter, boss.phase(), face);
    });
    if (dazed)
        paintDaze(canvas, head - QPointF(0, 46), boss.dazedSteps);
    for (const Part& point : shape.weakPoints)
        if (dazed)
            paintLink(point, false, true);
    if (!shape.weakPoints.empty())
        paintTarget(canvas, toPoint(shape.weakPoints[shape.weakPoints.size() / 2].centre), 46,
                    boss.stillSteps + boss.dazedSteps);
}

} // namespace

BossRole roleOf(const BossKind& kind) {
    if (&kind == &kAirship)
        return {.name = PHRASE("Bubbles", "The Airship"),
                .line = PHRASE("Bubbles", "This sky is taken. Go home!"),
                .colour = 0xF6C945,
                .downfall = Downfall::Crash,
                .wounds = {{-0.6, 0.2}, {0.1, -0.2}, {0.7, -0.1}},
                .plastered = false};
    if (&kind == &kEel)
        return {.name = PHRASE("Bubbles", "The Great Eel"),
                .line = PHRASE("Bubbles", "Slippery, aren't I? Take your best shot!"),
                .colour = 0x3CC99A,
                .downfall = Downfall::Deflate,
                .wounds = {{0, -0.6}, {0.2, -0.3}, {-0.3, 0}},
                .burns = false,
                .plastered = false};
    return {.name = PHRASE("Bubbles", "The Giant Snowman"),
            .line = PHRASE("Bubbles", "Who is up for a snowball fight?"),
            .colour = 0x9FD4FF,
            .downfall = Downfall::Melt,
            .wounds = {{0, -1.8}, {0.2, -1.1}, {-0.2, -0.4}},
            .burns = false,
            .plastered = false};
}

void follow(BossAct& act, const Boss& boss) {
    act.follow(toPoint(boss.shape().hull.front().centre), boss.kind == &kEel ? 46 : 60, boss.phase());
}

void paintBoss(Canvas& canvas, const Boss& boss) {
    if (boss.kind == &kAirship) {
        paintAirship(canvas, boss);
    } else if (boss.kind == &kEel) {
        paintEel(canvas, boss);
    } else {
        const bool attacking = boss.stillSteps > 0;
        canvas.sprite({"snowman", boss.phase(), attacking}, toPoint(boss.shape().hull.front().centre),
                      {-88, -121, 176, 190},
                      [&](QPainter& painter) { drawSnowman(painter, boss.phase(), attacking); });
    }
}

void paintRemains(Canvas& canvas, const Boss& boss, QPointF at) {
    if (boss.kind == &kAirship)
        canvas.sprite("wreck", {at.x(), kTourGroundUnits.real() + 2}, {-140, -58, 282, 62}, drawWreck);
}

void paintTarget(Canvas& canvas, QPointF at, int radius, int steps) {
    constexpr int kDashes = 8;
    const int frame = canvas.reducedMotion() ? 0 : steps / 16 % 5;
    canvas.sprite({"target", radius, frame}, at, radius + 4, [=](QPainter& painter) {
        for (const auto& [colour, width] : {std::pair{kInk, 6.0}, {QColor(0xFFE24A), 3.4}}) {
            painter.setPen(roundPen(colour, width));
            for (int dash = 0; dash < kDashes; ++dash)
                painter.drawArc(squareAround({}, radius), 16 * (45 * dash + 9 * frame), 16 * 22);
        }
    });
}

void paintDaze(Canvas& canvas, QPointF at, int steps) {
    for (int star = 0; star < 3; ++star) {
        const QPointF way = polar(20, 120 * star + (canvas.reducedMotion() ? 0 : 1.5 * steps));
        canvas.sprite("daze", at + QPointF(way.x(), way.y() / 3), 8, [](QPainter& painter) {
            Sketch(painter, kInk, 1).shape(starPath({}, 6.5, 3, 5), 0xFFE24A);
        });
    }
}

} // namespace petka::bubbles
