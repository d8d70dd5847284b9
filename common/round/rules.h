#pragma once

#include "common/core/computer/blind_player.h"
#include "common/core/modes.h"
#include "common/core/stage/marks.h"

#include <functional>
#include <memory>
#include <vector>

/// A real-time game for tools that have no window and know no game: the command line, tests and fuzzers.
namespace petka {

/// A round of some game, with that game's computer player.
class AnyRound {
public:
    virtual ~AnyRound() = default;

    /// Returns the kinds of the events, as numbers.
    virtual std::vector<int> step(const Input& input) = 0;
    /// What the computer does now. Call it once a step.
    virtual Input computerInput() = 0;
    virtual Status status() const = 0;
    /// Nothing unless this is a round of a stage.
    virtual std::optional<StageResult> stageResult() const = 0;
    /// One of the game's own measures; nothing if this round has no such measure.
    virtual std::optional<int> count(std::string_view measure) const = 0;
    virtual void fields(Fields saved) = 0;
};

template <typename Round, typename Computer>
class RoundOf final : public AnyRound {
public:
    /// `mode` is a row of the game's modes, or a Stage that outlives the round.
    template <typename Mode>
    RoundOf(const Mode& mode, Seed seed, const human::Skill& skill = human::kSkilled)
        : round_(mode, seed), computer_(seed, skill) {
        if constexpr (std::same_as<Mode, Stage>)
            stage_ = &mode;
    }

    std::vector<int> step(const Input& input) override {
        std::vector<int> kinds;
        for (const auto& event : round_.step(input))
            kinds.push_back(static_cast<int>(event.kind));
        return kinds;
    }
    Input computerInput() override { return computer_.decide(round_); }
    Status status() const override { return round_.status(); }
    std::optional<StageResult> stageResult() const override {
        if constexpr (PlaysStages<Round>)
            if (stage_ != nullptr)
                return resultOf(*stage_, round_);
        return {};
    }
    std::optional<int> count(std::string_view measure) const override {
        if constexpr (requires { round_.count(measure); })
            return round_.count(measure);
        return {};
    }
    void fields(Fields saved) override { round_.fields(saved); }

private:
    Round round_;
    Computer computer_;
    const Stage* stage_ = nullptr;
};

struct Rules {
    /// The ids of the game's modes, and then of its stages.
    std::vector<std::string> modes;
    std::span<const Stage> stages;
    /// The least length that the campaign has to have; see docs/stages.md.
    int leastCampaignMinutes = 0;
    /// Where a person's pointer can be, in a mode and in a stage.
    Box pointerArea;
    Box stagePointerArea;
    std::function<std::unique_ptr<AnyRound>(std::string_view mode, Seed, const human::Skill&)> make;

    std::unique_ptr<AnyRound> start(std::string_view mode, Seed seed) const {
        return make(mode, seed, human::kSkilled);
    }
};

/// `modes` is the game's table of modes. It and the stages outlive the result.
template <typename Round, typename Computer, typename Modes>
Rules rulesOf(const Modes& modes, const Box& pointerArea, std::span<const Stage> stages = {},
              int leastCampaignMinutes = 0) {
    Rules rules{{}, stages, leastCampaignMinutes, pointerArea, pointerArea, {}};
    for (const auto& mode : modes)
        rules.modes.emplace_back(mode.id);
    for (std::size_t index = 0; index < stages.size(); ++index)
        rules.modes.push_back(stageMode(index));
    rules.make = [&modes, stages](std::string_view mode, Seed seed, const human::Skill& skill) {
        for (std::size_t index = 0; index < stages.size(); ++index)
            if constexpr (PlaysStages<Round>)
                if (mode == stageMode(index))
                    return std::make_unique<RoundOf<Round, Computer>>(stages[index], seed, skill);
        return std::make_unique<RoundOf<Round, Computer>>(modeNamed(modes, mode), seed, skill);
    };
    return rules;
}

enum class SimulatedPlayer { Computer, Novice, Random, Idle };
/// In the order of the enumeration.
inline constexpr std::array kSimulatedPlayerNames{"computer", "novice", "random", "idle"};

struct Simulation {
    Status status;
    int mark = kNoMark;
    std::optional<int> waves{}; ///< cleared, in a mode that counts them
};

/// Plays a round for at most `limitSteps`.
inline Simulation simulate(const Rules& rules, std::string_view mode, Seed seed, SimulatedPlayer player,
                           int limitSteps) {
    const std::unique_ptr<AnyRound> round =
        rules.make(mode, seed, player == SimulatedPlayer::Novice ? human::kNovice : human::kSkilled);
    BlindPlayer blind(seed, round->stageResult() ? rules.stagePointerArea : rules.pointerArea);
    for (int step = 0; step < limitSteps && !round->status().over(); ++step) {
        if (player == SimulatedPlayer::Idle)
            round->step({});
        else
            round->step(player == SimulatedPlayer::Random ? blind.decide() : round->computerInput());
    }
    Simulation result{round->status(), round->stageResult().value_or(StageResult{}).mark(),
                      round->count("waves")};
    if (!result.status.over())
        result.status.outcome = Outcome::Stopped;
    return result;
}

/// The same for a test of one model, which has no Rules at hand.
template <typename Round, typename Computer, typename Mode>
Status simulate(const Mode& mode, Seed seed, SimulatedPlayer player, int limitSteps) {
    const std::array modes{mode};
    return simulate(rulesOf<Round, Computer>(modes, {}), mode.id, seed, player, limitSteps).status;
}

} // namespace petka
