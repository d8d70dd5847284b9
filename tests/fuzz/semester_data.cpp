#include "games/adventures/model/campaign/plan.h"
#include "games/adventures/model/semester/room_maker.h"
#include "tests/fuzz/fuzzer.h"

namespace petka::fuzz {

// The input is tried as the file of upgrades and as the file of rooms.
void tryInput(const QByteArray& input) {
    using namespace adventures;
    const std::string text = input.toStdString();
    try {
        for (const Boon& boon : parseBoons(text))
            expect(boon.parts.empty() || boon.parts.size() == 2, "a combination has two parts");
    } catch (const StageError& error) {
        expect(error.line() >= 1, "a refusal names a line");
    }
    try {
        for (const RoomDesign& design : parseRoomDesigns(text))
            readRoomPlan(layOut(design, {.seed = text.size(), .term = kTerms}));
    } catch (const StageError& error) {
        expect(error.line() >= 1, "a refusal names a line");
    }
}

} // namespace petka::fuzz
