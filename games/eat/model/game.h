#pragma once

#include "common/core/modes.h"
#include "common/round/model.h"
#include "games/eat/model/arena/arena.h"
#include "games/eat/model/campaign/stage_round.h"
#include "games/eat/model/computer.h"
#include "games/eat/model/evolution/evolution_computer.h"
#include "games/eat/model/evolution/pieces.h"

namespace petka::eat {

inline bool isForTwo(const Setup& setup) {
    return isStageForTwo(setup) || setup.mode == kArenaForTwo.id;
}

/// Whether the round is played in a World, and not on the black field of the original game.
inline bool hasWorld(const Setup& setup) {
    return setup.stage || modeNamed(kModes, setup.mode).pressure == Pressure{};
}

/// A round of a mode or of a stage. On the black field, the Setup options `width` and `height` give the field
/// widget's size in pixels, and `waits` = 1 stops time until the player's first move.
struct Game : OneOfModels<Round, StageRound, Evolution, Arena> {
    using ComputerPlayer =
        ComputerTeam<OneOfComputers<Computer, Pilot, EvolutionComputer, ArenaComputer>, isForTwo>;
    static constexpr GameFacts kFacts{.id = "eat",
                                      .simulation = 3,
                                      .leastCampaignMinutes = kLeastCampaignMinutes,
                                      .pointerArea = {0, 0, kFieldUnits.x, kFieldUnits.y},
                                      .stagePointerArea = kScreen,
                                      .showingSeed = 2,
                                      .run = {kEvolution.id},
                                      .pointsAsInStage = hasWorld,
                                      .makePiece = makePiece,
                                      .followsPath = [](const Setup& setup) { return !hasWorld(setup); },
                                      .checkWinnable = checkGoals};
    static constexpr std::array kModeTable = kModes;

    explicit Game(const Setup& setup) : OneOfModels(modelFor(setup)) {}

    Vec position() const {
        return visit([](const auto& model) { return positionIn(model); });
    }

private:
    static Vec positionIn(const Round& round) { return round.player().centre; }
    static Vec positionIn(const StageRound& round) { return round.ball().centre; }
    static Vec positionIn(const auto& owner) { return owner.world().ball().centre; }

    static Choice modelFor(const Setup& setup) {
        constexpr int kLargestWidgetPixels = 20'000;
        if (setup.stage) {
            Plan plan = readPlan(*setup.stage);
            return plan.isArena() ? Choice(Arena(std::move(plan), setup.seed))
                                  : StageRound(std::move(plan), setup.seed);
        }
        if (setup.mode == kEvolution.id)
            return Evolution(setup.seed);
        if (hasWorld(setup))
            return Arena(setup.seed, !isForTwo(setup) && !setup.simulatedPartner);
        return Round(modeNamed(kModes, setup.mode), setup.seed,
                     setup.option("waits", 0, 0, 1) == 1 ? Grip::Waiting : Grip::Free,
                     {setup.option("width", kFieldUnits.x.whole(), 1, kLargestWidgetPixels),
                      setup.option("height", kFieldUnits.y.whole(), 1, kLargestWidgetPixels)});
    }
};

} // namespace petka::eat
