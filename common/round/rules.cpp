#include "common/round/rules.h"

#include "common/core/computer/blind_player.h"
#include "common/core/computer/circler.h"

namespace petka {

Rules::Mode Rules::mode(std::string_view id) const {
    const auto found = std::ranges::find(modes, id, &Mode::id);
    return found == modes.end() ? Mode{std::string(id)} : *found;
}

std::string Rules::storedId(std::string_view modeId) const {
    const Mode named = mode(modeId);
    return named.stage != nullptr ? "stage-" + named.stage->key : named.id;
}

const Rules::Mode* Rules::storedMode(std::string_view id) const {
    const auto found = std::ranges::find(modes, id, [this](const Mode& each) { return storedId(each.id); });
    return found == modes.end() ? nullptr : &*found;
}

Setup Rules::setupOf(std::string_view modeId, Seed seed) const {
    const Mode chosen = mode(modeId);
    return {facts.simulation, chosen.scoring, chosen.id,
            chosen.stage != nullptr ? std::make_shared<const Stage>(*chosen.stage) : nullptr, seed};
}

Setup Rules::setupOf(const Stage& own, Seed seed) const {
    Setup setup = setupOfEvent(own, seed);
    // Starting the round reads the game's own lines, and its result looks up the counts that the header
    // names.
    if (std::ssize(start(setup)->result().sides) != own.seats)
        throw StageError(own.gameLine, FAULT("Stages", "'seats: 2' goes only with a task for two players"));
    if (facts.checkWinnable != nullptr)
        facts.checkWinnable(own);
    return setup;
}

Setup Rules::setupOfEvent(const Stage& event, Seed seed) const {
    Setup setup{facts.simulation, event.scoring, std::string(kOwnStage),
                std::make_shared<const Stage>(event)};
    setup.setSeed(seed);
    return setup;
}

Setup Rules::showingOf(std::string_view modeId) const {
    Setup setup = setupOf(modeId, facts.showingSeed);
    setup.aids.front() = kAllAids.atFullPace();
    return setup;
}

Result simulate(const Rules& rules, const Setup& setup, SimulatedPlayer player, int limitSteps,
                const Onlooker& onlooker, const std::stop_token& stop) {
    const human::Skill skill = player == SimulatedPlayer::Novice ? human::kNovice : human::kSkilled;
    const std::unique_ptr<AnyRound> round =
        rules.make(setup, skill.atPace(setup.aids[0].pacePercent * setup.conditions().speed()));
    const Box& area = rules.facts.pointerAreaOf(setup);
    const Seed seed = setup.seed + setup.computerSeed;
    std::array blind{BlindPlayer(seed, area), BlindPlayer(~seed, area)};
    std::array circlers{Circler(seed, area), Circler(~seed, area)};
    const auto inputOf = [&setup](auto& players) {
        Input input = players.front().decide();
        if (setup.simulatedPartner)
            input[Seat::Second] = players.back().decide()[Seat::First];
        return input;
    };
    const auto decide = [&]() -> Input {
        switch (player) {
        case SimulatedPlayer::Computer:
        case SimulatedPlayer::Novice: return round->computerInput();
        case SimulatedPlayer::Random: return inputOf(blind);
        case SimulatedPlayer::Circler: return inputOf(circlers);
        case SimulatedPlayer::Idle: break;
        }
        return {};
    };
    for (int step = 0; step < limitSteps && !round->status().over() && !stop.stop_requested(); ++step) {
        const Input input = decide();
        if (onlooker)
            onlooker(*round, &input);
        round->step(input);
    }
    if (onlooker)
        onlooker(*round, nullptr);
    Result result = round->result();
    if (!result.status.over())
        result.status.outcome = Outcome::Stopped;
    return result;
}

} // namespace petka
