#include "games/hive/view/puzzles/wins.h"

#include "common/game/cards/result_card.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/seen.h"
#include "games/hive/view/puzzles/unfinished.h"

namespace petka::hive {

namespace {

Verdict keepWin(const GameForm& form, Finish finish, const Attempt& attempt) {
    finish.status = {Outcome::Won, 0, stepsInSeconds(attempt.seconds())};
    Verdict verdict = judge(form.info(), form.profile(), finish);
    form.profile().shared().changeHousehold(verdict.keep);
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

// Doing without a hint stands for both extra goals, so a level is worth 5 or 3.
Verdict keepCampaignWin(const GameForm& form, const Puzzle& puzzle, const Attempt& attempt) {
    const PlayerProfile& profile = form.profile();
    const bool unhinted = attempt.hints().taken == 0;
    unfinished::forget(profile, puzzle);
    const RecordTable table =
        form.info().records(form.info().rankedModes().at(puzzle.inSecondBook() ? 1 : 0));
    if (unhinted && std::ranges::count(table.read(profile), puzzle.number, &Record::score) == 0)
        profile.shared().changeHousehold(table.addition(
            {.won = true, .score = puzzle.number, .date = clock::today(), .name = profile.name()},
            {profile.id()}));
    return keepWin(
        form, {.launch = {puzzle.mode()}, .status = {}, .stage = StageResult{true, {unhinted, unhinted}}},
        attempt);
}

Card* keepPuzzleWin(GameForm& form, Puzzle puzzle, const Attempt& attempt) {
    const PlayerProfile& profile = form.profile();
    // The player may have watched it in another copy of Petka since it was opened here.
    puzzle.seenBefore = puzzle.ranked() && seen::contains(profile, puzzle.level);
    const bool daily = puzzle.source == Puzzle::Source::Daily;
    const bool repeated = daily && daily::solved(profile, puzzle.date);
    const int hints = attempt.hints().taken;
    if (daily)
        (puzzle.late ? daily::passLate : daily::pass)(profile, puzzle.date);
    unfinished::forget(profile, puzzle);
    if (puzzle.source == Puzzle::Source::Shared && puzzle.hasNext())
        unfinished::begin(profile, Puzzle::ofFile(puzzle.file, puzzle.number + 1));

    Finish finish{.launch = {puzzle.mode()}, .status = {}};
    if (daily)
        finish.day = puzzle.date;
    if (puzzle.ranked() && hints == 0 && !repeated && !puzzle.seenBefore)
        finish.record = {.won = true, .ms = 1000 * attempt.seconds()};
    const Verdict verdict = keepWin(form, finish, attempt);

    std::vector<Figure> figures{{PHRASE("Hive", "Time"), verbatim(minutesAndSeconds(attempt.seconds()))},
                                {PHRASE("Hive", "Hints"), numberText(hints)}};
    if (daily && !puzzle.late)
        figures.push_back({PHRASE("Hive", "Day streak"), numberText(daily::streak(profile, puzzle.date))});
    const Text remark = [puzzle, repeated, hints] { return remarkOn(puzzle, repeated, hints); };
    return makeResultCard(form, verdict, PHRASE("Hive", "Solved!"), remark, figures);
}

} // namespace petka::hive
