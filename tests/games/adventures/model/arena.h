#pragma once

#include "games/adventures/model/campaign/stage_round.h"
#include "games/adventures/model/enemies/kinds.h"
#include "tests/support/stage_play.h"

/// Small stages and fights for the tests of the rules.
namespace petka::adventures {

using test::countOf;
using test::holding;
using test::run;

/// `lines` are settings, and then `map:` with its rows.
Stage stageWith(const std::string& lines, const std::string& task = "leave");
/// The stages of the campaign.
const std::vector<Stage>& campaignStages();
/// Throws std::out_of_range if no stage has this key.
const Stage& campaignStage(const std::string& key);

/// An empty room of 2,000 units square, with one player.
inline Fight openFight(Vec player) {
    Fight fight(Terrain({-1000, -1000, 1000, 1000}), 1);
    fight.arena = fight.terrain.floor();
    fight.players = {{.centre = player}};
    return fight;
}

inline Enemy& put(Fight& fight, const Kind& kind, Vec centre) {
    fight.add(fight.makeEnemy(kind, centre));
    return fight.enemies.back();
}

inline void run(Fight& fight, int steps) {
    for (int step = 0; step < steps; ++step)
        fight.advance();
}

} // namespace petka::adventures
