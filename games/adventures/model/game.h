#pragma once

#include "common/core/modes.h"
#include "common/round/model.h"
#include "games/adventures/model/campaign/stage_computer.h"
#include "games/adventures/model/computer.h"

namespace petka::adventures {

/// The game's model: a StageRound for a campaign stage, or a Round for a mode.
struct Game : OneOfModels<Round, StageRound> {
    using ComputerPlayer = OneOfComputers<Computer, StageComputer>;
    static constexpr GameFacts kFacts{.id = "adventures",
                                      .simulation = 2,
                                      .leastCampaignMinutes = kLeastCampaignMinutes,
                                      .pointerArea = {0, 0, kViewUnits.x, kViewUnits.y}};
    static constexpr std::array kModeTable = kModes;

    explicit Game(const Setup& setup) : OneOfModels(modelFor(setup)) {}

private:
    static Choice modelFor(const Setup& setup) {
        if (setup.stage)
            return StageRound(*setup.stage, setup.seed, Perks::of(setup));
        return Round(modeNamed(kModes, setup.mode), setup.seed, Checkpoint::of(setup));
    }
};

} // namespace petka::adventures
