#pragma once

#include "common/core/modes.h"
#include "common/round/model.h"
#include "games/bubbles/model/campaign/stage_computer.h"
#include "games/bubbles/model/computer.h"
#include "games/bubbles/model/marathon_computer.h"

namespace petka::bubbles {

/// A round of `light`, `moderate` or `brutal`, of the marathon, or of a campaign stage.
struct Game : OneOfModels<Round, Marathon, StageRound> {
    using ComputerPlayer = OneOfComputers<Computer, MarathonComputer, StageComputer>;
    static constexpr GameFacts kFacts{.id = "bubbles",
                                      .simulation = 2,
                                      .leastCampaignMinutes = kLeastCampaignMinutes,
                                      .pointerArea = kField,
                                      .stagePointerArea = kTourAir};
    static constexpr std::array kModeTable = kModes;

    explicit Game(const Setup& setup) : OneOfModels(modelFor(setup)) {}

private:
    static Choice modelFor(const Setup& setup) {
        if (setup.stage)
            return StageRound(*setup.stage, setup.seed);
        if (setup.mode == kMarathon.id)
            return Marathon(kMarathon, setup.seed);
        return Round(modeNamed(kModes, setup.mode), setup.seed);
    }
};

} // namespace petka::bubbles
