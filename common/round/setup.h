#pragma once

#include "common/core/input/aids.h"
#include "common/core/maths/random.h"
#include "common/core/stage/stage.h"

#include <algorithm>
#include <memory>

namespace petka {

/// Named numbers that a game's model reads as a round starts, such as upgrades or the size of the field.
using RoundOptions = std::map<std::string, int, std::less<>>;

/// The mode id of a stage that a player has opened from a file, and that belongs to no campaign.
inline constexpr std::string_view kOwnStage = "own-stage";
/// The mode id of a player's one ranked try at a day's challenge. Practice has the mode kOwnStage.
inline constexpr std::string_view kChallenge = "challenge";

/// Everything that a round starts from. The same setup and the same inputs always give the same result.
struct Setup {
    /// The version of the game's simulation, which rises with any change of play or state.
    int simulation = 1;
    /// The version of the mode's scoring, which rises only when scores can no longer be compared.
    int scoring = 1;
    std::string mode{};
    std::shared_ptr<const Stage> stage{}; ///< Null unless the round plays a stage.
    Seed seed = 0;
    RoundOptions options{};
    /// The model's saved fields as JSON, for a round that is continued or retried. Empty for a new round.
    std::string state{};
    SeatAids aids{}; ///< The aids at the start. `Input::aids` changes them during play.
    /// Added to `seed` for a computer player's slips, so that two of them play one round differently.
    Seed computerSeed = 0;
    /// If true, simulated players take both seats of a round that `GameFacts::takesPartner`.
    bool simulatedPartner = false;

    /// Sets the round's seed. In a stage that has a seed of its own, this varies only the computer player.
    void setSeed(Seed wanted) {
        const std::optional<Seed> own = stage ? stage->seed : std::nullopt;
        seed = own.value_or(wanted);
        computerSeed = own ? wanted : computerSeed;
    }
    /// Whether the round plays a stage that is in no campaign.
    bool isLooseStage() const { return mode == kOwnStage || mode == kChallenge; }

    /// Returns the stage's twists and measure. A round that is not a stage has none.
    const Conditions& conditions() const {
        static const Conditions none;
        return stage ? stage->conditions : none;
    }

    /// Returns the option clamped to its limits, or `fallback` if the setup lacks it.
    int option(std::string_view name, int fallback, int least, int most) const {
        const auto found = options.find(name);
        return found == options.end() ? fallback : std::clamp(found->second, least, most);
    }
};

/// Whether two setups have the same mode and, for a stage outside the campaign, also the same stage text.
inline bool isSameMode(const Setup& one, const Setup& other) {
    return one.mode == other.mode && (!one.isLooseStage() || one.stage->text == other.stage->text);
}

} // namespace petka
