#include "games/hive/view/demonstration.h"

#include "common/paint/playfield.h"
#include "games/hive/model/level_text.h"
#include "games/hive/view/board/computer_hand.h"

namespace petka::hive {
namespace {

constexpr double kFullCombSeconds = 2.5;

/// The computer first tries a poor cell and sends the bee back, so that every gesture is shown.
std::vector<ComputerHand::Move> demonstratedMoves() {
    constexpr Drop kPoorDrop{1, {1, 4}};
    std::vector<ComputerHand::Move> moves = ComputerHand::movesFor({{0, {1, 2}}, {2, {2, 4}}, {1, {0, 1}}});
    moves.insert(moves.begin(), {{ComputerHand::Move::Kind::Take, kPoorDrop},
                                 {ComputerHand::Move::Kind::Drop, kPoorDrop},
                                 {ComputerHand::Move::Kind::SendBack, kPoorDrop}});
    return moves;
}

/// Returns the control of the arrow key that is nearest in direction to `way`.
QString arrowAlong(QPointF way) {
    if (std::abs(way.x()) > std::abs(way.y()))
        return way.x() < 0 ? "left" : "right";
    return way.y() < 0 ? "up" : "down";
}

class CombDemonstration final : public Demonstration {
public:
    Handling advance(double seconds, Playfield& playfield) override {
        secondsFull_ += computer_.finished() ? seconds : 0;
        if (secondsFull_ > kFullCombSeconds) {
            computer_ = freshHand();
            painter_.flowTo(computer_.board());
            secondsFull_ = 0;
        }
        const Hand hand = computer_.hand();
        const QPointF before = pointer();
        const std::optional<ComputerHand::Move::Kind> click = computer_.advance(seconds);
        Handling handling{.movesPointer = pointer() != before, .pointer = pointer()};
        if (handling.movesPointer)
            handling.controls << arrowAlong(pointer() - before);
        if (click) {
            handling.clicks = click != ComputerHand::Move::Kind::SendBack;
            handling.controls << (handling.clicks ? "drop" : "return");
            painter_.flowTo(computer_.board(), hand);
            if (computer_.board().full())
                painter_.celebrate();
        }
        painter_.advance(seconds);
        playfield.refreshChanges();
        return handling;
    }

    void paint(Canvas& canvas) const override { painter_.paint(canvas, computer_.hand()); }

private:
    ComputerHand freshHand() const { return {empty_, painter_.geometry(), demonstratedMoves()}; }
    QPointF pointer() const { return computer_.hand().pointer.value_or(QPointF()); }

    Board empty_{demonstrationLevel()};
    BoardPainter painter_{empty_};
    ComputerHand computer_ = freshHand();
    double secondsFull_ = 0;
};

} // namespace

std::vector<Gesture> gestures() {
    return {{Symbol::Move, PHRASE("Hive", "Choose a cell"), {"left", "up", "down", "right"}, MouseUse::Move},
            {Symbol::Drop, PHRASE("Hive", "Take or drop"), {"drop"}, MouseUse::LeftButton},
            {Symbol::Undo, PHRASE("Hive", "Send back"), {"return"}, MouseUse::RightButton}};
}

Level demonstrationLevel() {
    return parseLevels("bees: -\\/ - -\n.oooo\nooooo\n.oooo").front();
}

std::unique_ptr<Demonstration> demonstrate(const Showing& /*showing*/, Playfield& playfield) {
    playfield.setWorld(BoardPainter::kWorld.adjusted(-10, -14, 10, -56));
    return std::make_unique<CombDemonstration>();
}

} // namespace petka::hive
