// The input is a saved cup's file. No mutation would get past its checksum, so the checksum is renewed. A cup
// that is accepted is played to its end.

#include "common/storage/cup/saved_cup.h"

#include "common/cup/praise.h"
#include "common/storage/sealed_json.h"
#include "tests/fuzz/fuzzer.h"

namespace petka::fuzz {

void tryInput(const QByteArray& input) {
    // Writing JSON is recursive, so the deepest nesting goes to the parser as it is.
    const bool shallow = input.count('[') + input.count('{') < 5000;
    const nlohmann::json file =
        shallow ? nlohmann::json::parse(input.begin(), input.end(), nullptr, false) : nlohmann::json();
    try {
        SavedCup saved =
            parseSavedCup(file.contains("cup") ? sealedText(kSavedCupFormat, "cup", file["cup"]) : input);
        const QByteArray text = savedCupText(saved);
        expect(savedCupText(parseSavedCup(text)) == text, "a cup survives saving");
        saved.turn.reset();
        for (int merit = 0; !saved.cup.over(); ++merit) {
            if (saved.cup.heat().over())
                saved.cup.begin(*saved.cup.offer().at(0));
            expect(saved.cup.entrants().at(saved.cup.chooser()).present, "whoever chooses is present");
            saved.cup.record(std::array{merit % 3, merit % 2});
            parseSavedCup(savedCupText(saved));
        }
        expect(cup::praiseFor(saved.cup).size() == saved.cup.ranking().size(), "everyone is praised");
    } catch (const BadSavedRound& bad) {
        expect(bad.fault() != BadSavedRound::Fault::TooLarge || input.size() > kLargestSavedRoundBytes,
               "the cause is right");
    }
}

} // namespace petka::fuzz
