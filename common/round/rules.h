#pragma once

#include "common/round/model.h"

#include <stop_token>

/// A real-time game as seen by code that knows no particular game: the runner, petka-cli and the tests.
namespace petka {

/// A round of any game, together with that game's computer player.
class AnyRound {
public:
    virtual ~AnyRound() = default;

    /// Advances one step, and returns the `kind` of each event of that step, cast to int.
    virtual std::vector<int> step(const Input& input) = 0;
    /// Returns what the computer player does in the next step. Call it once a step.
    virtual Input computerInput() = 0;
    /// Returns the aids in force: those of the Setup, or of the latest Input that changed them.
    virtual const SeatAids& aids() const = 0;
    /// Returns the speed at which the aids and twists want the steps to run, as a percentage of normal.
    virtual int pacePercent() const = 0;
    virtual Status status() const = 0;
    virtual Result result() const = 0;
    virtual Vec position() const = 0;
    /// Returns a number that changes in a step that is slow because it generates a scene. A replay stores the
    /// state after such a step, so that no seek has to run it.
    virtual int scene() const = 0;
    /// Copies the model, and returns a function that serialises the copy on any thread.
    virtual std::function<std::string()> snapshot() const = 0;
    /// Returns the model's fields as JSON, for `Setup::state`.
    std::string state() const { return snapshot()(); }
};

template <GameModel Game>
class RoundOf final : public AnyRound {
public:
    using Events = decltype(std::declval<Game>().step(Input()));

    RoundOf(const Setup& setup, Game game, const human::Skill& skill = human::kSkilled)
        : game_(std::move(game)), computer_(setup, skill), stage_(setup.stage), aids_(setup.aids) {
        if (!setup.state.empty())
            loadState(game_, setup.state);
        game_.setAids(aids_);
    }

    const Game& game() const { return game_; }
    const Events& events() const { return events_; }

    std::vector<int> step(const Input& input) override {
        if (input.aids)
            game_.setAids(aids_ = *input.aids);
        events_ = stage_ && stage_->conditions.measure && status().over() ? Events() : game_.step(input);
        std::vector<int> kinds;
        for (const auto& event : events_)
            kinds.push_back(static_cast<int>(event.kind));
        return kinds;
    }
    Input computerInput() override { return computer_.decide(game_); }
    const SeatAids& aids() const override { return aids_; }
    int pacePercent() const override {
        return game_.pacePercent() * (stage_ ? stage_->conditions.speed() : 1);
    }
    Status status() const override {
        return stage_ ? withinLimit(game_.status(), stage_->conditions) : game_.status();
    }
    Result result() const override { return stage_ ? game_.result().graded(*stage_) : game_.result(); }
    Vec position() const override { return game_.position(); }
    int scene() const override {
        if constexpr (requires { game_.scene(); })
            return game_.scene();
        return 0;
    }
    std::function<std::string()> snapshot() const override {
        return [copy = game_] { return stateOf(copy); };
    }

private:
    Game game_;
    Game::ComputerPlayer computer_;
    std::shared_ptr<const Stage> stage_;
    SeatAids aids_;
    Events events_;
};

/// A real-time game's modes and stages, and the factory for its rounds.
struct Rules {
    struct Mode {
        std::string id;
        int scoring = 1;
        const Stage* stage = nullptr;
    };

    GameFacts facts{};
    std::vector<Mode> modes{}; ///< The game's modes, followed by its stages as "stage-1", "stage-2", ...
    std::span<const Stage> stages{};
    std::unique_ptr<AnyRound> (*make)(const Setup&, const human::Skill&) = nullptr;

    /// Returns the mode or stage with this id. For an unknown id, returns a default Mode with that id.
    Mode mode(std::string_view id) const;
    /// Returns the id under which a mode is stored. Only a stage's id changes, to "stage-KEY".
    std::string storedId(std::string_view modeId) const;
    /// Returns the mode or stage that has this `storedId`, or null.
    const Mode* storedMode(std::string_view id) const;
    Setup setupOf(std::string_view modeId, Seed seed) const;
    /// Returns the setup for a stage that a player has written. Throws StageError if it is unplayable.
    Setup setupOf(const Stage& own, Seed seed) const;
    /// Returns the setup for a stage that is in no campaign and is known to be playable, such as a cup's
    /// event.
    Setup setupOfEvent(const Stage& event, Seed seed) const;
    /// Returns the setup in which the computer shows how a campaign stage is passed. Its seed is fixed, and
    /// its aids are such that the computer passes every stage.
    Setup showingOf(std::string_view modeId) const;
    /// Throws StageError for a faulty stage, and ImpossibleState for a faulty state.
    std::unique_ptr<AnyRound> start(const Setup& setup) const { return make(setup, human::kSkilled); }
};

/// Returns the rules of a game. `stages` is its campaign, and has to outlive the returned Rules.
template <GameModel Game>
Rules rulesOf(std::span<const Stage> stages = {}) {
    Rules rules{.facts = Game::kFacts, .stages = stages};
    for (const auto& mode : Game::kModeTable)
        rules.modes.push_back({std::string(mode.id), mode.scoring});
    for (std::size_t index = 0; index < stages.size(); ++index)
        rules.modes.push_back({stageMode(index), stages[index].scoring, &stages[index]});
    rules.make = [](const Setup& setup, const human::Skill& skill) -> std::unique_ptr<AnyRound> {
        return std::make_unique<RoundOf<Game>>(setup, Game(setup), skill);
    };
    return rules;
}

enum class SimulatedPlayer { Computer, Novice, Random, Idle, Circler };
/// The values of `--player`, in the order of SimulatedPlayer.
inline constexpr std::array kSimulatedPlayerNames{"computer", "novice", "random", "idle", "circler"};

/// A callback of `simulate`. It is called before each step with that step's input, and at the end with null.
using Onlooker = std::function<void(const AnyRound&, const Input* next)>;

/// Plays a round with no window. A round that is not over after `limitSteps`, or when `stop` is requested,
/// has the outcome Stopped. A pace aid gives the computer and the novice as much more time to react as it
/// gives a person.
Result simulate(const Rules& rules, const Setup& setup, SimulatedPlayer player, int limitSteps,
                const Onlooker& onlooker = {}, const std::stop_token& stop = {});

} // namespace petka
