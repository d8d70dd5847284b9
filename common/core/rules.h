#pragma once

#include "common/core/input.h"
#include "common/core/modes.h"
#include "common/core/random.h"
#include "common/core/status.h"

#include <functional>
#include <memory>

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
    virtual void fields(Fields saved) = 0;
};

template <typename Round, typename Computer>
class RoundOf final : public AnyRound {
public:
    template <typename Mode>
    RoundOf(const Mode& mode, Seed seed) : round_(mode, seed), computer_(seed) {}

    std::vector<int> step(const Input& input) override {
        std::vector<int> kinds;
        for (const auto& event : round_.step(input))
            kinds.push_back(static_cast<int>(event.kind));
        return kinds;
    }
    Input computerInput() override { return computer_.decide(round_); }
    Status status() const override { return round_.status(); }
    void fields(Fields saved) override { round_.fields(saved); }

private:
    Round round_;
    Computer computer_;
};

struct Rules {
    std::vector<std::string_view> modes;
    std::function<std::unique_ptr<AnyRound>(std::string_view mode, Seed seed)> start;
};

/// `modes` is the game's table of modes, which outlives the result.
template <typename Round, typename Computer, typename Modes>
Rules rulesOf(const Modes& modes) {
    Rules rules;
    for (const auto& mode : modes)
        rules.modes.push_back(mode.id);
    rules.start = [&modes](std::string_view mode, Seed seed) {
        return std::make_unique<RoundOf<Round, Computer>>(modeNamed(modes, mode), seed);
    };
    return rules;
}

enum class SimulatedPlayer { Computer, Idle };

/// Plays `round` for at most `limitSteps`.
inline Status simulate(AnyRound& round, SimulatedPlayer player, int limitSteps) {
    for (int step = 0; step < limitSteps && !round.status().over(); ++step)
        round.step(player == SimulatedPlayer::Computer ? round.computerInput() : Input());
    Status status = round.status();
    if (!status.over())
        status.outcome = Outcome::Stopped;
    return status;
}

template <typename Round, typename Computer, typename Mode>
Status simulate(const Mode& mode, Seed seed, SimulatedPlayer player, int limitSteps) {
    RoundOf<Round, Computer> round(mode, seed);
    return simulate(round, player, limitSteps);
}

} // namespace petka
