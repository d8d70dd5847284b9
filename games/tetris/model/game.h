#pragma once

#include "common/core/modes.h"
#include "common/round/model.h"
#include "games/tetris/model/campaign/pieces.h"
#include "games/tetris/model/computer.h"
#include "games/tetris/model/link/relay.h"

namespace petka::tetris {

/// A round of any mode or stage, at one computer or between two.
struct Game : OneOfModels<Round, Versus, Sprint, StageRound, Linked> {
    using ComputerPlayer = OneOfComputers<Computer>;
    // `kFacts` gives no pointer area, because the view turns clicks into presses of the picking keys.
    static constexpr GameFacts kFacts{.id = "tetris",
                                      .simulation = kSimulation,
                                      .leastCampaignMinutes = kLeastCampaignMinutes,
                                      .makePiece = makePiece,
                                      .checkWinnable = checkTask};
    static constexpr std::array kModeTable = kModes;

    explicit Game(const Setup& setup) : OneOfModels(modelFor(setup)) {}
    explicit Game(const Linked& linked) : OneOfModels(linked) {}

    static Vec position() { return {}; }

private:
    static Choice modelFor(const Setup& setup) {
        if (setup.stage)
            return StageRound(*setup.stage, setup.seed);
        if (setup.options.contains(kRelayedOption))
            return Versus::relayed(setup.seed);
        switch (const Mode& mode = modeNamed(kModes, setup.mode); mode.form) {
        case Mode::Form::VersusComputer: return Versus(setup.seed, kUsualRival);
        case Mode::Form::VersusPerson: return Versus(setup.seed, {});
        case Mode::Form::Sprint: return Sprint(setup.seed);
        default: return Round(mode, setup.seed);
        }
    }
};

} // namespace petka::tetris
