// Prints the difficulty table of each campaign, and the balance of the modes, of each run and of the Family
// Cup, and fails if one falls short of a demand. The arguments `campaigns`, a game's id, `modes`, `runs`,
// `cup`, `events` and `daily` choose a part; `events` is the cup without its families, and
// `daily=NAME` the daily challenges whose recipes have NAME in their names. With --sample fewer seeds and
// cups are played.

#include "app/cli/catalog.h"
#include "tests/difficulty/challenge_balance.h"
#include "tests/difficulty/cup_balance.h"
#include "tests/difficulty/difficulty.h"
#include "tests/difficulty/mode_balance.h"
#include "tests/difficulty/run_balance.h"

#include <iostream>

namespace {

/// Measures the campaigns of the games in `only`, or of all games if it names none.
QStringList measureCampaigns(bool sample, const QStringList& only) {
    const QMap<QString, petka::Rules> games = petka::realTimeGames();
    // The computer does not play for the extra goals of the stages that are shown elsewhere. A player in
    // top_marks_test.cpp does.
    const QMap<QString, petka::test::Difficulty::Terms> terms{
        {"bubbles",
         {.puzzles = {"old-bazaar", "aqueduct", "pearls", "old-town", "makedonium", "new-years-tree"}}},
        {"tetris",
         {.shownElsewhere = {"bookshelf", "corridor", "the-proof"},
          .puzzles = {"homework", "bookshelf", "the-proof"}}}};
    QStringList faults;
    for (auto game = games.begin(); game != games.end(); ++game) {
        if (!only.isEmpty() && !only.contains(game.key()))
            continue;
        std::cout << game.key().toStdString();
        if (game->stages.empty()) {
            std::cout << " has no campaign to measure.\n";
            continue;
        }
        const petka::test::Difficulty difficulty(*game, terms.value(game.key()),
                                                 sample ? 4 : petka::test::Difficulty::kSeeds);
        std::cout << "\n\n" << difficulty.table().toStdString() << std::flush;
        for (const QString& fault : difficulty.faults())
            faults << game.key() + ": " + fault;
    }
    return faults;
}

QStringList measureRuns(bool sample) {
    // A run of `evolution` takes 12 of 20 mutations, so two builds nearly always share more than a third.
    const std::map<std::string_view, petka::test::RunBalance::Terms> terms{
        {"semester", {"rooms", 7, 10, 18, 25, 3}}, {"evolution", {"giants", 1, 9, 15, 15, 1}}};
    QStringList faults;
    for (const petka::Rules& game : petka::realTimeGames()) {
        if (game.facts.run.mode.empty())
            continue;
        const petka::test::RunBalance balance(game, terms.at(game.facts.run.mode), sample ? 20 : 50);
        std::cout << game.facts.run.mode << "\n\n" << balance.table().toStdString();
        for (const QString& fault : balance.faults())
            faults << QString::fromUtf8(game.facts.run.mode) + ": " + fault;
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

// The sample is four weeks, in which every recipe comes once.
QStringList measureDaily(bool sample, const QString& only) {
    const petka::test::ChallengeBalance balance =
        petka::test::measureChallenges(petka::realTimeGames(), QDate(2027, 1, 1), sample ? 28 : 365, only);
    std::cout << "daily\n\n" << balance.table.toStdString() << std::flush;
    return balance.faults;
}

} // namespace

int main(int argc, char** argv) {
    QStringList parts(argv + 1, argv + argc);
    const bool sample = parts.removeAll("--sample") > 0;
    QStringList faults;
    faults << measureCampaigns(sample, parts.contains("campaigns") ? QStringList() : parts);
    if (parts.isEmpty() || parts.contains("modes")) {
        const petka::test::ModeBalance modes = petka::test::measureModes(petka::realTimeGames(), 50);
        std::cout << "modes\n\n" << modes.table.toStdString();
        faults << modes.faults;
    }
    if (parts.isEmpty() || parts.contains("runs"))
        faults << measureRuns(sample);
    if (parts.isEmpty() || parts.contains("cup") || parts.contains("events"))
        faults << measureCup(sample, !parts.contains("events"));
    for (const QString& part : parts.isEmpty() ? QStringList{"daily"} : parts.filter("daily"))
        faults << measureDaily(sample, part.section('=', 1));
    for (const QString& fault : faults)
        std::cout << "MISSED: " << fault.toStdString() << '\n';
    return faults.isEmpty() ? 0 : 1;
}
