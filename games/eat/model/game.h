#pragma once

#include "common/round/one_of_models.h"
#include "games/eat/model/campaign/stage_computer.h"
#include "games/eat/model/computer.h"

namespace petka::eat {

/// A round of a mode or of a stage.
struct Game : OneOfModels<Round, StageRound> {
    explicit Game(const Round& round) : OneOfModels(round) {}
    Game(const Mode& mode, Seed seed) : Game(Round(mode, seed)) {}
    Game(const Stage& stage, Seed seed) : OneOfModels(StageRound(stage, seed)) {}
};

using GameComputer = OneOfComputers<Computer, StageComputer>;

} // namespace petka::eat
