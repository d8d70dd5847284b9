#include "games/hive/view/puzzles/wins.h"

#include "common/game/cards/result_card.h"
#include "common/game/rivals/tape.h"
#include "common/storage/family_shelf.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/draft.h"
#include "games/hive/view/puzzles/replays.h"
#include "games/hive/view/puzzles/seen.h"
#include "games/hive/view/puzzles/unfinished.h"

namespace petka::hive {

namespace {

/// Call it before the saved attempt is forgotten, since that holds the moves.
Finish finishOf(const GameForm& form, const Puzzle& puzzle, const Attempt& attempt,
                const HomeMade& homeMade = {}) {
    Finish finish{form.launch(), attempt.result()};
    finish.launch.setup.stage = homeMade.stage;
    finish.account.aided[0] = attempt.hints().waitSkipped;
    std::vector<Move> moves = puzzle.source == Puzzle::Source::Draft
                                  ? homeMade.draftMoves
                                  : unfinished::movesAt(form.profile(), puzzle);
    moves.push_back({attempt.seconds(), attempt.board().drops()});
    Result recorded = finish.result;
    if (!puzzle.timed())
        recorded.status.steps = stepsInSeconds(replays::secondsOf(moves));
    finish.recording = replays::recordingOf(puzzle, moves, recorded);
    return finish;
}

/// Returns the slot of a built-in level's replay, in which a win without hints ranks above any with them.
petka::shelf::Slot slotOfLevel(int number, bool unhinted, int seconds) {
    return {QString("hive-level-%1").arg(number),
            RecordTable({}, {}, Ranking::Points).meritOf({.won = unhinted, .ms = seconds})};
}

Verdict keepWin(const GameForm& form, const Finish& finish,
                const std::optional<petka::shelf::Slot>& slot = {}) {
    Verdict verdict = finish.launch.host->judge(form.info(), form.profile(), finish);
    if (verdict.keep)
        form.profile().shared().changeHousehold(verdict.keep);
    if (slot)
        verdict.replaySlots[form.profile().id()] = *slot;
    keepReplay(form.profile(), verdict);
    return verdict;
}

QString remarkOn(const Puzzle& puzzle, bool repeated, int hints) {
    if (puzzle.late)
        return Words::tr("A past day's puzzle does not count for the streak.");
    if (repeated)
        return Words::tr("Only the first solution of the day counts.");
    if (puzzle.seenBefore)
        return seenBeforeText();
    if (puzzle.ranked() && hints > 0)
        return Words::tr("Only a time without hints goes into the records.");
    if (puzzle.source != Puzzle::Source::Daily)
        return Words::tr("The comb is full.");
    return puzzle.date < clock::today() ? Words::tr("A new day has begun, and it has a new puzzle.")
                                        : Words::tr("There is a new one tomorrow.");
}

} // namespace

QPixmap sceneOf(const Puzzle& puzzle, const Board& board) {
    constexpr QSize kLargestScene{1350, 900};
    constexpr QMargins kMargins(40, 40, 40, 40);
    const CellSet& cells = puzzle.level.comb.cells();
    const CombGeometry geometry(cells, QRect({}, kLargestScene) - kMargins, kLargestScene.height());
    const QRect area = geometry.bounds().toRect();
    return renderIcon((area + kMargins).size(), [&](QPainter& painter) {
        painter.fillRect(painter.viewport(), QColor(puzzle.palette().backdrop));
        painter.setPen(Qt::NoPen);
        drawBoard(painter, painter.viewport() - kMargins, board, puzzle.palette());
    });
}

// A level has no table of its own. Its number goes into its book's table of levels solved without a hint.
Verdict keepCampaignWin(const GameForm& form, const Puzzle& puzzle, const Attempt& attempt) {
    const PlayerProfile& profile = form.profile();
    Finish finish = finishOf(form, puzzle, attempt);
    const bool unhinted = std::exchange(finish.result.sides[0].entry, {}).has_value();
    unfinished::forget(profile, puzzle);
    const RecordTable table =
        form.info().records(form.info().rankedModes().at(puzzle.inSecondBook() ? 1 : 0));
    if (unhinted && std::ranges::count(table.read(profile), puzzle.number, &Record::score) == 0)
        profile.shared().changeHousehold(table.addition(
            {.won = true, .score = puzzle.number, .date = clock::today(), .name = profile.name()},
            {profile.id()}));
    Verdict verdict = keepWin(form, finish, slotOfLevel(puzzle.number, unhinted, attempt.seconds()));
    verdict.finish.result.sides[0].entry = attempt.result().sides[0].entry; // for the comparison with a rival
    return verdict;
}

bool competesForTime(const PlayerProfile& profile, const Puzzle& puzzle) {
    const bool isHomeMade = puzzle.source == Puzzle::Source::Shared || puzzle.source == Puzzle::Source::Draft;
    return isHomeMade ? family_shelf::find(profile.shared(), shelfStageOf(puzzle.level)).has_value()
                      : puzzle.ranked();
}

PuzzleWin keepPuzzleWin(GameForm& form, Puzzle puzzle, const Attempt& attempt, const HomeMade& homeMade) {
    const PlayerProfile& profile = form.profile();
    // The player may have seen the puzzle in another copy of Petka since it was opened here.
    puzzle.seenBefore = competesForTime(profile, puzzle) && seen::contains(profile, puzzle.level);
    const bool daily = puzzle.source == Puzzle::Source::Daily;
    const bool repeated = daily && daily::solved(profile, puzzle.date);
    const int hints = attempt.hints().taken;
    Finish finish = finishOf(form, puzzle, attempt, homeMade);
    if (daily)
        (puzzle.late ? daily::markSolvedLate : daily::pass)(profile, puzzle.date);
    unfinished::forget(profile, puzzle);
    if (puzzle.source == Puzzle::Source::Shared && puzzle.hasNext())
        unfinished::begin(profile, Puzzle::ofFile(puzzle.file, puzzle.number + 1));

    finish.result.stage.reset();
    if (daily)
        finish.day = puzzle.date;
    if (repeated || puzzle.seenBefore || (!homeMade.stage && !puzzle.ranked()))
        finish.result.sides[0].entry.reset();
    const Verdict verdict = keepWin(form, finish);

    std::vector<Figure> figures{{PHRASE("Hive", "Time"), verbatim(minutesAndSeconds(attempt.seconds()))},
                                {PHRASE("Hive", "Hints"), numberText(hints)}};
    if (daily && !puzzle.late)
        figures.push_back({PHRASE("Hive", "Streak"), numberText(days::streak(profile, puzzle.date))});
    const Text remark = [puzzle, repeated, hints] { return remarkOn(puzzle, repeated, hints); };
    return {verdict, makeResultCard(form, verdict,
                                    {.headline = PHRASE("Hive", "Solved!"),
                                     .figures = figures,
                                     .remark = remark,
                                     .scene = sceneOf(puzzle, attempt.board())})};
}

} // namespace petka::hive
