#pragma once

#include "common/core/human_limits.h"
#include "common/core/input.h"
#include "common/core/stage.h"
#include "common/core/status.h"

#include <variant>

/// Joins the two models of a game whose campaign has rules of its own, so that the runner and the tools see
/// one. Both return the same kind of event.
namespace petka {

template <typename ModeRound, typename StageRound>
class ModeOrStage {
public:
    template <typename Mode>
    ModeOrStage(const Mode& mode, Seed seed) : round_(std::in_place_type<ModeRound>, mode, seed) {}
    ModeOrStage(const Stage& stage, Seed seed) : round_(std::in_place_type<StageRound>, stage, seed) {}
    explicit ModeOrStage(const ModeRound& round) : round_(round) {}
    explicit ModeOrStage(const StageRound& round) : round_(round) {}

    /// One of the two is null.
    const ModeRound* ofMode() const { return std::get_if<ModeRound>(&round_); }
    const StageRound* ofStage() const { return std::get_if<StageRound>(&round_); }

    auto step(const Input& input) {
        return std::visit([&](auto& round) { return round.step(input); }, round_);
    }
    Status status() const {
        return std::visit([](const auto& round) { return round.status(); }, round_);
    }
    void fields(Fields saved) {
        std::visit([&](auto& round) { round.fields(saved); }, round_);
    }
    std::optional<int> count(std::string_view measure) const {
        return ofStage() == nullptr ? std::nullopt : ofStage()->count(measure);
    }

private:
    std::variant<ModeRound, StageRound> round_;
};

template <typename ModeComputer, typename StageComputer>
class ModeOrStageComputer {
public:
    explicit ModeOrStageComputer(Seed seed, const human::Skill& skill = human::kSkilled)
        : ofMode_(seed, skill), ofStage_(seed, skill) {}

    template <typename Round>
    Input decide(const Round& round) {
        if (round.ofStage() != nullptr)
            return ofStage_.decide(*round.ofStage());
        return ofMode_.decide(*round.ofMode());
    }

private:
    ModeComputer ofMode_;
    StageComputer ofStage_;
};

} // namespace petka
