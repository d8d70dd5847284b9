#include "games/hive/view/story.h"

#include "common/paint/effects/light.h"
#include "common/paint/sketch.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/screens/landscape.h"
#include "games/hive/view/screens/places.h"
#include "games/hive/view/screens/seasons.h"

namespace petka::hive {
namespace {

using Motion = Prop::Motion;

constexpr QPointF kFliesIn(-520, -120);

void drawQueen(QPainter& painter) {
    drawInsect(painter, 56);
    const Sketch sketch(painter, kBrown, 2.5);
    sketch.polygon({{-17, -32}, {-23, -62}, {-10, -50}, {0, -68}, {10, -50}, {23, -62}, {17, -32}}, 0xFFC21A);
    sketch.dot({0, -42}, 4, kWarning);
}

/// Draws a glass jar that is `fifths` full of honey.
void drawFillingJar(QPainter& painter, int fifths) {
    const Sketch sketch(painter, kBrown, 2.5);
    sketch.box({-44, -46, 88, 104}, QColor(235, 250, 255, 225), 20);
    if (fifths > 0)
        sketch.patch({-39, 53.0 - 18 * fifths, 78, 18.0 * fifths}, 0xFAA00C, 14);
    sketch.patch({-33, -30, 7, 50}, QColor(255, 255, 255, 200), 3.5);
    sketch.box({-38, -64, 76, 20}, kWarning, 6);
}

void drawGrapes(QPainter& painter) {
    const Sketch sketch(painter, 0x35154F, 2);
    sketch.shape(Path({0, -44}).arc({20, -76}, {48, -56}).arc({28, -30}, {0, -44}), 0x5E8F37);
    for (int row = 0; row < 4; ++row)
        for (int grape = 0; grape < 4 - row; ++grape)
            sketch.disc({24.0 * grape + 12 * row - 36, 21.0 * row - 28}, 14, 0x7A3FB0);
}

Prop queen(QPointF at) {
    return {drawQueen, at, 2.1, Motion::Hover};
}

Prop worker(QPointF at, double scale = 1.2, QPointF from = kFliesIn, Motion motion = Motion::Hover) {
    return {[](QPainter& painter) { drawInsect(painter, 52); }, at, scale, motion, from};
}

Prop jar(QPointF at, int fifths, double scale = 2) {
    return {[fifths](QPainter& painter) { drawFillingJar(painter, fifths); }, at, scale, Motion::Still};
}

Prop cell(CellKind kind, QPointF at) {
    return {[kind](QPainter& painter) { drawLoneCell(painter, {kind}, 70); }, at, 1.7, Motion::Rock};
}

Prop blossom(QPointF at, int petals, QRgb colour, QRgb heart) {
    return {[=](QPainter& painter) { drawFlower(painter, {0, -20}, 42, petals, colour, heart); },
            at,
            2.1,
            Motion::Rock,
            {},
            90};
}

std::vector<StoryPage> page(int chapter, std::vector<Prop> props, Text words) {
    const Place place = placeOfChapter(chapter);
    // Every other page is mirrored, so that the pages differ.
    for (Prop& prop : props)
        if (chapter % 2 == 0) {
            prop.at.setX(kScene.width() - prop.at.x());
            prop.from.rx() *= -1;
        }
    return {{{[place](QPainter& painter) { drawPlace(painter, kPictureArea, place); }, std::move(props),
              place.drift},
             std::move(words)}};
}

std::vector<StoryPage> opening() {
    const auto fullJar = [](QPainter& painter) {
        painter.scale(0.66, 0.66);
        drawFillingJar(painter, 5);
    };
    std::vector pages =
        page(1, {jar({660, 370}, 0), queen({250, 350}), speechBubble(fullJar, {420, 140}, -1)},
             PHRASE("Hive", "The queen's honey jar is empty, and winter will not wait."));
    pages.push_back(page(1,
                         {blossom({740, 380}, 5, 0xF2545B, 0xFFC933), worker({520, 230}, 1.6),
                          worker({330, 330}), worker({190, 190})},
                         PHRASE("Hive", "So the bees set out. The first stop is the meadow."))
                        .front());
    return pages;
}

} // namespace

std::vector<StoryPage> storyOf(int chapter) {
    const auto gathering = [&](const Prop& find, Text words) {
        return page(chapter,
                    {jar({190, 380}, chapter - 1), find, worker({580, 200}, 1.6), worker({400, 300})},
                    std::move(words));
    };
    const auto meeting = [&](CellKind kind, Motion motion, Text words) {
        return page(chapter,
                    {queen({190, 320}), cell(kind, {500, 290}), worker({760, 200}, 1.3, {400, -100}, motion),
                     worker({790, 400}, 1.1, {400, 60}, motion)},
                    std::move(words));
    };
    const QPointF find(760, 380);
    switch (chapter) {
    case 1: return opening();
    case 2:
        return gathering(blossom(find, 5, 0xFFE3EC, 0xF77FA6),
                         PHRASE("Hive", "The first honey is in the jar. And now the orchard is in bloom!"));
    case 3:
        return gathering(blossom(find, 9, 0xFFD21F, 0x7A4A1C),
                         PHRASE("Hive", "Beyond the orchard grow flowers as big as the sun."));
    case 4:
        return gathering({drawGrapes, find, 2.1, Motion::Rock},
                         PHRASE("Hive", "The jar is over half full. Evening falls on the vineyard."));
    case 5:
        return gathering(blossom(find, 8, 0xFFFFFF, 0xFFF08A),
                         PHRASE("Hive", "The last drops are the sweetest: they wait high on the mountain."));
    case 6:
        return meeting(CellKind::Capped, Motion::Shiver,
                       PHRASE("Hive", "Snow! The bees cap their cells to keep the cold out."));
    case 7:
        return meeting(CellKind::Chute, Motion::Hover,
                       PHRASE("Hive", "The snow melts, and the honey finds new ways to run."));
    case 8:
        return meeting(CellKind::Larva, Motion::Hover,
                       PHRASE("Hive", "There are babies in the hive! Keep the honey off them."));
    case 9:
        return meeting(CellKind::Flower, Motion::Toss,
                       PHRASE("Hive", "This summer the flowers bloom even in the comb."));
    default:
        return page(chapter,
                    {queen({480, 190}), cell(CellKind::Capped, {130, 390}), cell(CellKind::Chute, {363, 410}),
                     cell(CellKind::Larva, {597, 410}), cell(CellKind::Flower, {830, 390})},
                    PHRASE("Hive", "The honey fair is near. Time to show all that the year has taught!"));
    }
}

Tableau harvest() {
    Tableau scene{
        drawMeadow,
        {{[](QPainter& painter) { drawRays(painter, 80, Qt::white); }, {480, 300}, 3.6, Motion::Rock},
         jar({480, 380}, 5, 2.3)}};
    for (int bee = 0; bee < 6; ++bee)
        scene.props.push_back(
            worker({bee < 3 ? 90.0 + 110 * bee : 320.0 + 110 * bee, 400.0 - 90 * std::min(bee, 5 - bee)}, 0.9,
                   {bee < 3 ? -400.0 : 400.0, 0}, Motion::Toss));
    scene.props.push_back({drawQueen, {480, 140}, 1.6, Motion::Hover, {0, -300}});
    return scene;
}

Tableau honeyFair() {
    Tableau scene{drawHoneyFair, {}, placeOfChapter(10).drift};
    for (int index = 0; index < 5; ++index)
        scene.props.push_back({[](QPainter& painter) { drawJar(painter, {0, 66}, 1); },
                               {240.0 + 120 * index, 284},
                               0.9,
                               Motion::Still,
                               {0, -400}});
    for (const double x : {90, 230, 730, 870})
        scene.props.push_back(worker({x, x < 200 || x > 800 ? 260.0 : 150.0}, 0.8,
                                     {x < 480 ? -300.0 : 300.0, 0}, Motion::Toss));
    scene.props.push_back({drawQueen, {480, 120}, 1.4, Motion::Hover, {0, -300}});
    return scene;
}

} // namespace petka::hive
