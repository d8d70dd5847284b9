#pragma once

#include "common/core/modes.h"
#include "common/round/model.h"
#include "games/bubbles/model/campaign/stage_computer.h"
#include "games/bubbles/model/computer.h"
#include "games/bubbles/model/contest/contest.h"
#include "games/bubbles/model/marathon_computer.h"
#include "games/bubbles/model/tricks/pieces.h"
#include "games/bubbles/model/tricks/tricks_computer.h"

namespace petka::bubbles {

inline bool isForTwo(const Setup& setup) {
    return isStageForTwo(setup) || setup.mode == kContestForTwo.id;
}

inline bool takesPartner(const Setup& setup) {
    return setup.stage ? !setup.conditions().measure && !isForTwo(setup)
                       : setup.mode == kMarathon.id || setup.mode == kTricks.id;
}

inline bool isOnCourt(const Setup& setup) {
    return setup.stage || setup.mode == kTricks.id || setup.mode == kContest.id ||
           setup.mode == kContestForTwo.id;
}

/// A round of `light`, `moderate` or `brutal`, of the marathon, of a stage, of trick shots, or of a contest.
struct Game : OneOfModels<Round, Marathon, StageRound, Tricks, Contest> {
    using ComputerPlayer = ComputerTeam<
        OneOfComputers<Computer, MarathonComputer, StageComputer, TricksComputer, ContestComputer>, isForTwo>;
    static constexpr GameFacts kFacts{.id = "bubbles",
                                      .simulation = 3,
                                      .leastCampaignMinutes = kLeastCampaignMinutes,
                                      .pointerArea = kField,
                                      .stagePointerArea = kTourAir,
                                      .takesPartner = takesPartner,
                                      .pointsAsInStage = isOnCourt,
                                      .makePiece = makePiece};
    static constexpr std::array kModeTable = kModes;

    explicit Game(const Setup& setup) : OneOfModels(modelFor(setup)) {}

    Vec position() const {
        return visit([](const auto& model) { return positionIn(model); });
    }

    int scene() const {
        return visit([](const auto& model) { return sceneOf(model); });
    }

private:
    static int sceneOf(const Tricks& tricks) { return tricks.index(); }
    static int sceneOf(const auto& /*model*/) { return 0; }
    static Vec positionIn(const Round& round) { return {round.man().x, 0}; }
    static Vec positionIn(const Marathon& marathon) { return {marathon.man().x, 0}; }
    static Vec positionIn(const auto& owner) { return owner.court().traveller().shoulder(); }

    /// Returns a round to load a state into, without the search for a trick shot that would be thrown away.
    static const Tricks& anyTricks() {
        static const Tricks tricks(0);
        return tricks;
    }

    static Choice modelFor(const Setup& setup) {
        if (setup.stage) {
            Plan plan = readPlan(*setup.stage);
            return plan.contest ? Choice(Contest(std::move(plan), setup.seed))
                                : StageRound(std::move(plan), setup.seed);
        }
        if (setup.mode == kMarathon.id)
            return Marathon(kMarathon, setup.seed);
        if (setup.mode == kTricks.id)
            return setup.state.empty() ? Tricks(setup.seed) : anyTricks();
        if (isOnCourt(setup))
            return Contest(setup.seed, !isForTwo(setup) && !setup.simulatedPartner);
        return Round(modeNamed(kModes, setup.mode), setup.seed);
    }
};

} // namespace petka::bubbles
