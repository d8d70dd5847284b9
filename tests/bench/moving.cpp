// Exporting and importing a family's years of play, with a waiting round for each player in each game.
#include "app/shell/catalog.h"
#include "common/storage/moving/export_file.h"
#include "common/storage/moving/import.h"
#include "common/storage/players.h"
#include "tests/bench/family.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace petka::bench {
namespace {

SavedRound roundAfterFiveSeconds(const GameInfo& game) {
    Setup setup = game.setupOf("stage-1", 1);
    const std::unique_ptr<AnyRound> round = game.rules.start(setup);
    for (int step = 0; step < stepsInSeconds(5); ++step)
        round->step(round->computerInput());
    setup.state = round->state();
    return {{}, game.id, setup, QDateTime::currentDateTimeUtc()};
}

/// Holds that family as a file, and as a profile into which the file has been imported.
struct MovedFamily {
    MovedFamily() {
        Profile original(familyFolder());
        moving::Bundle bundle = moving::collect(original);
        for (const GameInfo& game : catalog()) {
            if (!game.isRealTime())
                continue;
            SavedRound round = roundAfterFiveSeconds(game);
            for (std::vector<SavedRound>& rounds : bundle.rounds) {
                round.id = newRoundId();
                rounds.push_back(round);
            }
        }
        replaceFile(file, moving::exportText(bundle));
        Profile moved(profile);
        moving::importInto(moved, bundle);
    }

    QTemporaryDir folder;
    QString file = folder.filePath("family.petka");
    QString profile = folder.filePath("profile");
};

const MovedFamily& movedFamily() {
    static const MovedFamily family;
    return family;
}

void exportFamily(benchmark::State& state) {
    const MovedFamily& family = movedFamily();
    while (state.KeepRunning()) {
        Profile profile(family.profile);
        moving::exportTo(family.file, profile);
    }
    state.counters["file_KB"] = static_cast<double>(QFileInfo(family.file).size()) / 1000;
}
BENCHMARK(exportFamily)->Name("moving/export")->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);

void importFamily(benchmark::State& state, bool again) {
    const MovedFamily& family = movedFamily();
    const QTemporaryDir empty;
    int count = 0;
    while (state.KeepRunning()) {
        Profile profile(again ? family.profile : empty.filePath(QString::number(++count)));
        moving::importInto(profile, moving::readExport(family.file));
    }
}
BENCHMARK_CAPTURE(importFamily, first, false)
    ->Name("moving/import")
    ->Iterations(3)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importFamily, again, true)
    ->Name("moving/import-again")
    ->Iterations(3)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace petka::bench
