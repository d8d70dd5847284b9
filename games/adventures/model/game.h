#pragma once

#include "common/core/mode_or_stage.h"
#include "games/adventures/model/campaign/stage_computer.h"
#include "games/adventures/model/computer.h"

namespace petka::adventures {

/// A round of an original mode or of a stage, and the computer that plays either.
using Game = ModeOrStage<Round, StageRound>;
using GameComputer = ModeOrStageComputer<Computer, StageComputer>;

} // namespace petka::adventures
