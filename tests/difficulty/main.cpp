// Prints the difficulty table of each campaign and the balance of the Family Cup, and fails if one falls
// short of a demand. The arguments `campaigns`, `cup` and `events` choose a part; `events` is the cup without
// its families. With --sample fewer seeds and cups are played.

#include "app/cli/catalog.h"
#include "tests/difficulty/cup_balance.h"
#include "tests/difficulty/difficulty.h"

#include <iostream>

namespace {

QStringList measureCampaigns(bool sample) {
    const QMap<QString, petka::Rules> games = petka::realTimeGames();
    // The computer does not play for these stages' extra goals. A player in top_marks_test.cpp does.
    const QMap<QString, QStringList> shownElsewhere{{"tetris", {"bookshelf", "corridor", "the-proof"}}};
    QStringList faults;
    for (auto game = games.begin(); game != games.end(); ++game) {
        std::cout << game.key().toStdString();
        if (game->stages.empty()) {
            std::cout << " has no campaign to measure.\n";
            continue;
        }
        const petka::test::Difficulty difficulty(*game, shownElsewhere.value(game.key()),
                                                 sample ? 4 : petka::test::Difficulty::kSeeds);
        std::cout << "\n\n" << difficulty.table().toStdString() << std::flush;
        for (const QString& fault : difficulty.faults())
            faults << game.key() + ": " + fault;
    }
    return faults;
}

QStringList measureCup(bool sample, bool withFamilies) {
    const petka::cup::RulesByGame games = petka::rulesOfEvents();
    const int cups = sample ? 25 : 100;
    const petka::test::CupBalance balance(games, sample ? 5 : 20, withFamilies ? cups : 0);
    std::cout << "cup\n\n" << balance.tables().toStdString();
    return balance.faults();
}

} // namespace

int main(int argc, char** argv) {
    QStringList parts(argv + 1, argv + argc);
    const bool sample = parts.removeAll("--sample") > 0;
    QStringList faults;
    if (parts.isEmpty() || parts.contains("campaigns"))
        faults << measureCampaigns(sample);
    if (parts.isEmpty() || parts.contains("cup") || parts.contains("events"))
        faults << measureCup(sample, !parts.contains("events"));
    for (const QString& fault : faults)
        std::cout << "MISSED: " << fault.toStdString() << '\n';
    return faults.isEmpty() ? 0 : 1;
}
