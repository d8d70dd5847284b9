#pragma once

#include "common/round/model.h"
#include "games/hive/model/timed/problem.h"

#include <memory>

namespace petka::hive {

struct Event {
    enum class Kind { Taken, Dropped, Lifted, Refused, Done, Failed, NextComb };
    Kind kind;
    Cell cell{};
};

/// A timed round's pointer counts columns and rows of the comb. This row is the tray: a column for each bee.
inline constexpr int kTrayRow = -1;
/// In the task Cover, the best drops earn this many stars, and each tenth less of honey costs one.
inline constexpr int kMostStars = 5;
inline constexpr Button kNextBeeButton = Button::Hold;
inline constexpr Button kSendBackButton = Button::Undo;

/// Returns the pointer's position at the middle of a cell, or of a place in the tray.
constexpr Vec pointerAt(Cell cell) {
    return Vec{2 * cell.column + 1, 2 * cell.row + 1} / 2;
}

/// Returns the input that, in the task Level, makes the board hold just these drops.
Input moveTo(const std::vector<Drop>& drops);

struct Mode {
    std::string_view id;
    int scoring = 1;
};

class Computer;

/// The Hive against the clock, for the Family Cup: one comb after another. A bee is put into the player's
/// hand whenever one is in the tray, so that a drop takes one click.
class Game {
public:
    using ComputerPlayer = OneOfComputers<Computer>;
    static constexpr GameFacts kFacts{.id = "hive", .pointerArea = {0, kTrayRow, 9, 7}};
    static constexpr std::array kModeTable{Mode{"timed"}};

    /// Throws StageError for a faulty stage.
    explicit Game(const Setup& setup);

    std::vector<Event> step(const Input& input);
    void fields(Fields saved);
    void setAids(const SeatAids& aids) { pacePercent_ = aids.front().pacePercent; }
    int pacePercent() const { return pacePercent_; }
    Status status() const;
    Result result() const;
    Vec position() const { return pointerAt(cursor_); }

    const Plan& plan() const { return *plan_; }
    const Problem& problem() const { return *problem_; }
    const Board& board() const { return board_; }
    /// Returns the index of the comb in play, counted from 0.
    int comb() const { return comb_; }
    std::optional<int> held() const { return held_; }
    /// Returns the cell, or the place in the tray, that the pointer was last at.
    Cell cursor() const { return cursor_; }
    /// Returns the stars that the comb in play earns as it stands, in the task Cover.
    int starsOfComb() const;
    /// Whether the comb is over, and on show until the next comes.
    bool resting() const { return restSteps_ > 0; }

private:
    std::shared_ptr<const Problem> problemOfComb() const;
    void click(std::vector<Event>& events);
    void makeWholeMove(const SeatInput& move, std::vector<Event>& events);
    void lift(int bee, std::vector<Event>& events);
    /// Takes the first bee in the tray that comes after the one in hand, if there is one.
    void takeNext();
    void judgeComb(std::vector<Event>& events);
    /// Returns the cells that the player has filled on the comb in play.
    int freshCells() const;

    std::shared_ptr<const Plan> plan_;
    Seed seed_;
    int pacePercent_ = 100;
    Status status_; ///< Its score is the number of cells filled on the earlier combs.
    int comb_ = 0;
    int combsDone_ = 0;
    int stars_ = 0;
    int restSteps_ = 0;
    std::shared_ptr<const Problem> problem_ = problemOfComb();
    Board board_ = problem_->start;
    std::optional<int> held_;
    Cell cursor_{kTrayRow, -1};
};

/// The computer player. It takes a set time for each step of the graded solver, and now and then drops a bee
/// on a wrong cell.
class Computer {
public:
    explicit Computer(Seed seed, const human::Skill& skill = human::kSkilled)
        : random_(seed, Stream::Computer), skill_(skill) {}

    SeatInput decide(const Game& game);

private:
    /// Returns the cell or the place in the tray to click next.
    Cell chooseClick(const Game& game);
    SeatInput solveAtOnce(const Level& level);

    Random random_;
    human::Skill skill_;
    int comb_ = -1;
    int waitSteps_ = 0;
    std::optional<Cell> target_;
    std::optional<std::vector<Drop>> solution_; ///< Used only with Task::Level.
    Vec pointer_ = pointerAt({kTrayRow, 4});
};

} // namespace petka::hive
