// Prints the difficulty table of each campaign, and fails if one falls short of a demand. With --sample the
// random, the idle and the aided player get 4 seeds a stage instead of 20.
#include "app/cli/catalog.h"
#include "tests/difficulty/difficulty.h"

#include <iostream>

int main(int argc, char** argv) {
    const int blindSeeds =
        QStringList(argv, argv + argc).contains("--sample") ? 4 : petka::test::Difficulty::kSeeds;
    const QMap<QString, petka::Rules> games = petka::realTimeGames();
    // The computer does not play for these stages' extra goals. A player in top_marks_test.cpp does.
    const QMap<QString, QStringList> shownElsewhere{{"tetris", {"bookshelf", "corridor", "the-proof"}}};
    bool missed = false;
    for (auto game = games.begin(); game != games.end(); ++game) {
        std::cout << game.key().toStdString();
        if (game->stages.empty()) {
            std::cout << " has no campaign to measure.\n";
            continue;
        }
        const petka::test::Difficulty difficulty(*game, shownElsewhere.value(game.key()), blindSeeds);
        std::cout << "\n\n" << difficulty.table().toStdString();
        for (const QString& fault : difficulty.faults())
            std::cout << "MISSED: " << fault.toStdString() << '\n';
        missed = missed || !difficulty.faults().isEmpty();
    }
    return missed ? 1 : 0;
}
