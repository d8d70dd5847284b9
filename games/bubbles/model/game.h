#pragma once

#include "common/round/one_of_models.h"
#include "games/bubbles/model/campaign/stage_computer.h"
#include "games/bubbles/model/computer.h"
#include "games/bubbles/model/marathon_computer.h"

namespace petka::bubbles {

/// A round of an original mode, of the marathon or of a stage.
struct Game : OneOfModels<Round, Marathon, StageRound> {
    Game(const Mode& mode, Seed seed)
        : OneOfModels(mode.id == kMarathon.id ? OneOfModels(Marathon(mode, seed))
                                              : OneOfModels(Round(mode, seed))) {}
    Game(const Stage& stage, Seed seed) : OneOfModels(StageRound(stage, seed)) {}

    /// Null in a stage.
    const Park* park() const {
        return as<Round>() != nullptr ? static_cast<const Park*>(as<Round>()) : as<Marathon>();
    }
};

using GameComputer = OneOfComputers<Computer, MarathonComputer, StageComputer>;

} // namespace petka::bubbles
