#include "games/adventures/model/campaign/ways.h"

namespace petka::adventures {
namespace {

/// Returns the row and the column of the fault that keeps the map from being won, or "winnable".
std::string obstacleIn(const std::string& map, const std::string& task = "leave") {
    constexpr int kLinesBeforeMap = 6;
    try {
        checkWays(
            parseStage("game: adventures\n---\nplace: lab\ndamage: 50\ntask: " + task + "\nmap:\n" + map));
        return "winnable";
    } catch (const StageError& fault) {
        return std::to_string(fault.line() - kLinesBeforeMap) + ':' + std::to_string(fault.position().column);
    }
}

TEST(Ways, LeadThroughWhatCanBeBrokenOrUnlocked) {
    for (const char* map : {"@.X.E", "@.%.E", "@.P.E", "@K.D.E", "@K.DD.E", "@K.D.K.D.E"})
        EXPECT_EQ(obstacleIn(map), "winnable") << map;
}

TEST(Ways, AFaultIsAtTheCellThatStopsThePlayer) {
    EXPECT_EQ(obstacleIn("@.#.E"), "1:5");
    EXPECT_EQ(obstacleIn("@.D.K.E"), "1:3");
    EXPECT_EQ(obstacleIn("@K.D..D.E"), "1:7");
    EXPECT_EQ(obstacleIn("@.E\n###\n..b"), "winnable");
    EXPECT_EQ(obstacleIn("@.E\n###\n..b", "clear"), "3:3");
}

} // namespace
} // namespace petka::adventures
