#include "games/bubbles/view/court/onlookers.h"

#include "common/paint/effects/life.h"
#include "common/paint/sketch.h"

#include <numbers>

namespace petka::bubbles {
namespace {

constexpr double kMoodSeconds = 1.5;
constexpr double kBirdsFlightSeconds = 4;
constexpr double kEverywhere = 2000;
/// The clothes are pale, so that nobody is taken for a balloon or a player.
constexpr std::array<QRgb, 5> kCoats{0xE8907F, 0x7FA9DE, 0xE6C36E, 0x8FC79A, 0xB99AD6};
constexpr std::array<QRgb, 3> kHair{0x7A5A48, 0xD9D5CE, 0xC98F58};

/// Where a landmark has people, birds and rowing boats, relative to its foot.
struct Spots {
    std::vector<QPointF> people;
    std::vector<QPointF> birds{};
    std::vector<QPointF> boats{};
};

Spots spotsAt(Sight sight) {
    switch (sight) {
    case Sight::Trees: return {{{128, -2}, {-112, -2}}, {{-5, -156}, {55, -106}}};
    case Sight::Stadium: return {{{-120, -2}, {-100, -2}, {110, -2}}, {{22, -108}}};
    case Sight::StoneBridge:
        return {{{-230, -86}, {-130, -97}, {-108, -99}, {125, -98}, {235, -85}}, {{0, -150}}, {{-60, -9}}};
    case Sight::Fountain: return {{{-160, -2}, {158, -2}, {178, -2}}, {{-45, -140}, {44, -140}}};
    case Sight::Bazaar: return {{{-118, -2}, {-40, -2}, {112, -2}}, {{-70, -93}}};
    case Sight::Kale: return {{{-72, -124}, {-50, -124}, {78, -124}}, {{140, -161}}};
    case Sight::ClockTower: return {{{-50, -2}, {52, -2}}, {{-30, -238}, {30, -238}}};
    case Sight::Vodno: return {{{-200, -2}, {220, -2}}, {{4, -298}}};
    case Sight::Aqueduct: return {{{-250, -136}, {-20, -136}, {4, -136}, {270, -136}}, {{130, -136}}};
    case Sight::Canyon: return {{{-135, -47}}, {{322, -240}}, {{0, -34}}};
    case Sight::Blocks: return {{{70, -2}}, {{-70, -190}, {60, -160}}};
    case Sight::Boats: return {{{-104, -34}}, {{-128, -126}}, {{60, -58}}};
    case Sight::Kaneo: return {{{-105, -124}, {64, -131}}, {{-52, -178}}, {{-240, -34}}};
    case Sight::Theatre:
        return {{{-150, -72}, {-62, -104}, {-38, -107}, {90, -98}, {190, -62}}, {{-330, -103}}};
    case Sight::OldHouses: return {{{-52, -2}, {52, -2}}, {{0, -98}, {58, -174}}};
    case Sight::Fortress: return {{{-200, -130}, {-176, -130}, {190, -130}}, {{-70, -195}}};
    case Sight::StiltHouses: return {{{-200, -70}, {38, -70}, {182, -70}}, {{110, -174}}, {{-80, -12}}};
    case Sight::Monastery: return {{{-128, -46}, {20, -2}}, {{130, -119}}};
    case Sight::PlaneTree: return {{{-92, -18}, {90, -18}}, {{-120, -238}, {130, -242}}};
    case Sight::Reeds: return {{}, {{0, -76}}, {{130, -26}}};
    case Sight::Pines: return {{{-128, -2}}, {{-38, -234}}};
    case Sight::HillHouses: return {{{-103, -2}, {98, -2}}, {{-34, -193}}};
    case Sight::Makedonium: return {{{-110, -28}, {95, -30}, {120, -27}}, {{0, -242}}};
    case Sight::SkiLift: return {{{120, -92}, {-20, -42}, {250, -160}}};
    case Sight::Paragliders: return {{{-290, -120}, {-130, -96}}};
    case Sight::SweetShop: return {{{-120, -2}, {120, -2}, {142, -2}}, {{0, -145}}};
    case Sight::FirTree: return {{{-125, -2}, {125, -2}, {148, -2}}};
    case Sight::Church: return {{{-92, -2}, {140, -2}}, {{50, -112}}};
    }
    return {};
}

/// Draws a person of about 28 units, who stands on the origin and looks to the right.
void drawPerson(QPainter& painter, int look, Onlookers::Mood mood, bool wintry) {
    const Sketch sketch(painter, {}, 0.8);
    const QColor coat = kCoats[look % kCoats.size()];
    const QColor skin(0xF4D3B4);
    const bool cowers = mood == Onlookers::Mood::Cowering;
    const Placed sized(painter, {}, look % 4 == 3 ? 0.75 : 1);
    for (const double x : {-2.2, 2.2})
        sketch.line({{x, -9}, {x, -1}}, 0x7C889E, 2.6);
    const Placed bent(painter, {0, cowers ? 4.0 : 0.0});
    const double hem = look % 2 == 0 ? 4.6 : 7;
    sketch.polygon({{-4, -20}, {4, -20}, {hem, -7}, {-hem, -7}}, coat);
    sketch.disc({0, -24}, 4.6, skin);
    sketch.shape(Path({-4.8, -22}).curve({-7, -32}, {5, -31}, {4.4, -26.5}).line({-1.5, -26}).closed(),
                 wintry ? coat.darker(120) : kHair[look % kHair.size()]);
    sketch.dot({2.4, -24.6}, 0.8, 0x566378);
    for (const double side : {-1, 1}) {
        const std::array<QPointF, 3> hands{{{side * 6, -11}, {side * 10, -30}, {side * 2, -30}}};
        const QPointF hand = hands[static_cast<std::size_t>(mood)];
        sketch.line({{side * 4, -19}, cowers ? QPointF(side * 8, -25) : hand, hand}, coat.darker(110), 2.4);
        sketch.dot(hand, 1.5, skin);
    }
}

/// `wing` is 0 for a perched bird, and 1 or 2 for the beats of one that flies.
void drawBird(QPainter& painter, int wing) {
    const Sketch sketch(painter, 0x8894A6, 0.7);
    sketch.polygon({{6, -9}, {10, -8}, {6, -7}}, 0xF6B24A);
    sketch.shape(Path({-9, -6}).arc({-2, 3}, {5, -4}).arc({9, -11}, {3, -10.5}).arc({1, -6}, {-9, -6}),
                 0xF7F9FC);
    if (wing > 0)
        sketch.polygon({{-4, -5}, {-6, wing == 1 ? -16.0 : 5.0}, {2, -5}}, 0xE4E8EE);
}

void drawRowingBoat(QPainter& painter) {
    const Sketch sketch(painter, {}, 0.8);
    sketch.shape(Path({-26, -9}).line({28, -9}).arc({22, 2}, {12, 2}).line({-20, 2}).closed(), 0xC9906A);
    sketch.line({{-2, -12}, {-16, 5}}, 0x9A7552, 1.6);
}

} // namespace

Onlookers::Onlookers(const Plan& plan) : wintry_(plan.town == Town::Krusevo) {
    for (const PlacedSight& sight : plan.sights) {
        const auto settle = [&](Kind kind, const std::vector<QPointF>& spots) {
            for (const QPointF spot : spots)
                all_.push_back(
                    {kind, toPoint({sight.x, kTourGroundUnits}) + spot, static_cast<int>(all_.size())});
        };
        const Spots spots = spotsAt(sight.sight);
        settle(Kind::Person, spots.people);
        settle(Kind::Bird, spots.birds);
        settle(Kind::Boat, spots.boats);
    }
}

// Whoever is further from `at` notices later. Birds take any commotion for a fright.
void Onlookers::move(Mood mood, QPointF at, double reach) {
    for (Onlooker& one : all_) {
        const double distance = QLineF(one.home, at).length();
        if (distance > reach ||
            (one.mood != Mood::Watching && (one.kind == Kind::Bird || mood != Mood::Cheering)))
            continue;
        one.moodSeconds = one.mood == Mood::Watching ? -distance / 1500 : 0;
        one.mood = one.kind == Kind::Bird ? Mood::Cowering : mood;
    }
}

void Onlookers::notice(const Event& event) {
    using enum Event::Kind;
    const QPointF at = event.at == Vec{} ? interest_ : toPoint(event.at);
    switch (event.kind) {
    case Popped:
    case Splashed:
        interest_ = at;
        if (event.combo % 8 == 0)
            move(Mood::Cheering, at, kEverywhere);
        break;
    case Blast:
    case Landed: move(Mood::Cowering, at, 190); break;
    case Hurt:
    case Dazed:
    case FriendPopped:
    case Lost: move(Mood::Cowering, at, kEverywhere); break;
    case NextWave:
    case WaveWon:
    case GameOver:
    case Solved:
    case Won: move(Mood::Cheering, at, kEverywhere); break;
    default: break;
    }
}

void Onlookers::advance(double seconds) {
    seconds_ += seconds;
    for (Onlooker& one : all_) {
        one.moodSeconds += seconds;
        if (one.moodSeconds > (one.kind == Kind::Bird ? kBirdsFlightSeconds : kMoodSeconds))
            one.mood = Mood::Watching;
    }
}

int Onlookers::countIn(Mood mood) const {
    return static_cast<int>(std::ranges::count(all_, mood, &Onlooker::mood));
}

void Onlookers::paintPerson(Canvas& canvas, const Onlooker& one, QPointF feet) const {
    const Mood mood = one.moodSeconds < 0 ? Mood::Watching : one.mood;
    const bool left = interest_.x() < feet.x();
    if (mood == Mood::Cheering)
        feet.ry() -= 6 * std::abs(sway(canvas, 8 * one.moodSeconds));
    canvas.sprite({"onlooker", one.look, mood, left}, feet, {-13, -34, 26, 36}, [&](QPainter& painter) {
        painter.scale(left ? -1 : 1, 1);
        drawPerson(painter, one.look, mood, wintry_);
    });
}

// A frightened bird flies one wide loop, and settles where it was.
void Onlookers::paintBird(Canvas& canvas, const Onlooker& bird) const {
    const bool flies = bird.mood != Mood::Watching && bird.moodSeconds > 0 && !canvas.reducedMotion();
    const double turn = flies ? 2 * std::numbers::pi * bird.moodSeconds / kBirdsFlightSeconds : 0;
    const double side = bird.look % 2 == 0 ? 1 : -1;
    const bool left = flies ? side * std::cos(turn) < 0 : interest_.x() < bird.home.x();
    const int wing = flies ? 1 + static_cast<int>(8 * bird.moodSeconds) % 2 : 0;
    canvas.sprite({"bird", wing, left},
                  bird.home + QPointF(110 * side * std::sin(turn), 32 * (std::cos(turn) - 1)),
                  {-12, -18, 24, 25}, [&](QPainter& painter) {
                      painter.scale(left ? -1 : 1, 1);
                      drawBird(painter, wing);
                  });
}

void Onlookers::paint(Canvas& canvas) const {
    for (const Onlooker& one : all_) {
        if (one.kind == Kind::Bird) {
            paintBird(canvas, one);
        } else if (one.kind == Kind::Person) {
            paintPerson(canvas, one, one.home);
        } else {
            const QPointF at = one.home + QPointF(45 * sway(canvas, seconds_ / 7 + one.look), 0);
            paintPerson(canvas, one, at + QPointF(4, 0));
            canvas.sprite("rowing boat", at, {-28, -14, 58, 22}, drawRowingBoat);
        }
    }
}

} // namespace petka::bubbles
