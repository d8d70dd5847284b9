#include "games/tetris/view/campaign/story.h"

#include "common/core/stage/marks.h"
#include "common/paint/effects/light.h"
#include "common/paint/scenery.h"
#include "common/paint/sketch.h"
#include "common/paint/symbols.h"
#include "games/tetris/view/art.h"
#include "games/tetris/view/campaign/backdrops.h"
#include "games/tetris/view/campaign/characters.h"

namespace petka::tetris {
namespace {

using Motion = Prop::Motion;

void drawCap(QPainter& painter) {
    const Sketch sketch(painter, kOutline, 2);
    sketch.box({-22, 0, 44, 22}, 0x2B3147);
    sketch.polygon({{-46, 0}, {0, -16}, {46, 0}, {0, 14}}, 0x39435C);
    sketch.line({{0, -1}, {34, 5}, {36, 30}}, kGold, 3);
}

void drawStudent(QPainter& painter, Mood mood) {
    const Sketch sketch(painter, kOutline, 3);
    for (const double side : {-1, 1}) {
        sketch.line({{10 * side, 36}, {12 * side, 58}}, kOutline, 5);
        sketch.oval({16 * side, 61}, 10, 5, 0xFF5468);
    }
    sketch.shape(
        polygonPath({{-61, -41}, {61, -41}, {61, 1}, {21, 1}, {21, 41}, {-21, 41}, {-21, 1}, {-61, 1}}),
        kOutline);
    for (const QPointF corner : {QPointF(-60, -40), {-20, -40}, {20, -40}, {-20, 0}}) {
        const Placed block(painter, corner, 2);
        drawBlock(painter, Shape::T, Skin::Arcade);
    }
    for (const double side : {-1, 1}) {
        sketch.oval({16 * side, -22}, 12, 14, Qt::white);
        sketch.dot({16 * side + 4, -21}, mood == Mood::Worried ? 3.5 : 6, kOutline);
    }
    if (mood == Mood::Worried) {
        sketch.oval({0, 14}, 6, 8, 0x7A2430);
        sketch.shape(Path({48, -66}).arc({60, -47}, {48, -46}).arc({37, -47}, {48, -66}), 0x8FD4FF);
    } else {
        sketch.shape(Path({-12, 7}).line({12, 7}).curve({12, 26}, {-12, 26}, {-12, 7}), Qt::white);
    }
}

void drawTopMark(QPainter& painter) {
    drawStamp(painter, kTopMark, {}, 38);
}

void drawMusic(QPainter& painter) {
    const Sketch sketch(painter);
    sketch.line({{-14, 20}, {-14, -22}, {26, -30}, {26, 12}}, 0xE355FF, 7);
    for (const QPointF head : {QPointF(-24, 22), {16, 14}})
        sketch.dot(head, 13, 0xE355FF);
}

void drawBookPile(QPainter& painter) {
    for (int book = 0; book < 7; ++book) {
        const QRectF cover(-46.0 + 7 * (book * 5 % 3), 54.0 - 18 * book, 82, 18);
        Sketch(painter, kOutline, 2).box(cover, colourOf(kShapes[book], Skin::Books), 3);
        Sketch(painter).patch(cover.adjusted(12, 5, -2, -5), 0xF7EBCF);
    }
}

Prop student(double x, Mood mood, QPointF from = {}) {
    return {[mood](QPainter& painter) { drawStudent(painter, mood); },
            {x, 390},
            1.8,
            mood == Mood::Worried ? Motion::Shiver : Motion::Hover,
            from};
}

Prop person(Character character, double x, Mood mood, double scale = 2.7) {
    return {[=](QPainter& painter) { drawCharacter(painter, character, {mood}); },
            {x, kScene.bottom() - 66 * scale},
            scale,
            Motion::Breathe,
            {x < kScene.center().x() ? -400.0 : 400.0, 0}};
}

/// Returns a drawing of some rows of `Block::written` letters, four wide and three high, for a speech bubble.
Drawing rows(const QStringList& stack, Skin skin) {
    return [=](QPainter& painter) {
        drawGrid(painter, {-40, -30, 80, 60}, false, skin);
        const Placed corner(painter, {-40, -30});
        drawStack(painter, stack, 3, skin);
    };
}

Prop falling(Shape shape, QPointF at, Skin skin) {
    return {
        [=](QPainter& painter) { drawPiece(painter, shape, 0, {}, skin); }, at, 1.9, Motion::Rock, {0, -360}};
}

Tableau in(int chapter, std::vector<Prop> props) {
    return {[room = backdropPicture(chapter)](QPainter& painter) {
                room(painter);
                drawGrade(painter, kPictureArea, QColor(255, 220, 160, 30), QColor(16, 10, 40, 150));
            },
            std::move(props), Drift{.kind = Drift::Kind::Light, .colour = 0xFFF0C8, .velocity = {8, -10}}};
}

void drawOpenSky(QPainter& painter) {
    useSceneUnits(painter);
    painter.fillRect(kScene, verticalGradient(kScene, QColor(0x4FB4F0), QColor(0xDDF4FF)));
    drawCloud(painter, {130, 110}, 1.3, Qt::white);
    drawCloud(painter, {840, 150}, 1, Qt::white);
    painter.scale(1.5, 1.5);
    drawStack(painter,
              {"IIIIOOTTTSSLLLJJJZZOOIIIITTTLLLO", "JJJLOOZTSSILOOTTJSZZOOLLJJTSLZZO",
               "SSJLLLZZTTIIOOTSSSSIIIILJOOSSTZZ"},
              18, Skin::Arcade);
}

} // namespace

std::vector<StoryPage> storyOf(int chapter) {
    using enum Character;
    using enum Mood;
    constexpr QPointF kWalksIn(-420, 0);
    switch (chapter) {
    case 1:
        return {
            {in(1, {student(250, Calm, kWalksIn), speechBubble(drawCap, {410, 150}, -1),
                    falling(Shape::L, {640, 330}, Skin::Chalk), falling(Shape::S, {800, 400}, Skin::Chalk)}),
             PHRASE("Tetris", "A little piece has a big dream: a diploma. Four exams stand in the way.")},
            {in(1,
                {student(200, Calm), person(Freshman, 740, Smug), speechBubble(drawTopMark, {500, 150}, 1)}),
             PHRASE("Tetris", "The Freshman is sure of getting the only 5 in the hall.")}};
    case 2:
        return {{in(2, {student(330, Calm, kWalksIn),
                        Prop{drawBookPile, {690, 330}, 2.6, Motion::Rock, {0, -500}},
                        speechBubble(drawTopMark, {160, 160}, 1, 1.3)}),
                 PHRASE("Tetris", "One exam is passed! The next one needs a whole heap of books.")},
                {in(2, {student(200, Worried), person(Librarian, 740, Smug),
                        speechBubble(rows({"JOOL", "JOOL", "IIII"}, Skin::Books), {500, 150}, 1)}),
                 PHRASE("Tetris", "The Librarian will not stand for a single gap on the shelves.")}};
    case 3:
        return {{in(3, {student(440, Calm, kWalksIn), speechBubble(
                                                          [](QPainter& painter) {
                                                              drawOutlinedText(painter, {}, "Zzz", 46,
                                                                               QColor(0x4F86FF), Qt::white);
                                                          },
                                                          {620, 160}, -1)}),
                 PHRASE("Tetris", "Home at last. One quiet night's sleep is all that is needed.")},
                {in(3, {student(200, Worried), person(Roommate, 740, Smug),
                        speechBubble(drawMusic, {520, 130}, 1), falling(Shape::L, {470, 300}, Skin::Neon),
                        falling(Shape::I, {210, 150}, Skin::Neon)}),
                 PHRASE("Tetris", "But the Roommate is throwing a party!")}};
    default:
        return {{in(4, {student(480, Calm, {0, 300}), person(Freshman, 110, Smug, 1.6),
                        person(Librarian, 690, Smug, 1.6), person(Roommate, 870, Smug, 1.6),
                        speechBubble(drawTopMark, {250, 200}, -1, 1.3)}),
                 PHRASE("Tetris", "The day of the last exam. Yesterday's rivals have come to cheer.")},
                {in(4, {student(180, Worried), person(Professor, 730, Smug, 3.3),
                        speechBubble(rows({"x.xx", "xx.x", ".xxx"}, Skin::Gems), {420, 140}, 1)}),
                 PHRASE("Tetris", "The Professor has saved the hardest questions for the end.")}};
    }
}

Tableau graduation() {
    Tableau scene{drawOpenSky};
    scene.props.push_back(
        {[](QPainter& painter) { drawRays(painter, 80, Qt::white); }, {480, 250}, 3.6, Motion::Rock});
    for (int index = 0; index < 4; ++index) {
        const double x = 110 + index * 170 + (index < 2 ? 0 : 230);
        scene.props.push_back({[index](QPainter& painter) {
                                   drawCharacter(painter, static_cast<Character>(index),
                                                 {Mood::Smug, 0, true});
                               },
                               {x, 358},
                               1.35,
                               Motion::Breathe,
                               {x < 480 ? -400.0 : 400.0, 0}});
        scene.props.push_back({drawCap, {x, 190}, 1, Motion::Toss});
    }
    scene.props.push_back({[](QPainter& painter) {
                               drawStudent(painter, Mood::Calm);
                               const Placed cap(painter, {0, -62});
                               drawCap(painter);
                           },
                           {480, 335},
                           1.7,
                           Motion::Toss});
    return scene;
}

} // namespace petka::tetris
