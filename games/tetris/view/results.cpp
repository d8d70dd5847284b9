#include "games/tetris/view/results.h"

#include "common/game/cards/result_card.h"
#include "common/game/round_runner.h"
#include "games/tetris/view/words.h"

namespace petka::tetris {
namespace {

struct Summary {
    Text headline;
    std::vector<Figure> figures;
    bool drawn = false;
};

/// `look` outlives the card, and follows the language.
Summary contestSummary(const Look& look, std::optional<int> winner, std::array<int, 2> scores) {
    return {[&look, winner] {
                //: %1 is a player's name, of either gender.
                return winner ? Words::tr("%1 wins!").arg(isolated(fittedName(look.players[*winner])))
                              : Words::tr("A draw!");
            },
            {{[&look] { return look.players[0]; }, numberText(scores[0])},
             {[&look] { return look.players[1]; }, numberText(scores[1])}},
            !winner};
}

Summary summaryOf(const Round& round, const Look& look) {
    const OriginalBoard& board = round.board();
    if (const std::optional<int> first = round.scoreToBeat())
        return contestSummary(look, round.winner(), {board.status().score, *first});
    return {[result = board.status()] {
                return result.outcome == Outcome::Won ? Words::tr("The computer is buried!")
                                                      : Words::tr("Final score: %1").arg(result.score);
            },
            {{PHRASE("Tetris", "Level"), numberText(board.level())},
             {PHRASE("Tetris", "Rows"), numberText(board.rows())},
             {PHRASE("Tetris", "Pieces"), numberText(board.pieces())}}};
}

Summary summaryOf(const Versus& match, const Look& look) {
    if (!match.hasRival())
        return contestSummary(look, match.winner(), {match.wins(0), match.wins(1)});
    return {
        match.winner() == 0 ? PHRASE("Tetris", "The computer is buried!")
                            : PHRASE("Tetris", "Your rival has won"),
        {{PHRASE("Tetris", "Games won"), verbatim(QString("%1 : %2").arg(match.wins(0)).arg(match.wins(1)))},
         {PHRASE("Round", "Points"), numberText(match.status().score)},
         {PHRASE("Tetris", "Rubbish sent"), numberText(match.sent(0))}}};
}

Summary summaryOf(const Sprint& sprint) {
    const Status status = sprint.status();
    return {status.outcome == Outcome::Won ? PHRASE("Tetris", "All 40 rows!") : PHRASE("Tetris", "Buried!"),
            {{PHRASE("Round", "Time"), [status] { return secondsWithTenths(secondsIn(status.steps)); }},
             {PHRASE("Tetris", "Rows"), numberText(status.score)},
             {PHRASE("Tetris", "Pieces"), numberText(sprint.pieces())}}};
}

Summary summaryOf(const Game& play, const Look& look) {
    if (play.original() != nullptr)
        return summaryOf(*play.original(), look);
    return play.match() != nullptr ? summaryOf(*play.match(), look) : summaryOf(*play.as<Sprint>());
}

} // namespace

std::optional<Record> recordOfPlay(const Game& play) {
    Record record = recordOf(play.status());
    if (play.isMatchAtOneKeyboard()) {
        const std::optional<int> winner = play.match()->winner();
        record = winner ? recordOf(play.match()->status(*winner)) : Record();
    }
    // Whoever wins a match with no points has only waited for the other to lose.
    if (play.match() != nullptr && record.score == 0)
        return {};
    const auto* round = play.as<Round>();
    if (round == nullptr || round->board().mode().placer == Placer::Person)
        return record;
    // A picker's result is the number of pieces that it took to bury the computer.
    record.score = round->board().pieces();
    return record.won ? std::optional(record) : std::nullopt;
}

std::optional<int> winnerOfPlay(const Game& play) {
    if (const LinkedRound* linked = play.linked())
        return play.status().over() && linked->winner() == linked->player() ? linked->winner() : std::nullopt;
    if (const auto* round = play.as<Round>())
        return round->winner();
    return play.isMatchAtOneKeyboard() ? play.match()->winner() : std::nullopt;
}

Card* makePlayResult(GameForm& form, const Game& play, const Look& look) {
    const Summary summary = summaryOf(play, look);
    Verdict verdict = form.runner()->verdict();
    verdict.won = verdict.won || summary.drawn; // the two share the cup
    return makeResultCard(form, verdict, summary.headline, form.info().mode(form.launch().mode)->title,
                          summary.figures);
}

Text lossOfStage(const StageRound& round) {
    switch (round.loss()) {
    case StageRound::Loss::Buried: return PHRASE("Tetris", "Buried!");
    case StageRound::Loss::OutOfTime: return PHRASE("Tetris", "Time is up!");
    case StageRound::Loss::OutOfPieces: return PHRASE("Tetris", "No pieces left!");
    default: return PHRASE("Tetris", "Your rival has won");
    }
}

} // namespace petka::tetris
