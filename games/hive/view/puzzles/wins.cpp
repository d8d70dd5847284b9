#include "games/hive/view/puzzles/wins.h"

#include "common/game/result_card.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/puzzles/progress.h"
#include "games/hive/view/puzzles/unfinished.h"

namespace petka::hive {

void keepCampaignWin(GameForm& form, const Puzzle& puzzle, const Attempt& attempt) {
    Profile& profile = form.profile();
    const bool unhinted = attempt.hints().taken == 0;
    progress::pass(profile, puzzle.number, unhinted ? progress::Mark::Unhinted : progress::Mark::Hinted);
    unfinished::forget(profile, puzzle);
    const RecordTable table = form.info().records(form.info().rankedModes().front());
    if (unhinted && std::ranges::count(table.read(profile), puzzle.number, &Record::score) == 0)
        table.add(profile, {.won = true, .score = puzzle.number});
}

Card* makeCampaignEndCard(const Board& last) {
    auto* card = new Card("result", PHRASE("Hive", "Congratulations, you passed all levels!"));
    card->addWidget(new PictureView(
        [last](QPainter& painter) { drawBoard(painter, QRectF({}, kPictureSize), last); }, 220));
    card->addButton(PHRASE("Hive", "Close"));
    card->guard();
    return card;
}

Card* keepPuzzleWin(GameForm& form, const Puzzle& puzzle, const Attempt& attempt) {
    Profile& profile = form.profile();
    const bool daily = puzzle.source == Puzzle::Source::Daily;
    const bool repeated = daily && progress::solvedDaily(profile, puzzle.date);
    const int hints = attempt.hints().taken;
    if (daily)
        progress::passDaily(profile, puzzle.date);
    unfinished::forget(profile, puzzle);
    if (puzzle.source == Puzzle::Source::Shared && puzzle.hasNext())
        unfinished::begin(profile, Puzzle::ofFile(puzzle.file, puzzle.number + 1));

    const bool newBest = puzzle.ranked() && hints == 0 && !repeated &&
                         form.info()
                             .records(*form.info().mode(puzzle.mode()))
                             .add(profile, {.won = true, .ms = 1000 * attempt.seconds()});

    std::vector<Figure> figures{{PHRASE("Hive", "Time"), verbatim(minutesAndSeconds(attempt.seconds()))},
                                {PHRASE("Hive", "Hints"), verbatim(QString::number(hints))}};
    if (daily)
        figures.push_back({PHRASE("Hive", "Day streak"),
                           verbatim(QString::number(progress::streak(profile, puzzle.date)))});
    const Text remark = [daily, repeated, rankedWithHints = puzzle.ranked() && hints > 0] {
        if (repeated)
            return Words::tr("Only the first solution of the day counts.");
        if (rankedWithHints)
            return Words::tr("Only a time without hints goes into the records.");
        return daily ? Words::tr("There is a new one tomorrow.") : Words::tr("The comb is full.");
    };
    Card* card = makeResultCard(form, PHRASE("Hive", "Solved!"), remark, figures);
    if (puzzle.ranked())
        addBest(form, *card, newBest);
    return card;
}

} // namespace petka::hive
