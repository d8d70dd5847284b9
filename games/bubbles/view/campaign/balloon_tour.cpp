#include "games/bubbles/view/campaign/balloon_tour.h"

#include "common/paint/sketch.h"
#include "common/text/stage_files.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/campaign/backdrop.h"
#include "games/bubbles/view/campaign/balloon_art.h"
#include "games/bubbles/view/campaign/stage_painter.h"
#include "games/bubbles/view/campaign/thing_art.h"
#include "games/bubbles/view/man_art.h"

namespace petka::bubbles {
namespace {

struct TourWords {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)
};

/// The area of a stage that pictures show. It has the aspect ratio of a Picture.
constexpr QRectF kTownPicture(0, 0, 800, 450);

GoalWordings goalWordings() {
    return {{"hits <= 0", [](int) { return TourWords::tr("Do not lose a life"); }},
            {"misses <= 0", [](int) { return TourWords::tr("Never miss"); }},
            {"misses <=", [](int most) { return TourWords::tr("Miss at most %n time(s)", nullptr, most); }},
            {"darts <= 1", [](int) { return TourWords::tr("Use only one dart"); }},
            {"darts <=", [](int most) { return TourWords::tr("Use at most %n dart(s)", nullptr, most); }},
            {"gifts >=", [](int least) { return TourWords::tr("Pick up %n gift(s)", nullptr, least); }},
            {"chain >=",
             [](int least) { return TourWords::tr("Pop %n balloon(s) with one throw", nullptr, least); }}};
}

/// Returns a picture of a town. `more` draws over it, in the units of a stage.
Picture townPicture(Town town, std::vector<PlacedSight> sights, Picture more = {}) {
    return [town, sights = std::move(sights), more = std::move(more)](QPainter& painter) {
        const Placed placed(painter, {}, kPictureSize.width() / kTownPicture.width());
        drawTown(painter, town, sights, kTownPicture);
        if (more)
            more(painter);
    };
}

void put(QPainter& painter, QPointF at, double scale, const TourBalloon& balloon) {
    const Placed placed(painter, at, scale);
    drawTourBalloon(painter, balloon);
}

void putMan(QPainter& painter, double x, const Pose& pose) {
    const Placed placed(painter, {x, kTourGroundUnits.real() + 8}, 1.7);
    drawMan(painter, pose);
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
        paintTown(canvas, round);
        paintSetting(canvas, round, nullptr);
        paintAction(canvas, round, Qt::white, {});
        QPainter artist(&picture);
        collage.paint(artist, picture.rect());
        artist.end();
        const QSize pixels = painter.deviceTransform().mapRect(QRectF({}, kPictureSize)).size().toSize();
        painter.drawImage(QRectF({}, kPictureSize),
                          picture.copy(kTownPicture.toRect())
                              .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    };
}

// Draws the ending: the traveller flies home under the hearts that he has spared, among fireworks.
void drawFlightHome(QPainter& painter) {
    const Sketch sketch(painter, kInk, 2);
    int burst = 0;
    for (const QPointF at : {QPointF(110, 90), {230, 190}, {580, 110}, {720, 200}}) {
        for (int ray = 0; ray < 16; ++ray) {
            const QColor colour = balloonColour(kTourHues[burst]).lighter(150);
            sketch.line({at + polar(18, 22.5 * ray), at + polar(44, 22.5 * ray)}, colour, 2.4);
            sketch.dot(at + polar(54, 22.5 * ray), 3, colour);
        }
        ++burst;
    }
    for (int heart = 0; heart < 13; ++heart) {
        const QPointF at = QPointF(400, 88) + polar(heart < 9 ? 66 : 26, heart * (heart < 9 ? 40 : 90));
        sketch.line({at, {heart % 2 == 0 ? 362.0 : 438.0, 292}}, QColor(255, 255, 255, 150), 1);
    }
    for (int heart = 0; heart < 13; ++heart) {
        const Placed placed(painter,
                            QPointF(400, 88) + polar(heart < 9 ? 66 : 26, heart * (heart < 9 ? 40 : 90)));
        drawHeart(painter, 29, heart % 3 == 0 ? QColor(0xFF5C7A) : QColor(0xFF8FBA));
    }
    {
        const Placed placed(painter, {394, 344}, 1.15);
        drawMan(painter, {Facing::Right, 0, -60, true});
    }
    sketch.box({356, 292, 88, 56}, QColor(0xDDA45C), 9);
    for (const double y : {310, 328})
        sketch.line({{360, y}, {440, y}}, QColor(0x8A5A22), 2);
    sketch.box({351, 286, 98, 11}, QColor(0xB9803F), 5);
}

} // namespace

Campaign balloonTour() {
    using enum Sight;
    static const std::span<const Stage> files = builtInStages("bubbles");
    return {.title = PHRASE("Bubbles", "Balloon Tour"),
            .detail = PHRASE("Bubbles", "Thirty stages, from Skopje to Kruševo"),
            .chapters = {{PHRASE("Bubbles", "Skopje by Day"),
                          townPicture(Town::Skopje,
                                      {{Vodno, 330}, {Kale, 720}, {ClockTower, 110}, {StoneBridge, 400}})},
                         {PHRASE("Bubbles", "Ohrid at Sunset"),
                          townPicture(Town::Ohrid, {{Kaneo, 600}, {Boats, 270}, {Reeds, 90}})},
                         {PHRASE("Bubbles", "Kruševo on a Snowy Night"),
                          townPicture(Town::Krusevo, {{HillHouses, 190}, {Makedonium, 560}, {Pines, 770}})}},
            .stages = stagesOf(files, goalWordings(), previewOf),
            .congratulation = PHRASE("Bubbles", "The tour is over. Time to fly home!"),
            .ending = {townPicture(Town::Krusevo, {{HillHouses, 130}, {Makedonium, 660}}, drawFlightHome)},
            .goalWordings = goalWordings()};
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
         gifts}};
}

} // namespace petka::bubbles
