#include "common/round/rules.h"

#include "common/core/computer/blind_player.h"

namespace petka {

Rules::Mode Rules::mode(std::string_view id) const {
    const auto found = std::ranges::find(modes, id, &Mode::id);
    return found == modes.end() ? Mode{std::string(id)} : *found;
}

Setup Rules::setupOf(std::string_view modeId, Seed seed) const {
    const Mode chosen = mode(modeId);
    return {facts.simulation, chosen.scoring, chosen.id,
            chosen.stage != nullptr ? std::make_shared<const Stage>(*chosen.stage) : nullptr, seed};
}

Setup Rules::setupOf(const Stage& own, Seed seed) const {
    Setup setup{facts.simulation, own.scoring, std::string(kOwnStage), std::make_shared<const Stage>(own),
                seed};
    start(setup)->result(); // reads the game's own lines, and looks up the measures of the extra goals
    return setup;
}

Setup Rules::showingOf(std::string_view modeId) const {
    Setup setup = setupOf(modeId, facts.showingSeed);
    setup.aids.front() = kAllAids.atFullPace();
    return setup;
}

Result simulate(const Rules& rules, const Setup& setup, SimulatedPlayer player, int limitSteps) {
    const human::Skill skill = player == SimulatedPlayer::Novice ? human::kNovice : human::kSkilled;
    const std::unique_ptr<AnyRound> round = rules.make(setup, skill.atPace(setup.aids[0].pacePercent));
    BlindPlayer blind(setup.seed, setup.stage ? rules.facts.stagePointerArea : rules.facts.pointerArea);
    for (int step = 0; step < limitSteps && !round->status().over(); ++step) {
        if (player == SimulatedPlayer::Idle)
            round->step({});
        else
            round->step(player == SimulatedPlayer::Random ? blind.decide() : round->computerInput());
    }
    Result result = round->result();
    if (!result.status.over())
        result.status.outcome = Outcome::Stopped;
    return result;
}

} // namespace petka
