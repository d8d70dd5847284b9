// The numbers in this file belong to the old formats. They must not follow later changes to the games.
#include "common/storage/upgrades/saved_round_upgrade.h"

#include "common/core/maths/geometry.h"
#include "common/storage/sealed_json.h"
#include "common/text/stage_files.h"

#include <QResource>

#include <nlohmann/json.hpp>

namespace petka {
namespace {

using Json = nlohmann::json;

Fixed lengthIn(const Json& parts) {
    return Fixed::fromParts(parseCount(parts, -kLargestCount));
}

Vec pointIn(const Json& point) {
    return {lengthIn(point.at("x")), lengthIn(point.at("y"))};
}

Json jsonOf(Vec point) {
    return {{"x", point.x.parts()}, {"y", point.y.parts()}};
}

Json enemyOfFormatTwo(Json enemy, const char* kind, std::size_t tag, const Box& floor) {
    const Vec centre = pointIn(enemy.at("centre"));
    const Box room = floor.grown(-lengthIn(enemy.at("radius")));
    // In format 1 enemies flew in through the walls. Such an enemy now arrives at the foot of its wall.
    const bool inWall = !floor.contains(centre) && room.left < room.right && room.top < room.bottom;
    enemy.update({{"kind", kind},
                  {"tag", tag % 64},
                  {"centre", jsonOf(inWall ? room.clamp(centre) : centre)},
                  {"arrivalSteps", inWall ? 180 : 0},
                  {"aim", jsonOf(enemy.contains("aim") ? withLength(pointIn(enemy["aim"]), 1) : Vec{0, 1})},
                  {"count", std::min(parseCount(enemy.value("post", Json(-1)), -1), 3) + 1},
                  {"poseSteps", parseCount(enemy.value("angrySteps", Json(0)))}});
    enemy.update(
        R"({"pose": "moving", "shielded": false, "room": -1, "detour": null, "spot": {"x": 0, "y": 0},
                     "rank": 0, "reserve": 0})"_json);
    return enemy;
}

/// Format 1 of FINKI Adventures had one player, a list for each kind of enemy, and one kind of enemy shot.
void upgradeAdventuresFromOne(Json& state, const std::string& mode) {
    constexpr std::array<Box, 3> kFloors{
        {{150, -200, 1130, 1500}, {150, 150, 1130, 1350}, {150, 150, 1130, 704}}};
    const Box& floor = kFloors[std::min(parseCount(state.at("levelStart").at("level")), 2)];
    Json cast = state.at("cast");
    cast["screens"] = cast.at("boss").is_null() ? Json::array() : Json::array({cast["boss"]});
    Json enemies = Json::array();
    for (const char* kind : {"book", "paper", "pen", "folder", "screen"})
        for (const Json& enemy : cast.at(kind + std::string("s")))
            enemies.push_back(enemyOfFormatTwo(enemy, kind, enemies.size(), floor));

    const Json shotDefaults = R"({"type": "ink", "age": 0, "lifeSteps": 1920, "bounces": 0, "splits": 0,
                                  "swing": 0, "owner": 0, "returning": false, "struck": 0})"_json;
    const int damage =
        std::map<std::string, int>{{"easy", 7}, {"normal", 15}, {"hard", 15}, {"resit", 11}}[mode];
    for (Json& shot : cast.at("bullets"))
        shot.update(shotDefaults);
    for (Json& shot : cast.at("enemyShots")) {
        shot.update(shotDefaults);
        shot.update({{"type", "cross"}, {"damage", damage}, {"pierces", 0}});
    }
    state.at("player").update(R"({"weapon": "pen", "velocity": {"x": 0, "y": 0}, "dodgeSteps": 0,
                                  "stepsToDodge": 0, "stepsHelped": 0})"_json);
    state.update(cast);
    state.update({{"players", Json::array({state["player"]})},
                  {"enemies", enemies},
                  {"nextTag", enemies.size() % 64}});
    state.update(R"({"ward": null, "hazards": [], "partnerHealth": 100, "partnerIdleSteps": 0})"_json);
}

void fromOneToTwo(Json& round) {
    if (round.at("game") == "adventures")
        upgradeAdventuresFromOne(round.at("state"), round.at("mode"));
    round["scoring"] = 1;
}

