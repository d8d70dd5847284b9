#include "games/tetris/model/board.h"

#include "common/core/status.h"
#include "games/tetris/model/search.h"

#include <algorithm>

namespace petka::tetris {

void Tally::fields(Fields saved) {
    constexpr int kMost = 1'000'000;
    saved["points"].number(points, 0, kMostPoints);
    for (const auto& [name, count] : {std::pair{"pieces", &pieces},
                                      {"rows", &rows},
                                      {"coins", &coins},
                                      {"fours", &fours},
                                      {"combos", &combos},
                                      {"sent", &sent},
                                      {"received", &received}})
        saved[name].number(*count, 0, kMost);
    saved["combo"].number(combo, 0, 1000);
    saved["bestCombo"].number(bestCombo, 0, 1000);
    saved["tallest"].number(tallest, 0, kRows);
}

Board::Board(BoardRules rules, Seed seed)
    : rules_(std::move(rules)), random_(seed), gaps_(random_.next()), well_(rules_.field) {
    tally_.tallest = field().rows() - field().top();
    if (isPuzzle())
        bringInNext();
    else
        bringIn(random_.pick(kShapes));
}

int Board::level() const {
    return std::min(kHighestLevel, rules_.firstLevel + steps_ / stepsInSeconds(rules_.secondsPerLevel));
}

int Board::dueRows() const {
    return static_cast<int>(std::ranges::count_if(dueSteps_, [this](int due) { return due <= steps_; }));
}

Events Board::step(const BoardInput& input) {
    Events events;
    if (playing() && input.stop)
        state_ = State::Stopped;
    if (!playing())
        return events;
    ++steps_;
    if (input.rubbish > 0) {
        tally_.received += input.rubbish;
        dueSteps_.resize(std::min(kMostWaitingRows, waitingRows() + input.rubbish),
                         steps_ + kRubbishWarningSteps);
        events.push_back({Event::Kind::Warned});
    }
    if (input.pick && rules_.picker == Picker::Person)
        takePick(*input.pick, events);
    if (tally_.pieces > 0 && well_.takeBack(input.keys, input.aids, events)) {
        --tally_.pieces;
        if (isPuzzle())
            bringInNext();
    } else if (well_.steer(input.keys, input.aids, isPuzzle() ? std::nullopt : std::optional(level()),
                           events)) {
        lock(input.aids, events);
    }
    return events;
}

void Board::takePick(int pick, Events& events) {
    if (isPuzzle()) {
        if (!field().fits(field().appearing(offer_.shapes[pick])))
            return;
        well_.bringIn(offer_.shapes[pick]);
    }
    offer_.picked = pick;
    events.push_back({Event::Kind::Picked});
}

int Board::tallest() const {
    return std::max(tally_.tallest, field().rows() - field().top());
}

void Board::lock(const Aids& aids, Events& events) {
    tally_.tallest = tallest();
    const int coinsBefore = field().count(Block::Special::Coin);
    const std::vector<int> cleared = well_.lock();
    ++tally_.pieces;
    bool inside = true;
    if (cleared.empty()) {
        tally_.combo = 0;
        events.push_back({Event::Kind::Locked, well_.piece()});
        inside = letRubbishIn(events);
    } else {
        reward(cleared, coinsBefore - field().count(Block::Special::Coin), events);
    }
    if (!well_.canTakeBack(aids))
        tally_.tallest = tallest();
    if (tally_.pieces == std::ssize(rules_.setOffers)) {
        state_ = State::OutOfOffers;
        return;
    }
    previous_ = well_.piece().shape;
    bringInNext();
    if (!inside || !well_.pieceFits()) {
        state_ = State::Buried;
        events.push_back({Event::Kind::Over});
    }
}

void Board::reward(const std::vector<int>& cleared, int coins, Events& events) {
    const int rows = static_cast<int>(cleared.size());
    const int fours = rows / 4;
    const int points =
        kPointsForRows[rows] + fours * kFourRowBonus + tally_.combo * kComboPoints + coins * kCoinPoints;
    tally_.points += points;
    tally_.rows += rows;
    tally_.fours += fours;
    tally_.coins += coins;
    tally_.combos += tally_.combo > 0 ? 1 : 0;
    tally_.bestCombo = std::max(tally_.bestCombo, ++tally_.combo);
    events.push_back({Event::Kind::Cleared, well_.piece(), cleared, points});
    if (tally_.combo > 1)
        events.push_back({.kind = Event::Kind::Combo, .count = tally_.combo});
    if (coins > 0)
        events.push_back({Event::Kind::Coins, well_.piece(), cleared, coins});

    const int earned = kRubbishForRows[rows] + (tally_.combo >= kComboThatSends ? 1 : 0);
    const int cancelled = std::min(earned, waitingRows());
    dueSteps_.erase(dueSteps_.begin(), dueSteps_.begin() + cancelled);
    tally_.sent += earned - cancelled;
    if (earned > cancelled)
        events.push_back({.kind = Event::Kind::Sent, .count = earned - cancelled});
}

// Rubbish rows that enter together have their gap in the same columns.
bool Board::letRubbishIn(Events& events) {
    const int rows = std::min(dueRows(), kMostRubbishAtOnce);
    if (rows == 0)
        return true;
    const int columns = field().columns();
    const int gap = gaps_.between(0, columns - rules_.rubbishGap);
    Field::Row row{};
    for (int x = 0; x < columns; ++x)
        if (x < gap || x >= gap + rules_.rubbishGap)
            row[x].special = Block::Special::Rubbish;
    if (rules_.coinsInRubbish)
        row[(gap + rules_.rubbishGap + gaps_.below(columns - rules_.rubbishGap)) % columns].special =
            Block::Special::Coin;
    const bool inside = field().top() >= rows;
    for (int each = 0; each < rows; ++each)
        well_.raise(row);
    dueSteps_.erase(dueSteps_.begin(), dueSteps_.begin() + rows);
    events.push_back({.kind = Event::Kind::Rose, .count = rows});
    return inside;
}

void Board::bringInNext() {
    if (!isPuzzle()) {
        if (!well_.bringInInterrupted())
            bringIn(offer_.taken(random_));
        return;
    }
    offer_ = {rules_.setOffers[tally_.pieces].shapes, 0};
    well_.bringIn(offer_.shapes.front());
}

void Board::bringIn(Shape shape) {
    well_.bringIn(shape);
    offer_ = offerFor(well_, previous_, rules_.picker, rules_.keepsOut, random_);
}

void Board::fields(Fields saved) {
    saved["state"].choice(state_, {"playing", "buried", "stopped", "outOfOffers"});
    saved["steps"].number(steps_, 0, kMostSteps);
    random_.fields(saved["random"]);
    gaps_.fields(saved["gaps"]);
    well_.fields(saved);
    offer_.fields(saved["offer"]);
    saved["previous"].optional(previous_, shapeFields);
    saved["dueSteps"].list(dueSteps_, kMostWaitingRows, [this](int& due, Fields each) {
        each.number(due, 0, steps_ + kRubbishWarningSteps);
    });
    tally_.fields(saved["tally"]);
    saved.require(!playing() || well_.pieceFits());
    saved.require(isPuzzle() ? !playing() || tally_.pieces < std::ssize(rules_.setOffers)
                             : state_ != State::OutOfOffers);
}

} // namespace petka::tetris
