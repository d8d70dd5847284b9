// The input is a recipe of the daily challenge, which is expanded with the pieces of each game.
#include "common/round/recipe.h"

#include "app/cli/catalog.h"
#include "tests/fuzz/fuzzer.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    static const QMap<QString, Rules> games = realTimeGames();
    for (const Rules& game : games) {
        const auto expanded = [&] {
            Random random(input.size());
            return expandRecipe(input.toStdString(), random, game.facts.makePiece);
        };
        try {
            const std::string text = expanded();
            expect(text == expanded(), "one seed gives one text");
        } catch (const StageError& error) {
            expect(error.line() >= 1, "a refusal names a line");
        }
    }
}

} // namespace petka::fuzz
