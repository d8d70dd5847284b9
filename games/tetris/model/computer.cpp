#include "games/tetris/model/computer.h"

#include "games/tetris/model/search.h"

namespace petka::tetris {
namespace {

/// In a match the computer tries to clear two rows at once, the fewest that send any rubbish.
constexpr int kRowsSavedInMatch = 2;

SeatInput withPick(SeatInput input, std::optional<int> pick) {
    if (pick)
        input.tap(kPickButtons[*pick]);
    return input;
}

} // namespace

// The computer picks once, a reaction time after a piece appears. Only in the mode `pick` does it predict
// where the falling piece will land.
Input Computer::decide(const Round& round) {
    const OriginalBoard& board = round.board();
    const bool places = board.mode().placer == Placer::Person;
    Input input;
    if (places)
        input[kPlacerSeat] = hands_.place(board.well(), mayDrop(board.well(), board.offer()));
    if (board.mode().picker != Picker::Person || board.pieceSteps() != hands_.manner().skill.reactionSteps)
        return input;
    const Picker temper = places && !board.mode().duel() ? Picker::Kind : Picker::Hostile;
    input[kPickerSeat].tap(kPickButtons[choosePick(places ? board.field() : fieldAfter(board.well()),
                                                   board.offer(), temper, board.repeated())]);
    return input;
}

SeatInput Computer::withSlips(SeatInput keys, const Well& well, const Aids& aids) {
    if (slippedAt_ > well.pieceSteps())
        slippedAt_.reset();
    if (keys.pressed.empty())
        return keys;
    if (std::exchange(regrets_, slippedAt_.has_value()) && well.canTakeBack(aids))
        return SeatInput::press(Button::Undo);
    if (std::exchange(slippedAt_, {}))
        return SeatInput::press(Button::Action);
    if (!keys.pressed.has(Button::Action) ||
        !random_.chance(hands_.manner().skill.slipPercent * aids.pacePercent / 100))
        return keys;
    slippedAt_ = well.pieceSteps();
    return SeatInput::press(random_.chance(50) ? Button::Left : Button::Right);
}

SeatInput Computer::playSide(ComputerHands& hands, const Versus& match, int side, bool hasPicked) {
    hands.adopt(kRowsSavedInMatch, hasPicked ? Picker::Nobody : Picker::Hostile);
    const Board& other = match.board(1 - side);
    const Well& well = match.board(side).well();
    const std::optional<int> pick = hands.pick(other.well(), other.offer());
    const SeatInput keys = hands.place(well);
    return withPick(match.hasRival() ? withSlips(keys, well, match.aids(side)) : keys, pick);
}

Input Computer::decide(const Versus& match) {
    if (match.hasRival())
        return playSide(hands_, match, 0);
    return {playSide(otherHands_, match, 1), playSide(hands_, match, 0)};
}

Input Computer::decide(const Sprint& sprint) {
    const Well& well = sprint.well();
    return hands_.press(well, [&] {
        const Field& field = well.field();
        const Landing own = bestLanding(field, well.piece()).value_or(Landing{});
        const std::optional<Landing> swapped =
            bestLanding(field, field.appearing(sprint.held().value_or(sprint.previews().front())));
        constexpr int kWorthOfHolding = 8;
        const bool holds = sprint.mayHold() && swapped && swapped->worth > own.worth + kWorthOfHolding;
        return holds ? Button::Hold : own.firstKey;
    });
}

Input Computer::decide(const StageRound& round) {
    if (round.match() != nullptr)
        return decide(*round.match());
    const Board& board = round.board();
    if (board.isPuzzle())
        return solve(board);
    const Task::Kind task = round.plan().task.kind;
    hands_.adopt(task == Task::Kind::Fours ? 4 : 1,
                 task == Task::Kind::Bury ? Picker::Hostile : Picker::Kind);
    const std::optional<int> pick = hands_.pick(board.well(), board.offer());
    const Turning turning =
        round.plan().conditions.has(Twist::TiedHands) ? Turning::Barred : Turning::Allowed;
    return withPick(
        withSlips(hands_.place(board.well(), board.offer().picked.has_value(), round.litRows(), turning),
                  board.well(), round.aids()),
        pick);
}

SeatInput Computer::solve(const Board& board) {
    const std::span offers = std::span(board.rules().setOffers).subspan(board.tally().pieces);
    if (!std::exchange(thoughtAboutPuzzle_, true))
        solution_ = solvePuzzle(board.field(), offers);
    if (offers.empty() || solution_.size() < offers.size())
        return hands_.place(board.well());
    const PuzzleMove& move = solution_[solution_.size() - offers.size()];
    return hands_.press(board.well(), [&] {
        if (board.offer().picked != move.pick)
            return kPickButtons[move.pick];
        for (const Landing& landing : landingsOf(board.field(), board.well().piece()))
            if (landing.piece == move.landing)
                return landing.firstKey;
        return Button::Action;
    });
}

Input Computer::decide(const Linked& linked) {
    const LinkedRound& shared = *linked.round;
    if (shared.match() != nullptr)
        return playSide(hands_, *shared.match(), shared.player(), shared.pickOnItsWay().has_value());
    const OriginalBoard& board = shared.round()->board();
    hands_.adopt(1, board.mode().duel() ? Picker::Hostile : Picker::Kind);
    const bool picks = !shared.places() && !shared.pickOnItsWay();
    const std::optional<int> pick = picks ? hands_.pick(board.well(), board.offer()) : std::nullopt;
    const SeatInput keys = hands_.place(board.well(), mayDrop(board.well(), board.offer()));
    return shared.places() ? keys : withPick({}, pick);
}

} // namespace petka::tetris
