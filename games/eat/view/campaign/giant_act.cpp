#include "games/eat/view/campaign/giant_act.h"

#include "games/eat/view/campaign/world_painter.h"

namespace petka::eat {
namespace {

constexpr int kGiantPhases = 3;
/// The giant enters once its centre is this far inside the picture.
constexpr double kEntranceMarginUnits = 40;
/// The least radius for the effects of a giant's death, since by then the giant is smaller than the ball.
constexpr double kLeastDeathUnits = 70;

BossRole roleOf(Species giant) {
    const std::vector<QPointF> wounds{{-0.45, 0.35}, {-0.25, -0.55}};
    switch (giant) {
    case Species::Amoeba:
        return {PHRASE("Eat", "The Amoeba"),
                PHRASE("Eat", "Come here, let me give you a hug!"),
                0x9BE564,
                Downfall::Burst,
                wounds,
                false};
    case Species::Pike:
        return {PHRASE("Eat", "The Pike"),
                PHRASE("Eat", "Just in time for lunch!"),
                0x6FCF97,
                Downfall::BellyUp,
                wounds,
                false};
    case Species::Whale:
        return {PHRASE("Eat", "The Whale"),
                PHRASE("Eat", "I shall not even have to chew!"),
                0x6FB7FF,
                Downfall::Deflate,
                wounds,
                false};
    default:
        return {PHRASE("Eat", "The Black Hole"),
                PHRASE("Eat", "Not even light gets away from me!"),
                0xC08BFF,
                Downfall::Whirl,
                wounds,
                false};
    }
}

} // namespace

bool GiantAct::show(const Event& event) {
    const bool dies = act_ && event.kind == Event::Kind::Ate && event.species == giant_.species;
    if (dies)
        act_->die(kLeastDeathUnits);
    return dies;
}

// The giant's phases are the thirds of the way by which the ball has caught up with its size.
void GiantAct::advance(double seconds, const StageRound& round) {
    const Species quarry = round.plan().task.quarry;
    if (!isGiant(quarry) || round.plan().task.amount != 1)
        return;
    const std::vector<Creature>& creatures = round.habitat().creatures();
    const auto found = std::ranges::find_if(
        creatures, [&](const Creature& each) { return each.alive && each.species == quarry; });
    if (found != creatures.end()) {
        const QPointF at = toPoint(round.view().toScreen(found->centre));
        const Fixed gap = found->size - round.ball().size;
        if (!act_ && toRect(kScreen).marginsRemoved(QMarginsF() + kEntranceMarginUnits).contains(at)) {
            act_.emplace(roleOf(quarry), effects_);
            firstGap_ = std::max(gap, Fixed(1));
        }
        if (act_ && found->size < giant_.size)
            act_->flinch();
        giant_ = *found;
        index_ = static_cast<int>(found - creatures.begin());
        if (act_)
            act_->follow(at, (found->radius() / round.view().zoom).real(),
                         static_cast<int>(kGiantPhases * (1 - gap.real() / firstGap_.real())));
    }
    if (act_)
        act_->advance(seconds);
}

void GiantAct::paint(Canvas& canvas, const StageRound& round) const {
    if (act_)
        act_->paint(canvas, [&] { paintCreature(Lens(canvas, round.view()), giant_, index_, round); });
}

std::optional<Entrance> GiantAct::entrance() const {
    return act_ ? std::optional(entranceOf(*act_)) : std::nullopt;
}

} // namespace petka::eat
