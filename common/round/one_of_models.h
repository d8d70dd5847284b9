#pragma once

#include "common/core/computer/human_limits.h"
#include "common/core/input/input.h"
#include "common/core/status.h"

#include <concepts>
#include <string_view>
#include <variant>

/// Joins the models of a game whose modes or stages have rules of their own, so that the runner and the tools
/// see one. All return the same kind of event.
namespace petka {

/// A game derives from this, and adds the constructors that choose a model for a mode and for a stage.
template <typename... Models>
class OneOfModels {
public:
    template <typename Model>
        requires(std::same_as<Model, Models> || ...)
    explicit OneOfModels(const Model& model) : model_(model) {}

    /// Null if the round is of another model.
    template <typename Model>
    const Model* as() const {
        return std::get_if<Model>(&model_);
    }
    template <typename Visitor>
    decltype(auto) visit(Visitor visitor) const {
        return std::visit(visitor, model_);
    }

    auto step(const Input& input) {
        return std::visit([&](auto& model) { return model.step(input); }, model_);
    }
    Status status() const {
        return visit([](const auto& model) { return model.status(); });
    }
    void fields(Fields saved) {
        std::visit([&](auto& model) { model.fields(saved); }, model_);
    }
    /// Nothing from a model that counts nothing.
    std::optional<int> count(std::string_view measure) const {
        return visit([measure](const auto& model) {
            if constexpr (requires { model.count(measure); })
                return model.count(measure);
            else
                return std::optional<int>();
        });
    }

private:
    std::variant<Models...> model_;
};

/// One computer player for each model.
template <typename... Computers>
class OneOfComputers : Computers... {
public:
    explicit OneOfComputers(Seed seed, const human::Skill& skill = human::kSkilled)
        : Computers(seed, skill)... {}

    using Computers::decide...;

    template <typename... Models>
    Input decide(const OneOfModels<Models...>& game) {
        return game.visit([this](const auto& model) -> Input { return this->decide(model); });
    }
};

} // namespace petka
