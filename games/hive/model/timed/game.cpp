#include "games/hive/model/timed/game.h"

#include <algorithm>

namespace petka::hive {

namespace {

constexpr int kRestSteps = stepsInMs(1000);

Cell cellUnder(Vec pointer) {
    const Vec inside = Box{-1, kTrayRow - 1, kSide, kSide}.clamp(pointer) + Vec{2, 2};
    return {inside.y.whole() - 2, inside.x.whole() - 2};
}

} // namespace

// The path leads from each bee's place in the tray to its cell.
Input moveTo(const std::vector<Drop>& drops) {
    SeatInput move = SeatInput::press(Button::Action);
    for (const Drop drop : drops)
        move.path.insert(move.path.end(), {pointerAt({kTrayRow, drop.bee}), pointerAt(drop.cell)});
    return move;
}

Game::Game(const Setup& setup)
    : plan_(std::make_shared<const Plan>(setup.stage ? readPlan(*setup.stage) : Plan{})), seed_(setup.seed) {
    takeNext();
}

std::shared_ptr<const Problem> Game::problemOfComb() const {
    Random random(seedOfItem(seed_, comb_), Stream::Arrivals);
    return std::make_shared<const Problem>(makeProblem(plan(), random));
}

std::vector<Event> Game::step(const Input& input) {
    std::vector<Event> events;
    if (status_.over())
        return events;
    ++status_.steps;
    const SeatInput& seat = input[Seat::First];
    if (seat.click || !seat.path.empty())
        cursor_ = cellUnder(seat.click ? *seat.click : seat.path.back());
    if (resting()) {
        if (--restSteps_ > 0)
            return events;
        status_.score += freshCells();
        ++comb_;
        problem_ = problemOfComb();
        board_ = problem_->start;
        takeNext();
        events.push_back({Event::Kind::NextComb});
    } else if (plan().task == Task::Level) {
        makeWholeMove(seat, events);
    } else if (seat.click) {
        click(events);
    } else if (seat.pressed.has(kNextBeeButton)) {
        takeNext();
        events.push_back({Event::Kind::Taken});
    } else if (seat.pressed.has(kSendBackButton) && plan().allowsLifting() && !board_.drops().empty()) {
        lift(board_.slot(cursor_).bee.value_or(board_.drops().back().bee), events);
    }
    return events;
}

void Game::click(std::vector<Event>& events) {
    const Slot slot = board_.slot(cursor_);
    if (cursor_.row == kTrayRow && board_.inTray(cursor_.column)) {
        held_ = cursor_.column;
        events.push_back({Event::Kind::Taken});
    } else if (slot.bee && plan().allowsLifting()) {
        lift(*slot.bee, events);
    } else if (const std::optional<Board> next = held_ ? board_.dropped({*held_, cursor_}) : std::nullopt) {
        events.push_back({Event::Kind::Dropped, cursor_});
        board_ = *next;
        takeNext();
        judgeComb(events);
    } else if (slot.state != Slot::State::Hole) {
        events.push_back({Event::Kind::Refused, cursor_});
    }
}

void Game::makeWholeMove(const SeatInput& move, std::vector<Event>& events) {
    if (!move.pressed.has(Button::Action))
        return;
    std::vector<Drop> drops;
    for (std::size_t index = 1; index < move.path.size(); index += 2)
        drops.push_back({cellUnder(move.path[index - 1]).column, cellUnder(move.path[index])});
    const bool lifts = drops.size() < board_.drops().size();
    board_ = Board::restored(plan().level, drops).value_or(board_);
    events.push_back({lifts ? Event::Kind::Lifted : Event::Kind::Dropped, cursor_});
    if (board_.full())
        judgeComb(events);
}

void Game::lift(int bee, std::vector<Event>& events) {
    board_ = board_.lifted(bee);
    held_ = bee;
    events.push_back({Event::Kind::Lifted});
}

void Game::takeNext() {
    const auto count = static_cast<int>(board_.level().bees.size());
    const int from = std::exchange(held_, {}).value_or(-1);
    for (int ahead = count; ahead > 0 && plan().task != Task::Level; --ahead)
        if (const int bee = (from + ahead) % count; board_.inTray(bee))
            held_ = bee;
}

void Game::judgeComb(std::vector<Event>& events) {
    bool done = board_.full();
    if (plan().task == Task::Cover)
        done = legalDrops(board_).empty();
    else if (plan().task == Task::Rings)
        done = (problem().rings - board_.honey()).empty();
    if (!done && (plan().allowsLifting() || plan().task == Task::Cover))
        return;
    held_.reset();
    combsDone_ += done ? 1 : 0;
    stars_ += plan().task == Task::Cover ? starsOfComb() : 0;
    restSteps_ = kRestSteps;
    events.push_back({done ? Event::Kind::Done : Event::Kind::Failed, cursor_});
    if (comb_ + 1 == plan().combs)
        status_.outcome = Outcome::Won;
}

// Any honey earns a star, so that a small child does not go without.
int Game::starsOfComb() const {
    const int tenthsShort = 10 - 10 * board_.honey().size() / std::max(1, problem().mostCells);
    return board_.honey().empty() ? 0 : std::clamp(kMostStars - tenthsShort, 1, kMostStars);
}

int Game::freshCells() const {
    return (board_.honey() - problem().start.honey()).size();
}

Status Game::status() const {
    return {status_.outcome, status_.score + freshCells(), status_.steps};
}

Result Game::result() const {
    const int share = 100 * board_.honey().size() / board_.level().comb.toFill().size();
    return Result::ofOneSide(status(), {{"cells", status().score},
                                        {"combs", combsDone_},
                                        {"stars", stars_},
                                        {"progress", (100 * comb_ + share) / plan().combs}});
}

void Game::fields(Fields saved) {
    const auto cellFields = [](Cell& cell, Fields each) {
        each["row"].number(cell.row, kTrayRow - 1, kSide);
        each["column"].number(cell.column, -1, kSide);
    };
    status_.fields(saved["status"]);
    saved["comb"].number(comb_, 0, plan().combs - 1);
    saved["combsDone"].number(combsDone_, 0, comb_ + 1);
    saved["stars"].number(stars_, 0, kMostStars * (comb_ + 1));
    saved["restSteps"].number(restSteps_, 0, kRestSteps);
    saved["held"].optional(held_, [](int& bee, Fields each) { each.number(bee, 0, kMostBees - 1); });
    cellFields(cursor_, saved["cursor"]);
    std::vector<Drop> drops = board_.drops();
    saved["drops"].list(drops, kMostBees, [&](Drop& drop, Fields each) {
        each["bee"].number(drop.bee, 0, kMostBees - 1);
        cellFields(drop.cell, each);
    });
    if (!saved.loading())
        return;
    problem_ = problemOfComb();
    const std::optional<Board> board = Board::restored(problem_->start.level(), drops);
    board_ = board.value_or(problem_->start);
    saved.require(board && (!held_ || board_.inTray(*held_)));
    saved.require(status_.over() || !resting() || comb_ + 1 < plan().combs);
}

} // namespace petka::hive
