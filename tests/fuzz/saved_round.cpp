// The input is a saved round's file. No mutation would get past its checksum, so it is also read without one,
// and its state is loaded and played on.
#include "common/storage/saved_round.h"

#include "app/cli/catalog.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/random_input.h"

namespace petka::fuzz {
namespace {

constexpr int kStepsPlayed = 120;

void playOn(const Rules& rules, std::string_view mode, const std::string& state) {
    const std::unique_ptr<AnyRound> round = rules.start(mode, 1);
    const auto fields = std::bind_front(&AnyRound::fields, round.get());
    try {
        Fields::load(state, fields);
    } catch (const ImpossibleState&) {
        return;
    }
    const std::string saved = Fields::save(fields);
    Fields::load(saved, fields);
    expect(Fields::save(fields) == saved, "a loaded state survives saving");
    test::RandomInput player(state.size(), {0, 0, 800, 450});
    for (int step = 0; step < kStepsPlayed; ++step)
        round->step(player.next());
}

} // namespace

void tryInput(const QByteArray& input) {
    try {
        const SavedRound round = parseSavedRound(input);
        expect(parseSavedRound(savedRoundText(round)) == round, "a file survives saving");
    } catch (const BadSavedRound& bad) {
        expect(bad.fault() != BadSavedRound::Fault::TooLarge || input.size() > kLargestSavedRoundBytes,
               "the cause is right");
    }

    // The state is the file's last field, so it ends before the last two braces.
    static const QMap<QString, Rules> games = realTimeGames();
    const QByteArray marker = R"("state":)";
    const qsizetype start = input.indexOf(marker);
    if (start < 0)
        return;
    const QByteArray head = input.left(start);
    const QByteArray state = input.mid(start + marker.size()).trimmed();
    for (const QString& game : games.keys())
        for (const std::string_view mode : games[game].modes)
            if (head.contains(game.toUtf8()) && head.contains(QByteArrayView(mode)))
                playOn(games[game], mode, state.left(state.size() - 2).toStdString());
}

} // namespace petka::fuzz
