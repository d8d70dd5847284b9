#include "games/bubbles/view/campaign/balloon_tour.h"

#include "common/text/stage_files.h"
#include "games/bubbles/model/campaign/stage_round.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/campaign/story.h"
#include "games/bubbles/view/court/boss_painter.h"
#include "games/bubbles/view/court/court_painter.h"
#include "games/bubbles/view/court/thing_art.h"
#include "games/bubbles/view/court/town_picture.h"

namespace petka::bubbles {
namespace {

struct TourWords {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)
};

GoalWordings goalWordings() {
    return {
        {"hits <= 0", [](int) { return TourWords::tr("Do not lose a life"); }},
        {"misses <= 0", [](int) { return TourWords::tr("Never miss"); }},
        {"misses <=", [](int most) { return TourWords::tr("Miss at most %n time(s)", nullptr, most); }},
        {"darts <= 1", [](int) { return TourWords::tr("Use only one dart"); }},
        {"darts <=", [](int most) { return TourWords::tr("Use at most %n dart(s)", nullptr, most); }},
        {"pops >=", [](int least) { return TourWords::tr("Pop %n balloon(s)", nullptr, least); }},
        {"gifts >=", [](int least) { return TourWords::tr("Pick up %n gift(s)", nullptr, least); }},
        {"hearts <= 0", [](int) { return TourWords::tr("Spare every heart"); }},
        {"escapes <= 0", [](int) { return TourWords::tr("Let no lantern get away"); }},
        {"banks >=",
         [](int count) { return TourWords::tr("Pop %n balloon(s) off a spring", nullptr, count); }},
        {"bends >=",
         [](int count) { return TourWords::tr("Pop %n balloon(s) with the help of a fan", nullptr, count); }},
        {"blasted >=",
         [](int count) { return TourWords::tr("Pop %n balloon(s) with bombs", nullptr, count); }},
        {"crushed >=",
         [](int count) { return TourWords::tr("Drop something on %n balloon(s)", nullptr, count); }},
        {"needled >=",
         [](int count) { return TourWords::tr("Pop %n balloon(s) with needles", nullptr, count); }},
        {"iced >=", [](int count) { return TourWords::tr("Pop %n frozen balloon(s)", nullptr, count); }},
        {"boards <=", [](int count) { return TourWords::tr("Break at most %n board(s)", nullptr, count); }},
        {"crowd <=",
         [](int count) { return TourWords::tr("At most %n water balloon(s) at once", nullptr, count); }},
        {"wasted <=", [](int count) { return TourWords::tr("Waste at most %n bomb(s)", nullptr, count); }},
        {"spits <=",
         [](int count) { return TourWords::tr("Let it spit at most %n time(s)", nullptr, count); }},
        {"landed <=",
         [](int count) { return TourWords::tr("Let at most %n snowball(s) land", nullptr, count); }},
        {"chain >=",
         [](int least) { return TourWords::tr("Pop %n balloon(s) with one throw", nullptr, least); }}};
}

/// Returns a picture of the stage just after its first balloons have appeared.
Picture previewOf(const Stage& stage) {
    return [&stage](QPainter& painter) {
        StageRound round(stage, 1);
        while (round.status().steps < kArrivalSteps)
            round.step({});
        QImage picture(QSize(800, 476), QImage::Format_RGB32);
        Collage collage(1);
        SpriteCache sprites(picture.sizeInBytes());
        Canvas canvas(collage, {toRect(kTourField), picture.size(), 1}, sprites, true);
        paintTown(canvas, round.court());
        paintTerrain(canvas, round.court());
        if (const std::optional<Boss>& boss = round.air().boss)
            paintBoss(canvas, *boss);
        paintAction(canvas, round.court(), {});
        QPainter artist(&picture);
        collage.paint(artist, picture.rect());
        artist.end();
        const QSize pixels = painter.deviceTransform().mapRect(QRectF({}, kPictureSize)).size().toSize();
        painter.drawImage(QRectF({}, kPictureSize),
                          picture.copy(kTownPicture.toRect())
                              .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    };
}

} // namespace

Campaign balloonTour() {
    using enum Sight;
    static const std::span<const Stage> files = builtInStages("bubbles");
    return {.title = PHRASE("Bubbles", "Balloon Tour"),
            .detail = PHRASE("Bubbles", "Thirty stages, from Skopje to Kruševo"),
            .chapters = {{PHRASE("Bubbles", "Skopje by Day"),
                          townPicture(Town::Skopje,
                                      {{Vodno, 330}, {Kale, 720}, {ClockTower, 110}, {StoneBridge, 400}}),
                          storyOf(Town::Skopje)},
                         {PHRASE("Bubbles", "Ohrid at Sunset"),
                          townPicture(Town::Ohrid, {{Kaneo, 600}, {Boats, 270}, {Reeds, 90}}),
                          storyOf(Town::Ohrid)},
                         {PHRASE("Bubbles", "Kruševo on a Snowy Night"),
                          townPicture(Town::Krusevo, {{HillHouses, 190}, {Makedonium, 560}, {Pines, 770}}),
                          storyOf(Town::Krusevo)}},
            .stages = stagesOf(files, goalWordings(), previewOf),
            .congratulation = PHRASE("Bubbles", "The hearts are back. Time to fly home!"),
            .ending = flightHome(),
            .goalWordings = goalWordings(),
            .secondMayJoin = true};
}

std::vector<HelpTopic> balloonTourHelp() {
    const Picture throwing = townPicture(Town::Skopje, {{Sight::Trees, 700}}, [](QPainter& painter) {
        putMan(painter, 170, {Facing::Right, 0, -27});
        for (int balloon = 0; balloon < 3; ++balloon)
            put(painter, {480.0 + 100 * balloon, 170.0 - 50 * balloon}, 2.6, {.hue = kTourHues[balloon]});
        const Placed placed(painter, {390, 215}, 2.8, -27);
        drawDart(painter, QColor(0x1E66D0));
    });
    const Picture danger = townPicture(Town::Ohrid, {{Sight::Reeds, 90}}, [](QPainter& painter) {
        putMan(painter, 340, {Facing::Left, 0.25, {}});
        put(painter, {150, 120}, 2.6, {.kind = Kind::Water, .size = 2});
        put(painter, {490, 160}, 2.6, {.kind = Kind::Water, .size = 1});
        const Placed placed(painter, {660, 416}, 3);
        drawWarning(painter);
        painter.translate(0, -85);
        drawMissile(painter, Missile::Kind::Sandbag);
    });
    const Picture gifts = townPicture(Town::Krusevo, {{Sight::Pines, 720}}, [](QPainter& painter) {
        for (int kind = 0; kind < 4; ++kind) {
            const Placed placed(painter, {160.0 + 160 * kind, 190.0 + 50 * (kind % 2)}, 4);
            drawGift(painter, static_cast<Gift::Kind>(kind));
        }
    });
    return {
        {PHRASE("Bubbles", "Throw"),
         PHRASE(
             "Bubbles",
             "Click, or hold the button, to throw darts toward the pointer. You hold six darts, and get more when you stop throwing. Hits in a row multiply your points."),
         throwing,
         {"shoot"}},
        {PHRASE("Bubbles", "Keep clear"),
         PHRASE(
             "Bubbles",
             "Whatever is dark with a white rim costs one of your three lives. A warning sign shows where something will fall."),
         danger,
         {"left", "right"}},
        {PHRASE("Bubbles", "Gifts"),
         PHRASE(
             "Bubbles",
             "Walk to a gift before it fades: a triple dart, a freeze, a shield against one hit, or ten more seconds."),
         gifts},
        {PHRASE("Bubbles", "Two players"),
         PHRASE(
             "Bubbles",
             "A second player joins by throwing. You share the lives. Pops during the other's chain count double."),
         townPicture(Town::Skopje, {{Sight::Fountain, 400}},
                     [](QPainter& painter) {
                         putMan(painter, 170, {Facing::Right, 0, -40});
                         putMan(painter, 630, {Facing::Left, 0, -140, false, Seat::Second});
                         put(painter, {400, 110}, 3, {.kind = Kind::Bomb});
                     }),
         {"shoot2"}}};
}

} // namespace petka::bubbles
