#include "common/core/input/mirror.h"
#include "common/core/stage/stage_reader.h"
#include "games/adventures/model/campaign/machines.h"
#include "tests/common/cup/events.h"
#include "tests/support/random_input.h"

#include <gtest/gtest.h>

namespace petka::test {

namespace {

/// Returns the event with other lines in place of its twists, or of its measure and time.
Stage varied(const std::string& key, const std::string& twists, const std::string& measure = {}) {
    std::string text;
    for (const StageLine& line : splitLines(cupEvent(key).text)) {
        const std::string name = fieldOf(line).name;
        if (name == "game")
            text.append(twists.empty() ? "" : "twist: " + twists + '\n').append(measure).append("\n");
        if (name != "twist" && (measure.empty() || (name != "measure" && name != "time")))
            text += line.text + '\n';
    }
    return parseStage(text);
}

std::unique_ptr<AnyRound> startEvent(const Stage& event, Seed seed = 1, const Aids& aids = {}) {
    const Rules& rules = eventRules().at(event.game);
    Setup setup = rules.setupOf(event, seed);
    setup.aids = {aids, aids};
    return rules.start(setup);
}

std::string faultOf(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const StageError& error) {
        return error.what();
    }
    return {};
}

template <typename Game, typename Model>
const Model& modelIn(const AnyRound& round) {
    return static_cast<const RoundOf<Game>&>(round).game().template as<Model>();
}

/// Runs the event twice on one seed, idle and played by the computer, and calls `compare` after each step.
void compareTwoPlayers(const Stage& event, int steps,
                       const std::function<void(const AnyRound&, const AnyRound&)>& compare) {
    const std::unique_ptr<AnyRound> idle = startEvent(event, 1, kAllAids);
    const std::unique_ptr<AnyRound> busy = startEvent(event, 1, kAllAids);
    for (int step = 0; step < steps; ++step) {
        idle->step({});
        busy->step(busy->computerInput());
        ASSERT_FALSE(idle->status().over() || busy->status().over()) << event.key;
        compare(*idle, *busy);
    }
}

} // namespace

TEST(Events, EachGameHasEightWithAShortOrderInEveryLanguage) {
    std::map<std::string, int> inTurns;
    std::set<std::string> keys;
    for (const Stage& event : cupEvents()) {
        SCOPED_TRACE(event.key);
        EXPECT_TRUE(keys.insert(event.key).second && !event.key.empty());
        EXPECT_GT(event.par, 0);
        EXPECT_EQ(faultOf([&] { startEvent(event); }), "");
        const int seconds = event.conditions.measure.value_or(Measure{}).seconds;
        EXPECT_TRUE(seconds >= 20 && (seconds <= 45 || event.seats == 2));
        EXPECT_EQ(event.seedsApart, event.game == "hive");
        for (const char* language : {"en", "mk", "ru"}) {
            EXPECT_FALSE(event.name.at(language).empty());
            std::vector<StageLine> words = split({0, event.goal.at(language)}, ' ');
            std::erase_if(words, [](const StageLine& word) { return word.text == "—"; });
            EXPECT_LE(words.size(), 5U) << language;
        }
        inTurns[event.game] += event.seats == 1 ? 1 : 0;
    }
    EXPECT_EQ(inTurns.size(), eventRules().size());
    for (const auto& [game, count] : inTurns)
        EXPECT_GE(count, 8) << game;
}

TEST(Events, ATryEndsOnTimeWithEveryAidAndContinuesAlikeFromASave) {
    for (const Stage& event : cupEvents()) {
        SCOPED_TRACE(event.key);
        const Rules& rules = eventRules().at(event.game);
        petka::Setup setup = rules.setupOfEvent(event, 2);
        setup.aids = {kAllAids, kAllAids};
        const std::unique_ptr<AnyRound> round = rules.start(setup);
        RandomInput player(2, rules.facts.stagePointerArea);
        for (int step = 0; step < stepsInSeconds(3); ++step)
            round->step(player.next());
        setup.state = round->state();
        const std::unique_ptr<AnyRound> continued = rules.start(setup);
        for (int step = 0; step < event.conditions.limitSteps() && !round->status().over(); ++step) {
            const Input input = player.next();
            round->step(input);
            continued->step(input);
        }
        EXPECT_TRUE(round->status().over());
        EXPECT_LE(round->status().steps, event.conditions.limitSteps());
        EXPECT_EQ(continued->state(), round->state());
    }
}

TEST(Events, WavesOfBalloonsComeOnTheClock) {
    compareTwoPlayers(cupEvent("gallery"), stepsInSeconds(20),
                      [](const AnyRound& idle, const AnyRound& busy) {
                          ASSERT_EQ((modelIn<bubbles::Game, bubbles::StageRound>(idle).wave()),
                                    (modelIn<bubbles::Game, bubbles::StageRound>(busy).wave()));
                      });
}

TEST(Events, EnemiesArriveAtTheSameTimeAndPlaceWhateverThePlayerDoes) {
    int arrivals = 0;
    compareTwoPlayers(cupEvent("paper-chase"), stepsInSeconds(20),
                      [&](const AnyRound& idle, const AnyRound& busy) {
                          const auto arriving = [](const AnyRound& round) {
                              std::vector<Vec> spots;
                              for (const adventures::Enemy& enemy :
                                   modelIn<adventures::Game, adventures::StageRound>(round).fight().enemies)
                                  if (enemy.arrivalSteps == adventures::kArrivalSteps)
                                      spots.push_back(enemy.centre);
                              return spots;
                          };
                          ASSERT_EQ(arriving(idle), arriving(busy));
                          arrivals += static_cast<int>(arriving(idle).size());
                      });
    EXPECT_GE(arrivals, 10);
}

