#pragma once

#include "common/core/modes.h"
#include "common/round/model.h"
#include "games/eat/model/campaign/stage_computer.h"
#include "games/eat/model/computer.h"

namespace petka::eat {

/// A round of a mode or of a stage. In a mode, the Setup options `width` and `height` give the field widget's
/// size in pixels, and `waits` = 1 stops time until the player's first move.
struct Game : OneOfModels<Round, StageRound> {
    using ComputerPlayer = OneOfComputers<Computer, StageComputer>;
    static constexpr GameFacts kFacts{.id = "eat",
                                      .simulation = 2,
                                      .leastCampaignMinutes = kLeastCampaignMinutes,
                                      .pointerArea = {0, 0, kFieldUnits.x, kFieldUnits.y},
                                      .stagePointerArea = kScreen,
                                      .showingSeed = 2};
    static constexpr std::array kModeTable = kModes;

    explicit Game(const Setup& setup) : OneOfModels(modelFor(setup)) {}

private:
    static Choice modelFor(const Setup& setup) {
        constexpr int kLargestWidgetPixels = 20'000;
        if (setup.stage)
            return StageRound(*setup.stage, setup.seed);
        return Round(modeNamed(kModes, setup.mode), setup.seed,
                     setup.option("waits", 0, 0, 1) == 1 ? Grip::Waiting : Grip::Free,
                     {setup.option("width", kFieldUnits.x.whole(), 1, kLargestWidgetPixels),
                      setup.option("height", kFieldUnits.y.whole(), 1, kLargestWidgetPixels)});
    }
};

} // namespace petka::eat
