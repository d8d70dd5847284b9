#pragma once

#include "common/core/stage/stage_reader.h"
#include "games/eat/model/campaign/stage_round.h"
#include "games/eat/model/world/pilot.h"
#include "tests/support/stage_play.h"

/// Small worlds for the tests of Food Chain's rules.
namespace petka::eat {

using test::countOf;
using test::holding;
using test::run;

inline const std::vector<Stage>& chainStages() {
    static const std::vector<Stage> all = test::stageFilesOf("eat");
    return all;
}

inline Stage chainStageWith(const std::string& lines) {
    Stage stage;
    stage.body = splitLines(lines);
    return stage;
}

/// A map of seven rows, of which only the middle one is drawn on.
inline std::string mapAround(const std::string& middleRow) {
    const std::string open = std::string(middleRow.size(), '.') + '\n';
    return "map:\n" + open + open + open + middleRow + '\n' + open + open + open;
}

/// A world without crumbs, so that nothing happens in it but what a test is about.
inline Plan planWith(const std::string& lines, const std::string& middleRow = "....@....1..........") {
    const auto unlessGiven = [&lines](const std::string& field, const std::string& value) {
        return lines.find(field) == std::string::npos ? field + value + '\n' : "";
    };
    Plan plan = readPlan(chainStageWith(unlessGiven("realm: ", "drop") + unlessGiven("task: ", "grow 120") +
                                        unlessGiven("seconds: ", "100") + "life: 20 crumb 5\n" + lines +
                                        '\n' + mapAround(middleRow)));
    plan.populations.erase(plan.populations.begin());
    return plan;
}

inline StageRound worldWith(const std::string& lines, const std::string& middleRow = "....@....1..........") {
    return {planWith(lines, middleRow), 1};
}

inline const Creature& creatureAt(const StageRound& round, std::size_t place = 0) {
    return round.habitat().creatures()[place];
}

inline SeatInput pointingAt(const StageRound& round, Vec inWorld) {
    return {.path = {round.view().toScreen(inWorld)}};
}

inline SeatInput dashing() {
    return {.pressed = {Button::Action}};
}

/// Steps with what `choose` returns until `done` holds, for at most 30 s, and returns all that happened.
template <typename Choose, typename Done>
Events playUntil(StageRound& round, Choose choose, Done done) {
    Events all;
    for (int step = 0; step < stepsInSeconds(30) && !round.status().over() && !done(all); ++step)
        for (const Event& event : round.step(choose()))
            all.push_back(event);
    return all;
}

/// Swims at full speed for a creature, until an event of this kind.
inline Events chaseUntil(StageRound& round, Event::Kind kind, std::size_t place = 0) {
    return playUntil(
        round,
        [&] {
            const Vec from = round.ball().centre;
            return pointingAt(round, from + withLength(creatureAt(round, place).centre - from, 200));
        },
        [kind](const Events& events) { return countOf(events, kind) > 0; });
}

inline Events waitFor(StageRound& round, Event::Kind kind) {
    return playUntil(
        round, [&] { return pointingAt(round, round.ball().centre); },
        [kind](const Events& events) { return countOf(events, kind) > 0; });
}

} // namespace petka::eat
