#include "games/bubbles/model/tricks/trick_maker.h"

#include "games/bubbles/model/tricks/trick_grid.h"

namespace petka::bubbles {
namespace {

struct Recipe {
    int gateLevel;
    int machineLevel;
    int leastDegrees; ///< The narrowest window that the best throw may have.
    int mostDegrees;  ///< The widest.
};

constexpr std::array<Recipe, kTricksPerRound> kRecipes{{{1, 1, 14, 90},
                                                        {1, 2, 11, 24},
                                                        {2, 1, 10, 18},
                                                        {2, 2, 8, 14},
                                                        {2, 3, 7, 12},
                                                        {3, 2, 6, 11},
                                                        {3, 3, 6, 10},
                                                        {3, 4, 5, 9},
                                                        {4, 3, 4, 8},
                                                        {4, 4, 4, 7}}};
/// A gate is tried with this many machines before the next gate is.
constexpr int kTriesPerGate = 4;
/// After this many failures the maker falls back on the recipe before, so that its time stays bounded.
constexpr int kTriesPerRecipe = 16;

/// The gates of a level come in an order that the round's seed sets, so that a round seldom repeats one.
const TrickPart& gateFor(Seed seed, int index, int level, int attempt) {
    std::vector<const TrickPart*> gates = partsOfLevel(builtInTrickParts().gates, level);
    Random(seed, Stream::Arrivals).shuffle(gates);
    return *gates[(index + 3 * (attempt / kTriesPerGate)) % gates.size()];
}

} // namespace

// The places are listed town by town, so a round travels from Skopje to Kruševo.
Trick makeTrick(Seed seed, int index) {
    const TrickParts& parts = builtInTrickParts();
    Random random(seedOfItem(seed, index));
    const auto places = static_cast<int>(parts.places.size());
    const std::string& place = parts.places[(index * places + random.below(places)) / kTricksPerRound];
    for (int attempt = 0;;) {
        const Recipe& recipe = kRecipes[std::max(0, index - attempt / kTriesPerRecipe)];
        const TrickPart& machine = *random.pick(partsOfLevel(parts.machines, recipe.machineLevel));
        std::optional<Grid> grid = compose(gateFor(seed, index, recipe.gateLevel, attempt), machine, random);
        // A drawing that does not fit costs little time, and so seldom counts as an attempt.
        attempt += grid || random.chance(10) ? 1 : 0;
        if (!grid)
            continue;
        if (random.chance(50))
            mirror(*grid);
        std::string text = place + "darts: 1\n" + takePath(*grid);
        text += waveOf(*grid);
        if (const std::optional<Solution> solution =
                solve(readPlan(text), recipe.leastDegrees, recipe.mostDegrees))
            return {text, *solution};
    }
}

void Trick::fields(Fields saved) {
    saved["text"].text(text);
    saved["x"].number(solution.x, kTourAir.left, kTourAir.right);
    saved["degreesFromLeft"].number(solution.degreesFromLeft, 0, 180);
    saved["windowDegrees"].number(solution.windowDegrees, 0, 180);
}

} // namespace petka::bubbles
