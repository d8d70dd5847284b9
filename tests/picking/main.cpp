// Sets a picker that reads the well against every fixed preference among the pieces, and fails if one does as
// well.
#include "tests/games/tetris/model/picking.h"

#include <atomic>
#include <iostream>
#include <thread>

namespace petka::tetris {
namespace {

constexpr int kPickingSeeds = 200;
constexpr int kEndlessPieces = 1'000'000;

/// The last two of an order are never picked from three, so their own order makes no difference.
std::vector<Preference> everyPreference() {
    std::vector<Preference> all;
    Preference order = kShapes;
    for (bool more = true; more; more = std::ranges::next_permutation(order).found)
        if (order[5] < order[6])
            all.push_back(order);
    return all;
}

bool readingWins() {
    const int reading = buryOver(kPickingSeeds, {}, kEndlessPieces).pieces;
    std::cout << "Reading the well: " << reading / kPickingSeeds << " pieces a game" << '\n';
    // A preference is played only until it has used more pieces than reading did for all the seeds.
    const std::vector<Preference> preferences = everyPreference();
    std::vector<Burials> results(preferences.size());
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::jthread& worker : workers)
        worker = std::jthread([&] {
            for (std::size_t index = next++; index < preferences.size(); index = next++)
                results[index] = buryOver(kPickingSeeds, preferences[index], reading);
        });
    workers.clear();

    const auto best = std::ranges::max_element(results, {}, &Burials::games);
    const Preference& order = preferences[best - results.begin()];
    std::cout << "Of " << preferences.size() << " preferences, the one that came furthest reached seed "
              << best->games << ": ";
    for (const Shape shape : order)
        std::cout << kShapeLetters[static_cast<int>(shape)];
    std::cout << ", " << buryOver(kPickingSeeds, order, kEndlessPieces).pieces / kPickingSeeds
              << " pieces a game\n";
    return std::ranges::min(results, {}, &Burials::pieces).pieces > reading;
}

} // namespace
} // namespace petka::tetris

int main() {
    return petka::tetris::readingWins() ? 0 : 1;
}
