#pragma once

#include "common/core/step_clock.h"
#include "common/game/game_form.h"
#include "common/game/round_view.h"

namespace petka {

/// The Demonstration of a real-time game, in which the computer plays an event, or else the campaign's
/// first stage.
template <GameModel Game>
class RoundDemonstration final : public Demonstration {
public:
    using View = ViewOf<typename RoundOf<Game>::Events::value_type>;
    /// Returns the view of a new round of `stage`, and sets the playfield up for it.
    using MakeView = std::function<std::unique_ptr<View>(const Game& game, const StageInfo& stage)>;

    RoundDemonstration(const Showing& showing, MakeView makeView)
        : keys_(showing.keys),
          setup_(showing.event != nullptr
                     ? showing.game.rules.setupOfEvent(*showing.event, Game::kFacts.showingSeed)
                     : showing.game.rules.setupOf(stageMode(0), Game::kFacts.showingSeed)),
          stage_(showing.game.describeSetup(setup_)), makeView_(std::move(makeView)) {
        restart();
    }

    Handling advance(double seconds, Playfield& playfield) override {
        if (round_->status().over())
            restart();
        Handling handling{.pointer = pointer_};
        for (int due =
                 clock_.advance(std::chrono::nanoseconds(qRound64(1e7 * seconds * round_->pacePercent())));
             due > 0; --due) {
            const Input input = round_->computerInput();
            round_->step(input);
            for (const auto& event : round_->events())
                view_->show(event);
            for (const SeatInput& seat : input.seats)
                note(seat, handling);
        }
        pointer_ = handling.pointer;
        view_->advance(seconds, playfield);
        return handling;
    }

    void paint(Canvas& canvas) const override { view_->paint(canvas); }

private:
    void restart() {
        view_.reset();
        round_ = std::make_unique<RoundOf<Game>>(setup_, Game(setup_));
        view_ = makeView_(round_->game(), stage_);
    }

    void note(const SeatInput& seat, Handling& handling) const {
        for (const Control& control : keys_.controls())
            if (control.button && seat.held.has(*control.button))
                handling.controls << control.id;
        handling.clicks = handling.clicks || seat.click || seat.drag;
        if (!seat.path.empty()) {
            handling.movesPointer =
                handling.movesPointer || handling.pointer != view_->positionOf(seat.path.back());
            handling.pointer = view_->positionOf(seat.path.back());
        }
        if (seat.drag)
            handling.pointer = view_->positionOf(*seat.drag);
    }

    const KeyMap& keys_;
    Setup setup_;
    StageInfo stage_;
    MakeView makeView_;
    std::unique_ptr<RoundOf<Game>> round_;
    std::unique_ptr<View> view_;
    StepClock clock_;
    std::optional<QPointF> pointer_;
};

} // namespace petka
