#include "games/bubbles/view/modes/mode_help.h"

#include "common/paint/sketch.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/court/thing_art.h"
#include "games/bubbles/view/court/town_picture.h"

namespace petka::bubbles {
namespace {

/// Draws a throw over a wall into a ring of balloons. The dots go `share` of the way.
Picture lobPicture(double share, const QColor& dots) {
    return townPicture(Town::Skopje, {{Sight::Bazaar, 620}}, [=](QPainter& painter) {
        const QPointF bomb(620, 190);
        putMan(painter, 110, {Facing::Right, 0, -55});
        const QPainterPath arc = Path({185, 240}).arc({380, -120}, bomb);
        for (int dot = 0; dot < 14 * share; ++dot)
            Sketch(painter, kInk, 2).disc(arc.pointAtPercent(dot / 14.0), 8, dots);
        for (int balloon = 0; balloon < 8; ++balloon)
            put(painter, bomb + polar(95, 45 * balloon + 12), 2.2, {.hue = kTourHues[balloon]});
        put(painter, bomb, 2.6, {.kind = Kind::Bomb});
        const Placed wall(painter, {370, 320}, 2.4);
        drawObstacle(painter, {Material::Stone, {0, -32}, {0, 32}}, false);
    });
}

Picture rivalsPicture(Town town, Picture more) {
    return townPicture(town, {}, [more = std::move(more)](QPainter& painter) {
        putMan(painter, 120, {Facing::Right, 0, -40});
        putMan(painter, 680, {Facing::Left, 0, -140, false, Seat::Second});
        more(painter);
    });
}

TourBalloon balloonOf(Seat seat, Kind kind = Kind::Plain) {
    return {.kind = kind, .hue = kSeatHues[seat], .owner = seat};
}

} // namespace

std::vector<HelpTopic> tricksHelp() {
    return {
        {PHRASE("Bubbles", "One throw"),
         PHRASE(
             "Bubbles",
             "Find the throw that pops everything. If anything is left, the balloons come back and you throw again."),
         lobPicture(0.45, Qt::white),
         {"left", "right"}},
        {PHRASE("Bubbles", "One purse"),
         PHRASE(
             "Bubbles",
             "Your darts have to last for ten trick shots. Succeed at the first throw, and that dart comes back."),
         townPicture(Town::Ohrid, {{Sight::Boats, 420}},
                     [](QPainter& painter) {
                         for (int dart = 0; dart < 5; ++dart) {
                             const Placed placed(painter, QPointF(400, 400) + polar(320, -130 + 20 * dart), 6,
                                                 -130 + 20 * dart);
                             drawDart(painter, 0x1E66D0);
                         }
                     })},
        {PHRASE("Bubbles", "Stuck?"),
         PHRASE("Bubbles", "After a miss you can pay two darts to watch the throw, and go on to the next."),
         lobPicture(1, 0xFFD93B),
         {"giveUp"}}};
}

std::vector<HelpTopic> contestHelp() {
    return {
        {PHRASE("Bubbles", "Your colour"),
         PHRASE(
             "Bubbles",
             "Only your own balloons score. Be the first to pop them all, for a bonus. More points in 90 seconds win a game."),
         rivalsPicture(Town::Skopje,
                       [](QPainter& painter) {
                           for (int balloon = 0; balloon < 6; ++balloon)
                               put(painter, {225.0 + 70 * balloon, balloon % 2 == 0 ? 80.0 : 165.0}, 2.8,
                                   balloonOf(kSeats[balloon % 2]));
                       })},
        {PHRASE("Bubbles", "Spoil"),
         PHRASE(
             "Bubbles",
             "Your dart puts a helmet on a rival's balloon. Your bomb takes theirs away, with no points for anybody."),
         rivalsPicture(Town::Ohrid,
                       [](QPainter& painter) {
                           put(painter, {400, 140}, 5, balloonOf(Seat::Second, Kind::Armoured));
                       })},
        {PHRASE("Bubbles", "Race for gifts"),
         PHRASE(
             "Bubbles",
             "Whoever gets there first takes the gift. A star is worth 100 points, and a snowflake stops your rival."),
         rivalsPicture(Town::Krusevo, [](QPainter& painter) {
             const Placed placed(painter, {400, 250}, 5);
             drawGift(painter, Gift::Kind::Star);
         })}};
}

} // namespace petka::bubbles
