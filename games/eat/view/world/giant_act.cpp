#include "games/eat/view/world/giant_act.h"

#include "games/eat/view/world/world_painter.h"

namespace petka::eat {
namespace {

/// The giant enters once its centre is this far inside the picture.
constexpr double kEntranceMarginUnits = 70;
/// The radius by which the blasts of a giant's death are sized.
constexpr double kGiantsBlastUnits = 70;

// A giant's picture shows its own wounds, so the roles list none.
BossRole roleOf(Species giant) {
    switch (giant) {
    case Species::Amoeba:
        return {PHRASE("Eat", "The Amoeba"),
                PHRASE("Eat", "Come here, let me give you a hug!"),
                0x9BE564,
                Downfall::Burst,
                {},
                false};
    case Species::Pike:
        return {PHRASE("Eat", "The Pike"),
                PHRASE("Eat", "Just in time for lunch!"),
                0x6FCF97,
                Downfall::BellyUp,
                {},
                false};
    case Species::Whale:
        return {PHRASE("Eat", "The Whale"),
                PHRASE("Eat", "I shall not even have to chew!"),
                0x6FB7FF,
                Downfall::Deflate,
                {},
                false};
    default:
        return {PHRASE("Eat", "The Black Hole"),
                PHRASE("Eat", "Not even light gets away from me!"),
                0xC08BFF,
                Downfall::Whirl,
                {},
                false};
    }
}

} // namespace

Text nameOfGiant(Species giant) {
    return roleOf(giant).name;
}

Text adviceAgainst(Species giant) {
    switch (giant) {
    case Species::Amoeba: return PHRASE("Eat", "Dodge, then bite the tip");
    case Species::Pike: return PHRASE("Eat", "Lure it into a stone");
    case Species::Whale: return PHRASE("Eat", "Lure it to the poison");
    default: return PHRASE("Eat", "Snatch its stars");
    }
}

void GiantAct::show(const Event& event) {
    if (!act_ || event.species != giant_.species)
        return;
    giant_.daze(1);
    if (event.kind == Event::Kind::Beaten)
        act_->die();
    else
        act_->flinch();
}

void GiantAct::advance(double seconds, const World& world) {
    const Creature* giant = world.habitat().giant();
    if (giant != nullptr && giant->species == world.plan().task.quarry && world.plan().task.amount == 1) {
        // The pike's centre is in its head.
        const Vec middle =
            giant->centre - (giant->species == Species::Pike ? giant->facing * giant->size * 2 : Vec{});
        const QPointF at = toPoint(world.view().toScreen(middle));
        if (!act_ && toRect(kScreen).marginsRemoved(QMarginsF() + kEntranceMarginUnits).contains(at))
            act_.emplace(roleOf(giant->species), effects_);
        giant_ = *giant;
        if (act_)
            act_->follow(at, kGiantsBlastUnits, 0);
    }
    if (act_)
        act_->advance(seconds);
}

void GiantAct::paint(Canvas& canvas, const World& world) const {
    for (const Creature& giant : world.habitat().creatures()) {
        if (!giant.alive || !isGiant(giant.species))
            continue;
        paintGiantsAttack(Lens(canvas, world.view()), giant, world);
        const auto paintBody = [&] { paintGiant(Lens(canvas, world.view()), giant, world); };
        if (act_ && &giant == world.habitat().giant())
            act_->paint(canvas, paintBody);
        else
            paintBody();
        paintWeakPoint(Lens(canvas, world.view()), giant, world);
    }
    if (act_ && act_->isDying())
        act_->paint(canvas, [&] { paintGiant(Lens(canvas, world.view()), giant_, world); });
}

} // namespace petka::eat
