#include "games/hive/model/making/week.h"

#include "games/hive/model/solver.h"

#include <algorithm>

namespace petka::hive {

Level generateDaily(const DayOfWeek& day, Seed seed, const std::stop_token& stop) {
    Random random(seed);
    const Recipe recipe = withSpecials(day.bees, day.specialKinds, random);
    std::vector<Level> choice(day.hardestOf);
    for (Level& level : choice)
        level = generate(recipe, random, stop);
    return stop.stop_requested() ? Level() : std::ranges::max(choice, {}, gradeInTenths);
}

} // namespace petka::hive
