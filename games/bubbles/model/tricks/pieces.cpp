#include "games/bubbles/model/tricks/pieces.h"

#include "common/core/stage/stage_reader.h"
#include "games/bubbles/model/court/picture.h"
#include "games/bubbles/model/tricks/trick_grid.h"

namespace petka::bubbles {
namespace {

/// Draws machines of one level until one fits a gate that `pickGate` gives.
Grid composeAny(int level, Random& random, const std::function<TrickPart()>& pickGate) {
    for (;;) {
        const TrickPart gate = pickGate();
        const TrickPart& machine = *random.pick(partsOfLevel(builtInTrickParts().machines, level));
        if (std::optional<Grid> grid = compose(gate, machine, random)) {
            if (random.chance(50))
                mirror(*grid);
            return *grid;
        }
    }
}

/// Returns a gate with no walls, whose machine hangs somewhere in the upper air.
TrickPart openSky(Random& random) {
    TrickPart gate{"sky", 1, Grid(kRows, std::string(kColumns, '.'))};
    std::string& row = gate.rows[random.between(3, 4)];
    row[random.between(5, kColumns - 6)] = TrickParts::kMachineMark;
    return gate;
}

} // namespace

std::string makePiece(std::span<const StageLine> words, Random& random) {
    enum class Piece { Place, Machine, Trick };
    const auto piece = parseChoice<Piece>(words.front(), {"place", "machine", "trick"});
    if (piece == Piece::Place)
        return random.pick(builtInTrickParts().places);
    const int level = numberOfPiece(words, 1, 1, TrickParts::kLevels);
    if (piece == Piece::Machine)
        return waveOf(composeAny(level, random, [&] { return openSky(random); }));
    const auto gates = partsOfLevel(builtInTrickParts().gates, level);
    Grid grid = composeAny(random.between(1, 2), random, [&] { return *random.pick(gates); });
    takePath(grid);
    return waveOf(grid);
}

} // namespace petka::bubbles
