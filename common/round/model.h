#pragma once

#include "common/core/computer/human_limits.h"
#include "common/core/input/input.h"
#include "common/round/recipe.h"
#include "common/round/result.h"

#include <concepts>
#include <variant>

/// The interface of a real-time game's model, and two templates that help to implement it.
namespace petka {

/// A game's long run, in which the player collects upgrades.
struct RunFacts {
    std::string_view mode{}; ///< Empty if the game has no run.
    int terms = 1;           ///< The greatest value of the run's option kTermOption, which counts from 1.
};
inline constexpr auto kTermOption = "term";

struct GameFacts {
    std::string_view id;
    /// The version of the rules. Raise it when play or the saved state changes; see docs/architecture.md.
    int simulation = 1;
    /// A test fails if the computer player finishes the campaign in fewer minutes than this.
    int leastCampaignMinutes = 0;
    /// The areas in which a simulated random player moves the pointer: outside stages, and in stages.
    Box pointerArea{};
    Box stagePointerArea = pointerArea;
    /// A seed with which the computer passes every stage in Show Me. A test holds it to that.
    Seed showingSeed = 1;
    RunFacts run{};
    /// Whether a second player can play beside the first in this round. Null if that is never so.
    bool (*takesPartner)(const Setup&) = nullptr;
    /// Whether this mode uses `stagePointerArea` too. Null if none does.
    bool (*pointsAsInStage)(const Setup&) = nullptr;

    /// Makes the game's own pieces of a daily challenge's recipe. Null if it has none.
    PieceMaker makePiece = nullptr;
    /// Whether a round needs every point that the pointer has passed. If null or false, a person's input
    /// has only the last point of each step, which keeps a replay small.
    bool (*followsPath)(const Setup&) = nullptr;
    /// Throws StageError if a player's stage can be played but never passed. Null if the model's constructor
    /// finds all such faults. A saved round or a replay is not held to this check.
    void (*checkWinnable)(const Stage&) = nullptr;

    const Box& pointerAreaOf(const Setup& setup) const {
        return setup.stage || (pointsAsInStage != nullptr && pointsAsInStage(setup)) ? stagePointerArea
                                                                                     : pointerArea;
    }
    bool isRun(std::string_view mode) const { return !mode.empty() && mode == run.mode; }
};

/// The requirements on a real-time game's class `Game`. Its constructor throws StageError for a bad stage.
template <typename Game>
concept GameModel =
    std::copyable<Game> && std::constructible_from<Game, const Setup&> &&
    requires(Game game, const Game seen, Game::ComputerPlayer computer, Input input, Fields saved) {
        { Game::kFacts } -> std::convertible_to<GameFacts>;
        { Game::kModeTable.front().id } -> std::convertible_to<std::string_view>;
        { Game::kModeTable.front().scoring } -> std::convertible_to<int>;
        game.step(input).front().kind;
        game.fields(saved);
        // The aids are no part of the saved fields. They are set after loading, and again at each change.
        game.setAids(SeatAids());
        // The speed at which the round's steps are to run in real time, as a percentage of normal.
        { seen.pacePercent() } -> std::convertible_to<int>;
        { seen.status() } -> std::convertible_to<Status>;
        // Where Player 1 is in the game's world, for a rival's ghost. Zero in a game with no such place.
        { seen.position() } -> std::same_as<Vec>;
        { seen.result() } -> std::same_as<Result>;
        { computer.decide(seen) } -> std::convertible_to<Input>;
    };

/// A base for a `Game` that runs one of several models, whose `step` methods must all return the same type.
template <typename... Models>
class OneOfModels {
public:
    using Choice = std::variant<Models...>;

    explicit OneOfModels(Choice model) : model_(std::move(model)) {}

    template <typename Visitor>
    decltype(auto) visit(Visitor visitor) const {
        return std::visit(visitor, model_);
    }

    /// Returns the model, which has to be a `Model`.
    template <typename Model>
    const Model& as() const {
        return std::get<Model>(model_);
    }

    auto step(const Input& input) {
        return std::visit([&](auto& model) { return model.step(input); }, model_);
    }
    void fields(Fields saved) {
        std::visit([&](auto& model) { model.fields(saved); }, model_);
    }
    void setAids(const SeatAids& aids) {
        std::visit([&](auto& model) { model.setAids(aids); }, model_);
    }

    int pacePercent() const {
        return visit([](const auto& model) { return model.pacePercent(); });
    }

    Status status() const {
        return visit([](const auto& model) { return model.status(); });
    }
    Result result() const {
        return visit([](const auto& model) { return model.result(); });
    }

private:
    Choice model_;
};

/// The `ComputerPlayer` of a OneOfModels. `Computers` has a computer player for each of its models.
template <typename... Computers>
class OneOfComputers : Computers... {
public:
    explicit OneOfComputers(Seed seed, const human::Skill& skill = human::kSkilled)
        : Computers(seed, skill)... {}
    OneOfComputers(Seed seed, const human::Skill& skill, Seat seat) : Computers(seed, skill, seat)... {}
    OneOfComputers(const Setup& setup, const human::Skill& skill)
        : OneOfComputers(setup.seed + setup.computerSeed, skill) {}

    using Computers::decide...;

    template <typename... Models>
    Input decide(const OneOfModels<Models...>& game) {
        return game.visit([this](const auto& model) -> Input { return this->decide(model); });
    }
};

inline bool isStageForTwo(const Setup& setup) {
    return setup.stage && setup.stage->seats == 2;
}

/// A `ComputerPlayer` with a `Member` in each seat. The second Member plays if the Setup has a
/// `simulatedPartner`, or if `kIsForTwo` says that the round always has two people in it.
template <typename Member, bool (*kIsForTwo)(const Setup&) = isStageForTwo>
class ComputerTeam {
public:
    explicit ComputerTeam(Seed seed) : first_(seed) {}
    ComputerTeam(const Setup& setup, const human::Skill& skill) : first_(setup, skill) {
        if (setup.simulatedPartner || kIsForTwo(setup))
            second_.emplace(~(setup.seed + setup.computerSeed), skill, Seat::Second);
    }

    Input decide(const auto& game) {
        Input input = first_.decide(game);
        if (second_)
            input[Seat::Second] = second_->decide(game)[Seat::First];
        return input;
    }

private:
    Member first_;
    std::optional<Member> second_;
};

} // namespace petka
