// The input is a saved round's file of any format. No mutation would get past its checksum, so the checksum
// is renewed. The round is then upgraded, loaded and played on.
#include "common/storage/saved_round.h"

#include "app/cli/catalog.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/random_input.h"

#include <QCryptographicHash>

#include <nlohmann/json.hpp>

namespace petka::fuzz {
namespace {

constexpr int kStepsPlayed = 120;

QByteArray withTrueChecksum(const QByteArray& input) {
    nlohmann::json file = nlohmann::json::parse(input.begin(), input.end(), nullptr, false);
    if (!file.contains("round"))
        return input;
    const QByteArray round = QByteArray::fromStdString(file["round"].dump());
    file["checksum"] = QCryptographicHash::hash(round, QCryptographicHash::Sha256).toHex().toStdString();
    return QByteArray::fromStdString(file.dump());
}

void playOn(const Rules& rules, Setup setup) {
    const auto isKnown = [&](const Rules::Mode& mode) {
        return mode.id == setup.mode && mode.stage == nullptr;
    };
    if (!setup.stage && std::ranges::none_of(rules.modes, isKnown))
        return;
    std::unique_ptr<AnyRound> round;
    try {
        round = rules.start(setup);
        round->result();
    } catch (const std::runtime_error&) { // ImpossibleState or StageError
        return;
    }
    setup.state = round->state();
    expect(rules.start(setup)->state() == setup.state, "a loaded state survives saving");
    test::RandomInput player(setup.state.size(), {0, 0, 800, 450});
    for (int step = 0; step < kStepsPlayed; ++step)
        round->step(player.next());
}

} // namespace

void tryInput(const QByteArray& input) {
    static const QMap<QString, Rules> games = realTimeGames();
    try {
        // Writing JSON is recursive, so the deepest nesting goes to the parser as it is.
        const SavedRound round =
            parseSavedRound(input.count('[') + input.count('{') < 5000 ? withTrueChecksum(input) : input);
        const QByteArray text = savedRoundText(round);
        expect(savedRoundText(parseSavedRound(text)) == text, "a file survives saving");
        if (games.contains(round.game))
            playOn(games[round.game], round.setup);
    } catch (const BadSavedRound& bad) {
        expect(bad.fault() != BadSavedRound::Fault::TooLarge || input.size() > kLargestSavedRoundBytes,
               "the cause is right");
    }
}

} // namespace petka::fuzz