TEST(Events, CreaturesAreBornAtTheSameTimeAndPlaceWhateverThePlayerDoes) {
    int births = 0;
    compareTwoPlayers(
        cupEvent("gold-rush"), stepsInSeconds(20), [&](const AnyRound& idle, const AnyRound& busy) {
            const auto& ours = modelIn<eat::Game, eat::StageRound>(idle).habitat().creatures();
            const auto& theirs = modelIn<eat::Game, eat::StageRound>(busy).habitat().creatures();
            for (std::size_t index = 0; index < ours.size(); ++index) {
                ASSERT_EQ(ours[index].home, theirs[index].home);
                births += ours[index].birthTicks > 0 ? 1 : 0;
            }
        });
    EXPECT_GT(births, 0);
}

TEST(Events, AClosingRoomLeavesLessAndLessFloor) {
    const adventures::Plan plan = adventures::readPlan(cupEvent("closing-room"));
    const auto tiles = [&](int seconds) {
        const Box open = adventures::openArea(plan, stepsInSeconds(seconds));
        return ((open.right - open.left) / adventures::kTileUnits * (open.bottom - open.top) /
                adventures::kTileUnits)
            .whole();
    };
    EXPECT_EQ(tiles(0), 18 * 9);
    EXPECT_EQ(tiles(2), 17 * 9);
    EXPECT_EQ(tiles(45), 9);
}

TEST(Measure, TwoFailuresAreRankedAndAFinishBeatsBoth) {
    const Stage& race = cupEvent("hurdles");
    const auto meritAfter = [&](int playedSeconds) {
        const std::unique_ptr<AnyRound> round = startEvent(race);
        while (!round->status().over())
            round->step(round->status().steps < stepsInSeconds(playedSeconds) ? round->computerInput()
                                                                              : Input());
        return round->result().sides.front().merit;
    };
    EXPECT_EQ(meritAfter(0), 0);
    EXPECT_LT(meritAfter(5), meritAfter(12));
    EXPECT_LT(meritAfter(12), Measure::kFinishMerit);
    EXPECT_GT(meritAfter(45), Measure::kFinishMerit);
}

TEST(Measure, AFaultyHeaderIsRefusedWithItsCause) {
    const auto fault = [](const std::string& lines) {
        return faultOf([&] { startEvent(varied("chimney", {}, lines)); });
    };
    EXPECT_EQ(fault("Measure : MOST Rows\ntime:20"), "");
    EXPECT_EQ(fault("measure: most rows"), "a line 'time:' is missing");
    EXPECT_EQ(fault("time: 20"), "a line 'measure:' is missing");
    EXPECT_EQ(fault("measure: most pops\ntime: 20"), "this game does not count 'pops'");
    EXPECT_EQ(fault("measure: longest\ntime: 20\nseats: 2"),
              "'seats: 2' goes only with a task for two players");
    EXPECT_TRUE(fault("measure: most\ntime: 20").starts_with("'most' cannot be read"));
    EXPECT_EQ(faultOf([] { startEvent(varied("chimney", "ice")); }), "the twist 'ice' does not work here");
    EXPECT_EQ(varied("chimney", "Dark,mirror  dark").conditions.twists,
              (std::vector{Twist::Dark, Twist::Mirror}));
}

// Mirror and Dark change only what the player sees and does, so the tests of the cup's screens cover those.
TEST(Twists, EachChangesPlayInSeveralGames) {
    const auto playOf = [](const Stage& event) {
        const std::unique_ptr<AnyRound> round = startEvent(event);
        RandomInput player(1, eventRules().at(event.game).facts.stagePointerArea);
        while (!round->status().over())
            round->step(player.next());
        return round->state() + std::to_string(round->pacePercent());
    };
    for (const std::string twist : {"ice", "wind", "fast", "one-life", "tied-hands", "hiccups", "giant"}) {
        int games = 0;
        for (const char* key : {"gallery", "closing-room", "meteor-shower", "chimney"}) {
            if (!faultOf([&] { startEvent(varied(key, twist)); }).empty())
                continue;
            EXPECT_NE(playOf(varied(key, twist)), playOf(varied(key, {}))) << twist << " in " << key;
            ++games;
        }
        EXPECT_GE(games, 3) << twist;
    }
}

TEST(Twists, MirroringTwiceChangesNothing) {
    RandomInput player(1, {0, 0, 800, 450});
    for (int step = 0; step < 2000; ++step) {
        const SeatInput input = player.next()[Seat::First];
        SeatInput mirrored = input;
        mirror(mirrored, 400);
        ASSERT_EQ(mirrored.direction().x, -input.direction().x);
        mirror(mirrored, 400);
        ASSERT_EQ(mirrored, input);
    }
}

TEST(FaceToFace, BuryingTheOtherEndsTheGameAndEarnsABonus) {
    const std::unique_ptr<AnyRound> round = startEvent(cupEvent("face-off"));
    for (int step = 0; !round->status().over(); ++step)
        round->step(step % 20 == 0 ? Input(SeatInput::press(Button::Action)) : Input());
    const Result result = round->result();
    EXPECT_EQ(result.sides.at(0).merit, tetris::kBurialPoints);
    EXPECT_LT(result.sides.at(1).merit, tetris::kBurialPoints);
}

} // namespace petka::test
