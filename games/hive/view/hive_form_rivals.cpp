// Beat It: playing a puzzle against its replay.

#include "games/hive/model/making/generator.h"
#include "games/hive/view/hive_form.h"
#include "games/hive/view/puzzles/replays.h"

namespace petka::hive {

// A level from elsewhere may be far easier than its difficulty says, so it is played as a shared level.
void HiveForm::race(const SharedReplay& rival) {
    const std::optional<Level> level = replays::levelOf(*rival);
    if (!level)
        return;
    rival_ = rival;
    const QString& mode = rival->header.mode;
    if (const std::optional<int> stage = info().stageIndex(mode); stage && marks().isOpen(*stage)) {
        start({.setup = info().setupOf(mode), .origin = Launch::Origin::Again});
    } else if (mode == "daily" && rival->header.seed == replays::seedOf(clock::today())) {
        start({info().setupOf(mode)});
    } else {
        const bool ranks = !rival->fromElsewhere &&
                           std::ranges::count(kDifficulties, mode.toStdString(), &Difficulty::id) > 0;
        const Puzzle puzzle =
            ranks ? Puzzle{.source = Puzzle::Source::Fresh, .level = *level, .difficulty = mode}
                  : Puzzle::ofFile({*level});
        makeRoomFor(puzzle.source, [this, puzzle] { loader_.check(puzzle); });
    }
}

void HiveForm::followPace() {
    const Board& board = level_->attempt().board();
    paceBar_->display(
        {.clockSteps = status().steps,
         .progress = 100 * board.honey().size() / std::max(1, board.level().comb.toFill().size())});
}

} // namespace petka::hive