void fromTwoToThree(Json& round) {
    round.update({{"countedSteps", 0}, {"offClockMs", 0}});
    Json& state = round.at("state");
    if (state.contains("levelStart"))
        state["levelStart"].emplace("retried", false);
    // A marathon with no hand of darts was played under version 1 of the scoring.
    if (round.at("mode") == "marathon" && !state.contains("quiver")) {
        state.update(R"({"quiver": {"darts": 6, "stepsSinceThrow": 264}, "streak": 0})"_json);
        round["scoring"] = 1;
    }
}

/// Returns the header that a built-in stage had in format 3. That is today's, unless its goals have changed
/// since.
std::string formerHeaderOf(const Stage& stage, const std::string& game) {
    const QResource former(QString::fromStdString(":/stages/former/" + game + '-' + stage.key + ".txt"));
    return former.isValid() ? former.uncompressedData().toStdString()
                            : stage.text.substr(0, stage.text.find("\n---\n") + 1);
}

/// Rebuilds a stage's text. Format 3 stored only the body.
std::string stageTextOf(const Json& round) {
    const auto game = round.at("game").get<std::string>();
    for (const Stage& stage : builtInStages(game))
        if (round.at("mode") == "stage-" + stage.key)
            return formerHeaderOf(stage, game) + "---\n" + round.at("state").at("plan").get<std::string>();
    return {};
}

/// In format 4 every well of Tetris counts its pieces and rows, and so does each earlier game of a contest.
void addPieceCounts(Json& node) {
    const Json none = R"({"locked": [0, 0, 0, 0, 0, 0, 0], "rows": 0})"_json;
    for (Json& child : node)
        if (child.is_structured())
            addPieceCounts(child);
    if (node.contains("fall") || node.contains("wins"))
        node.insert(none.begin(), none.end());
    if (node.contains("firstGame"))
        node["firstCounts"] = none;
}

void fromThreeToFour(Json& round) {
    if (round.at("game") == "tetris")
        addPieceCounts(round.at("state"));
    const bool rescored = round.at("mode") == "marathon" || round.at("mode") == "pick";
    round["players"] = round.at("seats");
    round["setup"] = {{"simulation", 1},
                      {"scoring", round.value("scoring", Json(rescored ? 2 : 1))},
                      {"mode", round.at("mode")},
                      {"stage", stageTextOf(round)},
                      {"seed", 0U},
                      {"options", Json::object()},
                      {"state", round.at("state")}};
}

/// Adds what the aids of format 5 keep in a well of Tetris, a player of FINKI Adventures and a mode of Eat.
void addFieldsOfAids(Json& node) {
    for (Json& child : node)
        if (child.is_structured())
            addFieldsOfAids(child);
    if (node.contains("fall"))
        node.update(R"({"lastLocked": null, "interrupted": null, "takenBack": 0})"_json);
    if (node.contains("stepsToDodge"))
        node["steadyFireSteps"] = 0;
    if (node.contains("stepsToWave"))
        node["timesSpared"] = 0;
}

void fromFourToFive(Json& round) {
    const Json none = R"({"pace": 100, "sturdy": 0, "noHurry": false, "steadyHand": false})"_json;
    round["aided"] = Json::array({round.at("relaxed"), round.at("relaxed")});
    round.at("setup")["aids"] = Json::array({none, none});
    addFieldsOfAids(round["setup"].at("state"));
}

/// Adds what the upgrades of format 6 keep in a fight of FINKI Adventures, and in its players, enemies and
/// shots.
void addFieldsOfUpgrades(Json& node) {
    for (Json& child : node)
        if (child.is_structured())
            addFieldsOfUpgrades(child);
    if (node.contains("nextTag"))
        node["clock"] = 0;
    if (node.contains("stepsToDodge"))
        node.update(R"({"volleys": 0, "frenzySteps": 0})"_json);
    if (node.contains("reserve"))
        node.update(R"({"crowned": false, "chillSteps": 0, "burnSteps": 0})"_json);
    if (node.contains("returning"))
        node.update(R"({"size": 100, "passes": 0, "splash": 0, "homing": 0, "returns": false})"_json);
}

void fromFiveToSix(Json& round) {
    if (round.at("game") == "adventures")
        addFieldsOfUpgrades(round.at("setup").at("state"));
}

const Json kNoPartner = R"({"present": false, "idleSteps": 0, "chainStepsLeft": [0, 0]})"_json;

void addSecondSeatToMarathon(Json& state) {
    for (Json& dart : state.at("darts"))
        dart["seat"] = "first";
    state.update({{"partner", kNoPartner},
                  {"secondMan", state.at("man")},
                  {"quivers", {state.at("quiver"), R"({"darts": 6, "stepsSinceThrow": 264})"_json}},
                  {"streaks", {state.at("streak"), 0}}});
}

