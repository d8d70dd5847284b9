#pragma once

#include "common/core/modes.h"
#include "common/round/model.h"
#include "games/adventures/model/campaign/ways.h"
#include "games/adventures/model/computer.h"
#include "games/adventures/model/semester/pieces.h"
#include "games/adventures/model/semester/semester_computer.h"

namespace petka::adventures {

using Models = OneOfModels<Round, StageRound, Semester>;

inline bool takesPartner(const Setup& setup) {
    return setup.stage ? !setup.conditions().measure : setup.mode == kResit.id || setup.mode == kSemester.id;
}

/// The game's model: a StageRound for a campaign stage, a Semester, or a Round for another mode.
struct Game : Models {
    using ComputerPlayer = ComputerTeam<OneOfComputers<Computer, StageComputer, SemesterComputer>>;
    static constexpr GameFacts kFacts{.id = "adventures",
                                      .simulation = 3,
                                      .leastCampaignMinutes = kLeastCampaignMinutes,
                                      .pointerArea = {0, 0, kViewUnits.x, kViewUnits.y},
                                      .run = {kSemester.id, kTerms},
                                      .takesPartner = takesPartner,
                                      .makePiece = makePiece,
                                      .checkWinnable = checkWays};
    static constexpr std::array kModeTable = kModes;

    explicit Game(const Setup& setup) : Models(modelFor(setup)) {}

    Vec position() const {
        return visit([](const auto& model) { return model.fight().players.front().centre; });
    }

private:
    static Choice modelFor(const Setup& setup) {
        if (setup.stage)
            return StageRound(*setup.stage, setup.seed, Perks::of(setup));
        if (setup.mode == kSemester.id)
            return Semester(setup.seed, setup.option(kTermOption, 1, 1, kTerms));
        return Round(modeNamed(kModes, setup.mode), setup.seed, Checkpoint::of(setup));
    }
};

} // namespace petka::adventures
