#pragma once

#include "common/round/one_of_models.h"
#include "games/adventures/model/campaign/stage_computer.h"
#include "games/adventures/model/computer.h"

namespace petka::adventures {

/// A round of an original mode or of a stage.
struct Game : OneOfModels<Round, StageRound> {
    using OneOfModels::OneOfModels;
    Game(const Mode& mode, Seed seed) : OneOfModels(Round(mode, seed)) {}
    Game(const Stage& stage, Seed seed) : OneOfModels(StageRound(stage, seed)) {}

    /// One of the two is null.
    const Round* ofMode() const { return as<Round>(); }
    const StageRound* ofStage() const { return as<StageRound>(); }
};

using GameComputer = OneOfComputers<Computer, StageComputer>;

} // namespace petka::adventures