/// A boss keeps its hits, of which six still make a phase. What it had thrown is dropped, since it flies
/// differently now.
Json airOfFormatSeven(Json state) {
    for (Json& balloon : state.at("balloons"))
        balloon.update(R"({"stray": false, "owner": null})"_json);
    for (Json& dart : state.at("darts"))
        dart.update(R"({"bounced": false, "blown": false})"_json);
    for (Json& missile : state.at("missiles"))
        missile["returned"] = false;
    Json air;
    for (const char* name : {"terrain", "balloons", "darts", "missiles", "gifts", "balloonsMade"})
        air[name] = state.at(name);
    if (state.contains("boss")) {
        air["boss"] = state["boss"];
        air["boss"].update(R"({"dazedSteps": 0, "stepsToBombs": 1, "stillSteps": 0})"_json);
        air["missiles"] = Json::array();
    }
    return air;
}

/// In format 7 a stage of Bubble Shoot is played on a court, which has room for two travellers.
void putStageOnCourt(Json& state) {
    constexpr std::size_t kThrows = 64;
    Json tally = state.at("tally");
    tally["pops"] = state.at("popped");
    for (const char* count : {"banks", "bends", "blasted", "crushed", "needled", "iced", "boards", "hearts",
                              "escapes", "crowd", "wasted", "spits", "landed"})
        tally[count] = 0;
    Json first = state.at("traveller");
    first.update({{"streak", state.at("streak")}, {"hits", tally.at("hits")}, {"dazedSteps", 0}});
    Json second = first;
    second.update(R"({"streak": 0, "hits": 0, "tripleSteps": 0, "shielded": false})"_json);
    Json chains = Json::array();
    for (std::size_t index = 0; index < kThrows; ++index)
        chains.push_back({{"pops", state.at("chains").at(index % (kThrows / 2))}, {"seat", "first"}});
    state["court"] = {{"random", state.at("random")},
                      {"steps", state.at("status").at("steps")},
                      {"air", airOfFormatSeven(state)},
                      {"partner", kNoPartner},
                      {"travellers", {first, second}},
                      {"turn", "first"},
                      {"tally", tally},
                      {"chains", chains}};
    state.update({{"lives", std::min(3, parseCount(first.at("lives")))}, {"stepsSincePop", 0}});
}

/// In format 7 a stage of Eat or Be Eaten has a list of balls. A giant is beaten by wounds, so a fight with
/// one starts again, with the points, the lives and the clock kept.
void putStageInWorld(Json& state) {
    constexpr std::size_t kSpecies = 20;
    Json ball = state.at("ball");
    ball.update({{"largest", ball.at("size")},
                 {"shellSteps", 0},
                 {"sparkSteps", 0},
                 {"ghostSteps", 0},
                 {"pointer", state.at("pointer")}});
    state.update({{"steps", state.at("status").at("steps")}, {"balls", Json::array({ball})}});
    for (const char* count : {"bounces", "jumps", "attacks", "slowedTicks", "carriedTicks", "hiddenTicks"})
        state.at("tally")[count] = 0;
    state.at("tally")["eaten"] = std::vector<int>(kSpecies);
    for (Json& ink : state.at("habitat").at("inks"))
        ink["ofBall"] = false;
    // Only a giant reads these.
    for (Json& creature : state.at("habitat").at("creatures"))
        creature.update(R"({"strikes": 0, "wounds": 0, "facing": {"x": 24000, "y": 0}})"_json);
}

void fromSixToSeven(Json& round) {
    Json& state = round.at("setup").at("state");
    if (round.at("game") == "bubbles" && state.contains("traveller"))
        putStageOnCourt(state);
    else if (round.at("game") == "bubbles" && state.contains("quiver"))
        addSecondSeatToMarathon(state);
    else if (round.at("game") == "eat" && state.contains("habitat"))
        putStageInWorld(state);
}

} // namespace

void upgradeSavedRound(nlohmann::json& round, int format) {
    constexpr std::array kUpgrades{fromOneToTwo,   fromTwoToThree, fromThreeToFour,
                                   fromFourToFive, fromFiveToSix,  fromSixToSeven};
    for (const auto upgrade : std::span(kUpgrades).subspan(format - 1))
        upgrade(round);
}

} // namespace petka
