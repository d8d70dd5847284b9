#include "games/eat/view/world/world_scene.h"

#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "games/eat/view/world/creature_art.h"
#include "games/eat/view/world/world_painter.h"

namespace petka::eat {
namespace {

constexpr double kVeilSeconds = 0.6;
constexpr double kTorchUnits = 150;
constexpr double kOutgrownSeconds = 2.4;
constexpr QColor kGold(0xFF, 0xD9, 0x3B);

} // namespace

void WorldScene::say(Seat seat, const QString& words, const QColor& ink) {
    words_.floatText(heroes_[seat].centre() - QPointF(0, 24 + heroes_[seat].radius()), words, 17, ink,
                     kOutline);
}

Impact WorldScene::showBite(const Event& event) {
    HeroAct& hero = heroes_[event.seat];
    const QPointF at = onScreen(event);
    const QPointF way = at - hero.centre();
    const QColor colour = colourOf(event.species, world_.plan().realm);
    const double weight = std::min(1.0, radiusOf(event) / hero.radius());
    hero.swallow(event, weight);
    if (event.species == Species::Crumb) {
        effects_.burst(at, colour, {.count = 4, .speed = 120, .size = 2.5, .direction = way});
        return {.excitement = 0.02};
    }
    effects_.burst(at, colour.lighter(125),
                   {.shape = Particle::Shape::Scrap,
                    .count = 8,
                    .speed = 300 + 5 * radiusOf(event),
                    .size = 4,
                    .seconds = 0.6,
                    .direction = way});
    effects_.burst(at, Qt::white, {.count = 4, .speed = 70, .size = 2, .gravity = -160, .seconds = 0.9});
    if (world_.plan().conditions.showsPoints())
        effects_.floatText(hero.centre() - QPointF(0, 10 + hero.radius()), QString("+%1").arg(event.points),
                           15, kHeroColours[event.seat], kOutline);
    // In an arena, one player's bite must not hold up the other.
    if (world_.plan().isArena())
        return {.excitement = 0.05};
    return {.shake = 0.5 * weight, .direction = way, .stopMs = qRound(15 + 30 * weight), .excitement = 0.12};
}

Impact WorldScene::showWound(const Event& event) {
    const QPointF at = onScreen(event);
    const QColor colour =
        event.species == Species::Whale ? kPoison : colourOf(event.species, world_.plan().realm);
    giant_.show(event);
    heroes_[event.seat].jolt().squash();
    effects_.flare(at, 36, colour);
    effects_.ring(at, 20, 110, Qt::white);
    effects_.burst(at, colour.lighter(120),
                   {.shape = Particle::Shape::Scrap, .count = 18, .speed = 480, .size = 7, .seconds = 0.8});
    words_.floatText(at - QPointF(0, 30), QString("+%1").arg(event.points), 22, kGold, kOutline);
    stilled_ = event.kind == Event::Kind::Beaten && world_.habitat().giant() == nullptr &&
               event.species == world_.plan().task.quarry;
    return {.shake = 1, .direction = at - heroes_[event.seat].centre(), .stopMs = 100, .excitement = 0.5};
}

// Every creature of the kind that is in view loses its spikes in a puff of stars.
void WorldScene::showOutgrownKind(const Event& event) {
    outgrown_ = event.species;
    secondsSinceOutgrown_ = 0;
    effects_.ring(onScreen(event), heroes_[Seat::First].radius(), 150, kGold);
    for (const Creature& creature : world_.habitat().creatures())
        if (creature.alive && creature.species == event.species &&
            3 * creature.size > 2 * event.ball.radius && !world_.isThreat(creature) &&
            world_.view().area().contains(creature.centre))
            effects_.burst(
                toPoint(world_.view().toScreen(creature.centre)), kGold,
                {.shape = Particle::Shape::Star, .count = 5, .speed = 160, .size = 5, .seconds = 0.7});
}

Impact WorldScene::show(const Event& event) {
    using enum Event::Kind;
    HeroAct& hero = heroes_[event.seat];
    const QPointF at = onScreen(event);
    const double radius = radiusOf(event);
    switch (event.kind) {
    case Ate: return showBite(event);
    case Wounded:
    case Beaten: return showWound(event);
    case Frenzy:
        if (world_.ball().frenzy.multiplier() == Streak::kHighestMultiplier &&
            world_.plan().conditions.showsPoints())
            effects_.shout({0, 0.5 * toRect(kScreen).top()}, tr("Frenzy!"), 34, kGold);
        return {.excitement = 0.2};
    case OutgrewKind: showOutgrownKind(event); return {.excitement = 0.4};
    case Outgrew:
    case Split:
    case Bumped:
    case Clinked: effects_.ring(at, radius, radius + 12, Qt::white); break;
    case Treat: effects_.ring(at, radius + 40, radius, kGold); break;
    case Snapped:
        effects_.burst(at, colourOf(event.species, world_.plan().realm),
                       {.count = 5, .speed = 70, .size = 2});
        break;
    case Licked: hero.lick(event.ball.centre); break;
    case Sparked:
        effects_.ring(at, hero.radius(), radius, kGold);
        effects_.burst(at, kGold,
                       {.shape = Particle::Shape::Star, .count = 12, .speed = 5 * radius, .size = 5});
        break;
    case Dazed:
        if (event.species == Species::Amoeba)
            break;
        effects_.burst(at, kGold, {.shape = Particle::Shape::Star, .count = 8, .speed = 300, .size = 6});
        if (isGiant(event.species))
            say(event.seat, tr("Bite the tail!"), kGold);
        return {.shake = 0.8, .stopMs = 60};
    case Dashed:
        hero.jolt().squash(0.6);
        effects_.burst(at, Qt::white, {.count = 9, .speed = 80});
        break;
    case Jumped:
        lastViewCentre_.reset();
        veil_ = world_.plan().isArena() ? 0 : 1;
        effects_.ring(at, radius, radius + 70, Qt::white);
        break;
    case Poisoned:
        effects_.burst(at, kPoison, {.count = 18, .speed = 170});
        say(event.seat, tr("Poison!"), kPoison);
        hero.jolt().strike();
        return {.shake = 0.6, .stopMs = 50};
    case Shielded:
        effects_.burst(hero.centre(), QColor(0xC8843C),
                       {.shape = Particle::Shape::Scrap, .count = 14, .speed = 360, .size = 6});
        hero.jolt().strike();
        return {.shake = 0.7, .stopMs = 60};
    case Eaten:
    case YoungBitten:
        effects_.burst(hero.centre(), Qt::white, {.count = 30, .speed = 340, .size = 4, .seconds = 0.75});
        effects_.ring(hero.centre(), hero.radius(), hero.radius() + 50, Qt::red);
        say(event.seat, event.kind == Eaten ? tr("Ouch!") : tr("Mind the little one!"), Qt::white);
        hero.jolt().strike();
        return {.shake = 1, .direction = hero.centre() - at, .stopMs = 90};
    case Swallowed:
        effects_.blast(at, 50, kHeroColours[otherSeat(event.seat)]);
        effects_.ring(heroes_[otherSeat(event.seat)].centre(), 90, 16, kHeroColours[otherSeat(event.seat)]);
        hero.jolt().squash();
        say(event.seat, tr("Gulp! +%1").arg(event.points), kGold);
        return {.shake = 1, .stopMs = 100, .excitement = 0.6};
    case Mutated:
        effects_.flare(at, 40, Qt::white);
        effects_.burst(
            at, kGold,
            {.shape = Particle::Shape::Star, .count = 16, .speed = 380, .size = 6, .seconds = 0.8});
        hero.jolt().strike();
        return {.excitement = 0.5};
    case NextRealm:
    case NextGame:
        effects_.clear();
        words_.clear();
        giant_.reset();
        lastViewCentre_.reset();
        stilled_ = false;
        return {.newScene = true};
    case Won:
        stilled_ = true;
        effects_.after(giant_.centre() ? BossAct::kDeathSeconds + 0.5 : 0,
                       [](Effects& effects) { effects.confetti(toRect(kScreen)); });
        return {.excitement = 1,
                .climax =
                    Impact::Climax{giant_.centre().value_or(hero.centre()), giant_.centre().has_value()}};
    default: break;
    }
    return {};
}

void WorldScene::advance(double seconds) {
    const View& view = world_.view();
    for (Effects* layer : {&effects_, &words_}) {
        layer->shift(toPoint(view.toScreen(lastViewCentre_.value_or(view.centre))));
        layer->advance(seconds);
    }
    lastViewCentre_ = view.centre;
    giant_.advance(seconds, world_);
    for (const Seat seat : world_.seats())
        heroes_[seat].advance(seconds);
    veil_ = std::max(0.0, veil_ - seconds / kVeilSeconds);
    secondsSinceOutgrown_ += seconds;
}

void WorldScene::paintWorld(Canvas& canvas) const {
    const bool tinyHunters = tinyHunters_ && world_.plan().realm != Realm::Drop;
    paintBackdrop(canvas, world_);
    {
        const Lens lens(canvas, world_.view());
        paintTerrain(lens, world_);
        paintCreatures(lens, world_, false, tinyHunters);
    }
    if (!stilled_)
        effects_.paint(canvas);
    // Whatever can hurt is painted over the night, so that it is always announced.
    if (world_.plan().conditions.has(Twist::Dark))
        paintNight(canvas, world_.plan().isArena() ? QPointF() : hero().centre(), kTorchUnits);
    paintCreatures(Lens(canvas, world_.view()), world_, true, tinyHunters);
    giant_.paint(canvas, world_);
    if (veil_ > 0 && !canvas.reducedMotion())
        canvas.fill(toRect(kScreen), withAlpha(QColor(0x4A2A8C), veil_));
}

void WorldScene::paintBalls(Canvas& canvas) const {
    for (const Seat seat : world_.seats())
        heroes_[seat].paint(canvas);
}

void WorldScene::paintEffectsOnTop(Canvas& canvas) const {
    if (stilled_)
        effects_.paint(canvas);
    words_.paint(canvas);
    if (!outgrown_ || secondsSinceOutgrown_ > kOutgrownSeconds || stilled_)
        return;
    const QString words = tr("Now you can eat these!");
    const double width = std::ceil(textWidth(words, 16)) + 76;
    const double rise = canvas.reducedMotion() ? 1 : popUp(std::min(1.0, 3 * secondsSinceOutgrown_));
    const QRectF plate(-width / 2, 230 - 52 * rise, width, 38);
    paintPlate(canvas, plate, 19, QColor(8, 8, 20, 190));
    canvas.sprite({"outgrown", *outgrown_, world_.plan().realm}, plate.topLeft() + QPointF(34, 19), 32,
                  [this](QPainter& painter) {
                      putCreature(painter, {}, 14, {*outgrown_, world_.plan().realm, false, true});
                  });
    paintWords(canvas, plate.adjusted(60, 0, -10, 0), words, 16, kGold, Qt::AlignLeft);
}

} // namespace petka::eat
