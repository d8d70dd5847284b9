#pragma once

#include "app/shell/catalog.h"
#include "games/adventures/model/game.h"

namespace petka::test {

/// Returns the setup of a semester that two computer players have played up to the room `index`, where they
/// are given these upgrades at their top level.
inline Setup semesterAt(int index, const std::vector<std::string>& upgrades, Seed seed) {
    using namespace adventures;
    Setup setup = findGame("adventures")->setupOf("semester", seed);
    setup.simulatedPartner = true;
    Semester semester(seed, 1);
    semester.setAids({kAllAids, kAllAids});
    SemesterComputer first(seed);
    SemesterComputer second(seed + 1, human::kSkilled, Seat::Second);
    while (semester.order().index < index && !semester.status().over()) {
        const SeatInput firstInput = first.decide(semester);
        semester.step({firstInput, second.decide(semester)});
    }
    semester.fight().build = {};
    for (const std::string& id : upgrades)
        for (int level = 0; level < Build::kTopLevel; ++level)
            semester.fight().build.take(boonNamed(id));
    setup.state = stateOf(semester);
    return setup;
}

} // namespace petka::test
