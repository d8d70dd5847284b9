#pragma once

#include "common/core/modes.h"
#include "common/round/model.h"
#include "games/adventures/model/computer.h"
#include "games/adventures/model/semester/semester_computer.h"

namespace petka::adventures {

using Models = OneOfModels<Round, StageRound, Semester>;

/// The computer player, who takes the second seat too if the Setup has a `simulatedPartner`.
class ComputerTeam {
public:
    explicit ComputerTeam(Seed seed) : first_(seed) {}
    ComputerTeam(const Setup& setup, const human::Skill& skill) : first_(setup, skill) {
        if (setup.simulatedPartner)
            second_.emplace(~(setup.seed + setup.computerSeed), skill, Seat::Second);
    }

    Input decide(const Models& game) {
        Input input = first_.decide(game);
        if (second_)
            input[Seat::Second] = second_->decide(game)[Seat::First];
        return input;
    }

private:
    using Member = OneOfComputers<Computer, StageComputer, SemesterComputer>;

    Member first_;
    std::optional<Member> second_;
};

inline bool takesPartner(const Setup& setup) {
    return setup.stage ? !setup.conditions().measure : setup.mode == kResit.id || setup.mode == kSemester.id;
}

/// The game's model: a StageRound for a campaign stage, a Semester, or a Round for another mode.
struct Game : Models {
    using ComputerPlayer = ComputerTeam;
    static constexpr GameFacts kFacts{.id = "adventures",
                                      .simulation = 3,
                                      .leastCampaignMinutes = kLeastCampaignMinutes,
                                      .pointerArea = {0, 0, kViewUnits.x, kViewUnits.y},
                                      .run = {kSemester.id, kTerms},
                                      .takesPartner = takesPartner};
    static constexpr std::array kModeTable = kModes;

    explicit Game(const Setup& setup) : Models(modelFor(setup)) {}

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
