// The story of Food Chain: the ball sees the sun go out, and grows until it can light the sun again.
#include "games/eat/view/campaign/story.h"

#include "common/paint/effects/light.h"
#include "common/paint/sketch.h"
#include "games/eat/view/world/creature_art.h"
#include "games/eat/view/world/giant_art.h"
#include "games/eat/view/world/hero_art.h"
#include "games/eat/view/world/realm_picture.h"

namespace petka::eat {
namespace {

using Motion = Prop::Motion;

Prop hero(Realm realm, int age, QPointF at, double scale, Motion motion = Motion::Hover, QPointF from = {}) {
    return {[=](QPainter& painter) { putHero(painter, {}, 36, {realm, age}); }, at, scale, motion, from};
}

Prop creature(const CreatureLooks& looks, QPointF at, double scale, Motion motion = Motion::Hover,
              QPointF from = {}) {
    return {[=](QPainter& painter) { putCreature(painter, {}, 38, looks, looks.threat); }, at, scale, motion,
            from};
}

Prop giant(Species species, Realm realm, QPointF at, double scale) {
    return creature({species, realm, true, true}, at, scale, Motion::Hover, {600, 0});
}

void drawLittleSun(QPainter& painter) {
    const Placed placed(painter, {}, 0.36);
    drawCapturedStar(painter);
}

Prop sun(QPointF at, double scale, QPointF from = {}, Motion motion = Motion::Breathe) {
    return {drawLittleSun, at, scale, motion, from};
}

Prop warning(QPointF at) {
    return speechBubble(
        [](QPainter& painter) { drawOutlinedText(painter, {}, "!", 70, QColor(0xD62839), Qt::white); }, at,
        -1, 1.2);
}

} // namespace

Text nameOfRealm(Realm realm) {
    return std::array{PHRASE("Eat", "A Drop of Water"), PHRASE("Eat", "The Pond"), PHRASE("Eat", "The Sea"),
                      PHRASE("Eat", "Space")}[static_cast<std::size_t>(realm)];
}

std::vector<StoryPage> storyOf(Realm realm) {
    using enum Species;
    const Picture place = realmPicture(realm, {});
    const Prop wish = speechBubble(drawLittleSun, {380, 170}, -1);
    switch (realm) {
    case Realm::Drop:
        return {{{place,
                  {hero(realm, 0, {300, 400}, 1.3), sun({600, 130}, 1.8, {-200, 0}, Motion::Shiver),
                   giant(BlackHole, realm, {780, 130}, 2.2), warning({370, 250})}},
                 PHRASE("Eat", "Far above a drop of water, something dark is swallowing the sun.")},
                {{place,
                  {hero(realm, 0, {260, 360}, 1.5), wish, creature({Grazer, realm}, {500, 420}, 0.6),
                   giant(Amoeba, realm, {760, 310}, 3.2)}},
                 PHRASE("Eat", "The smallest of all sets out to save it. But first it has to grow.")}};
    case Realm::Pond:
        return {{{place,
                  {hero(realm, 1, {250, 360}, 1.7, Motion::Hover, {0, -420}), wish,
                   creature({Young, realm}, {110, 440}, 0.7, Motion::Shiver),
                   giant(Pike, realm, {700, 360}, 3.4)}},
                 PHRASE("Eat", "The drop falls into a pond, where everyone hides from the Pike.")}};
    case Realm::Sea:
        return {{{place,
                  {hero(realm, 2, {230, 360}, 1.9, Motion::Hover, {-400, -100}), wish,
                   creature({Squid, realm}, {100, 140}, 0.8, Motion::Shiver),
                   giant(Whale, realm, {700, 330}, 3.5)}},
                 PHRASE("Eat", "A stream leads to the sea. Only the Whale's spout reaches the sky.")}};
    case Realm::Space: break;
    }
    return {
        {{place,
          {hero(realm, 2, {220, 340}, 2, Motion::Hover, {-60, 420}), giant(BlackHole, realm, {690, 240}, 3.4),
           sun({480, 130}, 1, {}, Motion::Shiver), warning({300, 150})}},
         PHRASE("Eat", "Up on the spout, to the stars! The Black Hole holds the last of the light.")}};
}

// The ball has become a sun, and the species that it has met orbit it.
Tableau newSun() {
    constexpr int kOrbiters = static_cast<int>(Species::BlackHole) - 1;
    const QPointF middle(480, 270);
    Tableau scene{realmPicture(Realm::Space, {},
                               [](QPainter& painter) {
                                   const Placed placed(painter, kRealmPicture.center());
                                   drawRays(painter, 400, QColor(255, 226, 120, 150));
                                   drawGlow(painter, {}, 240, QColor(255, 214, 100));
                               }),
                  {hero(Realm::Space, 2, middle, 2.2, Motion::Breathe)},
                  Drift{.kind = Drift::Kind::Light, .colour = 0xFFE278, .velocity = {8, -14}}};
    for (int index = 1; index <= kOrbiters; index += index < static_cast<int>(Species::Comet) ? 2 : 1) {
        const auto species = static_cast<Species>(index);
        const QPointF round = polar(1, 137.5 * index);
        const QPointF at = middle + QPointF(370 * round.x(), 205 * round.y());
        scene.props.push_back(creature({species, static_cast<Realm>(index % 4)}, at,
                                       isGiant(species) ? 1.2 : 0.7, Motion::Hover, middle - at));
    }
    return scene;
}

} // namespace petka::eat
