#include "games/hive/view/wins.h"

#include "common/ui/result_card.h"
#include "games/hive/view/art.h"
#include "games/hive/view/progress.h"
#include "games/hive/view/unfinished.h"

namespace petka::hive {
namespace {

struct WinWords {
    Q_DECLARE_TR_FUNCTIONS(Hive)
};

} // namespace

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
    auto* card = new Card("result", [] { return WinWords::tr("Congratulations, you passed all levels!"); });
    card->addWidget(new PictureView(
        [last](QPainter& painter) { drawBoard(painter, QRectF({}, kPictureSize), last); }, 220));
    card->addButton([] { return WinWords::tr("Close"); });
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

    std::vector<Figure> figures{
        {[] { return WinWords::tr("Time"); }, verbatim(minutesAndSeconds(attempt.seconds()))},
        {[] { return WinWords::tr("Hints"); }, verbatim(QString::number(hints))}};
    if (daily)
        figures.push_back({[] { return WinWords::tr("Day streak"); },
                           verbatim(QString::number(progress::streak(profile, puzzle.date)))});
    const Text remark = [daily, repeated, rankedWithHints = puzzle.ranked() && hints > 0] {
        if (repeated)
            return WinWords::tr("Only the first solution of the day counts.");
        if (rankedWithHints)
            return WinWords::tr("Only a time without hints goes into the records.");
        return daily ? WinWords::tr("There is a new one tomorrow.") : WinWords::tr("The comb is full.");
    };
    Card* card = makeResultCard(form, [] { return WinWords::tr("Solved!"); }, remark, figures);
    if (puzzle.ranked())
        addBest(form, *card,
                hints == 0 && !repeated ? std::optional(Record{.won = true, .ms = 1000 * attempt.seconds()})
                                        : std::nullopt);
    return card;
}

} // namespace petka::hive
