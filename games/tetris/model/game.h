#pragma once

#include "common/round/one_of_models.h"
#include "games/tetris/model/campaign/stage_round.h"
#include "games/tetris/model/link/linked_round.h"
#include "games/tetris/model/sprint.h"

#include <memory>

namespace petka::tetris {

/// A round between two computers. Its session shares it, and feeds it what the other computer sends.
struct Linked {
    std::shared_ptr<LinkedRound> round;

    Events step(const Input& input) const { return round->step(input); }
    Status status() const { return round->status(); }
    void fields(Fields saved) const { round->fields(saved); }
};

/// A round of any mode or stage.
struct Game : OneOfModels<Round, Versus, Sprint, StageRound, Linked> {
    explicit Game(const Linked& linked) : OneOfModels(linked) {}
    Game(const Mode& mode, Seed seed) : OneOfModels(modelOf(mode, seed)) {}
    Game(const Stage& stage, Seed seed) : OneOfModels(StageRound(stage, seed)) {}

    /// Null unless it is played between two computers.
    const LinkedRound* linked() const {
        return as<Linked>() != nullptr ? as<Linked>()->round.get() : nullptr;
    }
    /// Null unless it is played by the original's rules, here or between two computers.
    const Round* original() const { return linked() != nullptr ? linked()->round() : as<Round>(); }
    /// Null unless it is a match: in a mode, in a stage or between two computers.
    const Versus* match() const {
        if (linked() != nullptr)
            return linked()->match();
        return as<StageRound>() != nullptr ? as<StageRound>()->match() : as<Versus>();
    }
    /// Whether it is a match of two people who share this computer.
    bool isMatchAtOneKeyboard() const { return as<Versus>() != nullptr && !as<Versus>()->hasRival(); }

private:
    static OneOfModels modelOf(const Mode& mode, Seed seed) {
        switch (mode.form) {
        case Mode::Form::VersusComputer: return OneOfModels(Versus(seed, kUsualRival));
        case Mode::Form::VersusPerson: return OneOfModels(Versus(seed, {}));
        case Mode::Form::Sprint: return OneOfModels(Sprint(seed));
        default: return OneOfModels(Round(mode, seed));
        }
    }
};

} // namespace petka::tetris
