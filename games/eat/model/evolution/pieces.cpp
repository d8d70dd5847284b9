#include "games/eat/model/evolution/pieces.h"

#include "common/core/stage/stage_reader.h"
#include "games/eat/model/evolution/world_maker.h"

namespace petka::eat {
namespace {

constexpr int kPlacingTries = 200;

/// Puts `symbol` into open water in the columns from `first` to `last`.
void placeInWater(std::vector<std::string>& rows, char symbol, int first, int last, Random& random) {
    for (int attempt = 0; attempt < kPlacingTries; ++attempt) {
        std::string& row = rows[random.between(1, static_cast<int>(rows.size()) - 2)];
        if (char& cell = row[random.between(first, last)]; cell == '.') {
            cell = symbol;
            return;
        }
    }
}

} // namespace

std::string makePiece(std::span<const StageLine> words, Random& random) {
    parseChoice<int>(words.front(), {"world"});
    const int homes = numberOfPiece(words, 1, 0, 9);
    const auto realm = parseChoice<Realm>(words.back(), {"drop", "pond", "sea", "space"});
    const std::string world = makeWorld(realm, random);
    std::vector<std::string> rows;
    for (const StageLine& row : splitLines(world.substr(world.find("map:\n"))))
        if (!row.text.empty() && row.text != "map:")
            rows.push_back(row.text);
    const int columns = static_cast<int>(rows.front().size());
    for (int home = 0; home < homes; ++home)
        placeInWater(rows, static_cast<char>('1' + home), columns * home / homes,
                     columns * (home + 1) / homes - 1, random);
    return "realm: " + words.back().text + "\nmap:\n" + linesOf(rows);
}

} // namespace petka::eat
