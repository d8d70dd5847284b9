#pragma once

#include "common/core/stage/stage_reader.h"
#include "games/bubbles/model/campaign/stage_round.h"
#include "tests/support/stage_play.h"

/// Small stages for the tests of the rules. The traveller starts below column 13.
namespace petka::bubbles {

using test::countOf;
using test::holding;
using test::run;

inline const std::vector<Stage>& tourStages() {
    static const std::vector<Stage> all = test::stageFilesOf("bubbles");
    return all;
}

inline Stage tourStageWith(const std::string& lines) {
    Stage stage;
    stage.body = splitLines("town: skopje\n" + lines);
    return stage;
}

/// The middle of a cell. Both count from 1.
inline Vec cellAt(int column, int row) {
    return Vec{2 * column - 1, 2 * row - 1} * (kCellUnits / 2);
}

struct Drawn {
    int column;
    int row;
    std::string_view symbols; ///< from that cell to the right
};

inline std::string pictureOf(std::initializer_list<Drawn> cells) {
    std::vector<std::string> rows(kRows, std::string(kColumns, '.'));
    for (const Drawn& drawn : cells)
        rows[drawn.row - 1].replace(drawn.column - 1, drawn.symbols.size(), drawn.symbols);
    std::string picture;
    for (const std::string& row : rows)
        picture += row + '\n';
    return picture;
}

/// A still wave that has arrived. A balloon in the corner keeps it from ending.
inline StageRound roundWith(std::initializer_list<Drawn> cells,
                            const std::string& settings = "seconds: 100") {
    StageRound round(tourStageWith(settings + "\nwave: still\n" + pictureOf(cells) + "with: still\no\n"), 1);
    run(round, kArrivalSteps);
    return round;
}

/// Throws a dart, and waits until nothing more can come of it.
inline Events throwAt(StageRound& round, Vec at) {
    Events all = round.step(SeatInput{.click = at});
    while (!round.air().settled() && !round.status().over())
        for (const Event& event : round.step({}))
            all.push_back(event);
    return all;
}

inline Events throwUp(StageRound& round) {
    return throwAt(round, {round.court().traveller().man.x, 0});
}

inline int countOf(const StageRound& round, Kind kind) {
    return static_cast<int>(std::ranges::count(round.air().balloons, kind, &TourBalloon::kind));
}

} // namespace petka::bubbles
