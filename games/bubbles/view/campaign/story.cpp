#include "games/bubbles/view/campaign/story.h"

#include "common/paint/sketch.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/court/balloon_art.h"
#include "games/bubbles/view/court/boss_art.h"
#include "games/bubbles/view/court/town_picture.h"

namespace petka::bubbles {
namespace {

using Motion = Prop::Motion;

constexpr double kStoryGround = 505;

/// Draws thirteen hearts above the origin's level, with their strings tied 75 units below it.
void drawBunch(QPainter& painter) {
    const auto placeOf = [](int heart) {
        return QPointF(0, -26) + polar(heart < 9 ? 35 : 14, heart * (heart < 9 ? 40 : 90));
    };
    for (int heart = 0; heart < 13; ++heart)
        Sketch(painter).line({placeOf(heart), {0, 75}}, QColor(255, 255, 255, 190), 0.7);
    for (int heart = 0; heart < 13; ++heart) {
        const Placed placed(painter, placeOf(heart));
        drawHeart(painter, 15.5, heart % 3 == 0 ? QColor(0xFF5C7A) : QColor(0xFF8FBA));
    }
}

void drawAlarm(QPainter& painter) {
    drawOutlinedText(painter, {}, "!", 70, QColor(0xD62839), Qt::white);
}

void drawOneHeart(QPainter& painter) {
    drawHeart(painter, 30, 0xFF5C7A);
}

void drawLargeDart(QPainter& painter) {
    const Placed placed(painter, {28, -20}, 2.3, -35);
    drawDart(painter, 0x1E66D0);
}

Prop bunch(QPointF at, double scale, QPointF from = {}) {
    return {drawBunch, at, scale, Motion::Hover, from};
}

Prop person(double x, const Pose& pose, Motion motion = Motion::Breathe, QPointF from = {}) {
    constexpr double kScale = 1.9;
    return {[pose](QPainter& painter) {
                painter.translate(0, 60);
                drawMan(painter, pose);
            },
            {x, kStoryGround - 60 * kScale},
            kScale,
            motion,
            from};
}

Prop boy(double x, std::optional<double> aim, bool wrappedUp = false) {
    return person(x, {Facing::Right, 0, aim, wrappedUp}, Motion::Breathe, {-400, 0});
}

Prop girl(double x, Motion motion, bool wrappedUp = false) {
    return person(x, {Facing::Right, 0, {}, wrappedUp, Seat::Second}, motion);
}

Prop large(Drawing drawing, QPointF at, double scale, QPointF from) {
    return {std::move(drawing), at, scale, Motion::Hover, from, 145};
}

void drawRearingEel(QPainter& painter) {
    for (int link = 9; link > 0; --link) {
        const Placed placed(painter, {34 * std::sin(0.55 * link) + 4 * link, 19.0 * link - 55});
        drawEelLink(painter, 22, false, false);
    }
    const Placed head(painter, {0, -62}, 1.3);
    painter.scale(-1, 1);
    drawEelHead(painter, 0, EelFace::Gaping);
}

void drawFireworks(QPainter& painter, int hue) {
    const Sketch sketch(painter);
    const QColor colour = balloonColour(hue).lighter(150);
    for (int ray = 0; ray < 16; ++ray) {
        sketch.line({polar(18, 22.5 * ray), polar(44, 22.5 * ray)}, colour, 2.4);
        sketch.dot(polar(54, 22.5 * ray), 3, colour);
    }
}

void drawFlyingBasket(QPainter& painter) {
    {
        const Placed hearts(painter, {0, -38}, 1.25);
        drawBunch(painter);
    }
    for (const Seat seat : kSeats) {
        const bool first = seat == Seat::First;
        const Placed placed(painter, {first ? -21.0 : 21.0, 122}, 0.68);
        drawMan(painter, {first ? Facing::Left : Facing::Right, 0, first ? -130 : -50, true, seat});
    }
    const Sketch sketch(painter, kInk, 1.4);
    for (const double side : {-1, 1})
        sketch.line({{0, 55}, {side * 42, 92}}, Qt::white, 1);
    sketch.box({-42, 92, 84, 36}, 0xDDA45C, 7);
    for (const double y : {104, 116})
        sketch.line({{-39, y}, {39, y}}, 0x8A5A22, 1.4);
    sketch.box({-46, 88, 92, 8}, 0xB9803F, 4);
}

} // namespace

std::vector<StoryPage> storyOf(Town town) {
    using enum Sight;
    if (town == Town::Skopje) {
        const Picture park = townPicture(town, {{Vodno, 420}, {Trees, 90}, {StoneBridge, 520}});
        return {
            {{park,
              {girl(560, Motion::Breathe), bunch({600, 215}, 2.1), boy(300, {}),
               speechBubble(drawOneHeart, {190, 190}, 1)}},
             PHRASE("Bubbles", "Two friends have blown up a whole bunch of hearts for New Year's Eve.")},
            {{park,
              {girl(330, Motion::Shiver),
               large([](QPainter& painter) { drawAirship(painter, 0, true); }, {700, 115}, 1.6, {-800, 0}),
               bunch({560, 250}, 1.1, {-230, 60}), boy(150, -30),
               speechBubble(drawAlarm, {250, 170}, 1, 1.3)}},
             PHRASE("Bubbles", "The Airship snatches the hearts. After it!")}};
    }
    if (town == Town::Ohrid) {
        const Picture lake = townPicture(town, {{Kaneo, 690}, {Boats, 330}, {Reeds, 40}});
        return {{{lake,
                  {bunch({720, 150}, 1.2, {-760, 40}), boy(300, -30), girl(150, Motion::Breathe),
                   speechBubble(drawOneHeart, {440, 200}, -1, 1.3)}},
                 PHRASE("Bubbles", "The Airship is down, but the wind carries the hearts to Ohrid.")},
                {{lake,
                  {bunch({530, 160}, 1.2), large(drawRearingEel, {720, 300}, 1.9, {0, 460}),
                   girl(130, Motion::Shiver), boy(280, -25), speechBubble(drawAlarm, {240, 150}, -1, 1.3)}},
                 PHRASE("Bubbles", "Something very long rises from the lake, and it is hungry.")}};
    }
    const Picture hills = townPicture(town, {{HillHouses, 170}, {Makedonium, 560}, {Pines, 790}});
    return {
        {{hills, {bunch({760, 130}, 1.1, {-700, 260}), boy(320, -35, true), girl(170, Motion::Shiver, true)}},
         PHRASE("Bubbles", "The Eel lets go, and the hearts float up to snowy Kruševo.")},
        {{hills,
          {large([](QPainter& painter) { drawSnowman(painter, 0, true); }, {700, 290}, 2, {0, -480}),
           bunch({556, 140}, 1.3), girl(120, Motion::Breathe, true), boy(270, -25, true),
           speechBubble(drawLargeDart, {250, 160}, -1, 1.3)}},
         PHRASE("Bubbles", "The Giant Snowman wants them all for himself, and midnight is near.")}};
}

Tableau flightHome() {
    Tableau scene{townPicture(Town::Krusevo, {{Sight::HillHouses, 130}, {Sight::Makedonium, 660}}),
                  {},
                  Drift{.velocity = {-6, 22}, .count = 30}};
    scene.props.push_back(large(drawFlyingBasket, {480, 240}, 1.7, {0, 420}));
    int burst = 0;
    for (const QPointF at : {QPointF(130, 110), {700, 130}, {270, 230}, {860, 240}})
        scene.props.push_back({[hue = kTourHues[burst++]](QPainter& painter) { drawFireworks(painter, hue); },
                               at, 1.3, Motion::Rock});
    return scene;
}

} // namespace petka::bubbles
