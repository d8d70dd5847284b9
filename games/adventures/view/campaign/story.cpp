// The story of Four Years: the student's book needs four exams, and the campus cat watches it fill.
#include "games/adventures/view/campaign/story.h"

#include "common/paint/effects/light.h"
#include "common/paint/scenery.h"
#include "games/adventures/view/art/enemy_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/art/people.h"
#include "games/adventures/view/campaign/locations.h"
#include "games/adventures/view/campaign/students_book.h"
#include "games/adventures/view/campaign/years.h"

namespace petka::adventures {
namespace {

using Motion = Prop::Motion;

constexpr QPointF kFromLeft(-420, 0);
constexpr QPointF kFromRight(420, 0);

Prop student(QPointF at, Mood mood, QPointF from = {}, int seat = 0) {
    return {[=](QPainter& painter) {
                drawPerson(painter, kOutfits[seat], {.side = at.x() < 480 ? 1 : -1, .mood = mood});
            },
            at, 2.5, mood == Mood::Hurt ? Motion::Shiver : Motion::Breathe, from};
}

Prop cat(QPointF at, bool eyesShut = false) {
    return {[eyesShut](QPainter& painter) { drawCat(painter, 0, eyesShut); }, at, 1.9};
}

Prop foe(const Kind& kind, QPointF at, double scale, QPointF from = kFromRight, const ArtState& state = {}) {
    return {[&kind, state](QPainter& painter) {
                drawEnemy(painter, kind, {}, 1, artOf(kind).turns ? 180 : 0, state);
            },
            at,
            scale,
            kind.role == Kind::Role::Boss ? Motion::Breathe : Motion::Hover,
            from,
            artOf(kind).half};
}

Prop bookWith(int signatures, QPointF at, double scale) {
    return {[signatures](QPainter& painter) { drawStudentsBook(painter, signatures); },
            at,
            scale,
            Motion::Rock,
            {0, -420},
            kStudentsBookReach};
}

void drawDream(QPainter& painter) {
    drawCap(painter, {0, -4}, 0.85, -8);
}

Picture indoors(Location location) {
    return [room = cornerOf(location, [](QPainter&) {})](QPainter& painter) {
        {
            const Placed restored(painter, {});
            room(painter);
        }
        drawGrade(painter, kPictureArea, QColor(255, 220, 160, 30), QColor(16, 10, 40, 190));
    };
}

Drift falling(QRgb colour) {
    return {Drift::Kind::Petal, colour, 5, {-24, 36}, 18};
}

} // namespace

std::vector<StoryPage> storyOf(int chapter) {
    using enum Mood;
    switch (chapter) {
    case 1:
        return {{{drawFirstYear,
                  {student({300, 410}, Happy, kFromLeft), speechBubble(drawDream, {150, 190}, 1),
                   bookWith(0, {560, 380}, 1.3), cat({810, 430})},
                  falling(0xE0952F)},
                 PHRASE("Adventures",
                        "A new student gets an empty book. Four exams will turn it into a diploma.")},
                {{indoors(Location::Classroom),
                  {student({250, 400}, Hurt), foe(book::kKind, {420, 200}, 1.9),
                   foe(paper::kKind, {470, 400}, 1.7), foe(calculus::kKind, {740, 310}, 1.7)}},
                 PHRASE("Adventures", "But the books bite, and Calculus has not let anyone past in years.")}};
    case 2:
        return {{{drawSecondYear,
                  {student({420, 410}, Calm, kFromLeft),
                   speechBubble([](QPainter& painter) { drawCoffee(painter); }, {590, 200}, -1),
                   cat({700, 440}, true)},
                  Drift{Drift::Kind::Speck, 0xFFFFFF, 3, {-10, 40}, 40}},
                 PHRASE("Adventures", "Winter comes. The nights are long, and the coffee is never enough.")},
                {{indoors(Location::MirrorHall),
                  {student({225, 380}, Hurt), foe(recursion::kKind, {790, 320}, 1.7),
                   foe(recursion::kKind, {580, 380}, 1.5, {210, 0}, {.rank = 1}),
                   foe(recursion::kKind, {440, 420}, 1.3, {350, 0}, {.rank = 2}),
                   foe(recursion::kKind, {350, 460}, 1.2, {450, 0}, {.rank = 3})}},
                 PHRASE("Adventures", "Inside the next exam there is an exam, and inside that one…")}};
    case 3:
        return {{{drawThirdYear,
                  {student({230, 410}, Happy, kFromLeft), foe(manager::kKind, {700, 410}, 2.5),
                   speechBubble(drawClockFace, {540, 190}, 1), cat({880, 450})},
                  falling(0xFFC2DA)},
                 PHRASE("Adventures", "Spring brings a first job, and with it a first meeting.")},
                {{indoors(Location::ServerRoom),
                  {student({250, 390}, Fierce), foe(network::kKind, {720, 300}, 1.8),
                   foe(virus::kKind, {440, 180}, 1.4), foe(bug::kKind, {430, 450}, 2),
                   foe(bug::kKind, {540, 490}, 2)}},
                 PHRASE("Adventures",
                        "Then the Network swallows the term paper. It will have to give it back.")}};
    default:
        return {{{drawFourthYear,
                  {student({330, 410}, Fierce, kFromLeft), bookWith(0, {600, 390}, 1.3),
                   speechBubble(drawDream, {170, 200}, 1), cat({830, 440})},
                  falling(0xFFD93B)},
                 PHRASE("Adventures", "The last summer. Only one page of the book is still empty.")},
                {{indoors(Location::CeremonyHall),
                  {student({235, 410}, Fierce, kFromLeft),
                   foe(committee::kKind, {450, 330}, 1.35, kFromRight, {.rank = 0}),
                   foe(committee::kKind, {640, 330}, 1.35, kFromRight, {.rank = 1}),
                   foe(committee::kKind, {830, 330}, 1.35, kFromRight, {.rank = 2})}},
                 PHRASE("Adventures",
                        "It needs three signatures, and the committee signs nothing without a fight.")}};
    }
}

Tableau graduation() {
    Tableau scene{drawGraduationLawn};
    for (int member = 0; member < 3; ++member)
        scene.props.push_back(foe(committee::kKind, {80.0 + 105 * member, 350.0 + 45 * (member % 2)}, 0.85,
                                  kFromLeft, {.rank = member, .phase = kBossPhases}));
    scene.props.push_back(foe(recursion::kKind, {885, 350}, 0.75));
    scene.props.push_back(foe(calculus::kKind, {770, 390}, 0.7));
    scene.props.push_back(bookWith(3, {490, 150}, 1));
    for (int seat = 0; seat < 2; ++seat) {
        const double x = 420 + 160.0 * seat;
        scene.props.push_back(student({x, 430}, Mood::Happy, {0, 260}, seat));
        scene.props.push_back({drawDream, {x, 285}, 1.3, Motion::Toss});
    }
    scene.props.push_back(cat({690, 470}, true));
    return scene;
}

} // namespace petka::adventures
