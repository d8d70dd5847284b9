// What a family's years of play cost at the start, at a save and on quitting.
#include "common/replay/shelf.h"
#include "common/storage/challenge_history.h"
#include "common/storage/family_shelf.h"
#include "common/text/challenge.h"
#include "games/hive/view/hive_form.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/draft.h"
#include "tests/bench/family.h"
#include "tests/support/replays.h"
#include "tests/support/showcase.h"

#include <QDirIterator>
#include <QElapsedTimer>

#include <benchmark/benchmark.h>

namespace petka::bench {
namespace {

constexpr int kDaysOfPlay = 3 * 365;

void fillTables(const PlayerProfile& player, const GameInfo& game) {
    std::vector<ModeInfo> tables = game.rankedModes();
    for (const StageInfo& stage : game.campaign.stages)
        if (stage.file != nullptr)
            tables.push_back(stage.mode);
    for (const ModeInfo& mode : tables)
        for (int score = 1; score <= int{RecordTable::kLength}; ++score)
            player.shared().changeHousehold(game.records(mode).addition(
                {true, 100 * score, 60'000, 80, clock::today(), player.name()}, {player.id()}));
}

/// Gives every player the computer's first round of each mode and stage, of up to a quarter of an hour.
void fillShelves(Profile& profile, const GameInfo& game) {
    for (const Rules::Mode& mode : game.rules.modes) {
        const SharedReplay replay = test::recordRound(game.rules, game.rules.setupOf(mode.id, 1), 900);
        for (const QByteArray bytes = replayBytes(*replay);
             const PlayerProfile& player : players::all(profile))
            shelf::write(QDir(player.replaysFolder()), {game.id + '-' + replay->header.mode}, bytes);
    }
}

void playForYears(Profile& profile) {
    players::rename(players::last(profile), "Player 1");
    while (players::all(profile).size() < players::kMost)
        players::add(profile, QString("Player %1").arg(players::all(profile).size() + 1), 0);
    const GameInfo& hive = *findGame("hive");
    for (const PlayerProfile& player : players::all(profile)) {
        for (const GameInfo& game : catalog()) {
            fillTables(player, game);
            player.change([&game](ProfileValues& values) {
                progress::countRound(values, game.id, {}, 0);
                for (const StageInfo& stage : game.campaign.stages)
                    progress::keepMark(values, game.id, stage.key, kTopMark);
            });
        }
        for (int daysAgo = 0; daysAgo < kDaysOfPlay; ++daysAgo) {
            const QDate day = clock::today().addDays(-daysAgo);
            hive::daily::pass(player, day);
            profile.changeHousehold(challenge::completion(
                player.id(), day,
                {.state = challenge::State::Done, .merit = 100, .game = challenge::gameOn(day)}));
            profile.changeHousehold(hive.records(*hive.mode("daily"), day)
                                        .addition({true, 0, 60'000, 0, day, player.name()}, {player.id()}));
        }
        for (int level = 1; level <= 200; ++level)
            family_shelf::add(player, hive::shelfStageOf(hive::campaignLevel(level)));
    }
    for (const GameInfo& game : catalog())
        fillShelves(profile, game);
    profile.flush();
}

} // namespace

QString familyFolder() {
    static const QTemporaryDir temporary;
    static const QString folder = [] {
        QString path = qEnvironmentVariable("PETKA_FAMILY", temporary.path());
        if (Profile profile(path); players::all(profile).size() == 1)
            playForYears(profile);
        return path;
    }();
    return folder;
}

namespace {

/// From reading the profile to the painted home page, in CPU time of all threads.
void start(benchmark::State& state, bool family) {
    const QTemporaryDir empty;
    const QString folder = family ? familyFolder() : empty.path();
    while (state.KeepRunning()) {
        Profile profile(folder);
        Language language;
        Sound sound(profile);
        MainWindow window({players::last(profile), sound}, language, "en");
        window.present(false);
        benchmark::DoNotOptimize(window.grab());
    }
}
BENCHMARK_CAPTURE(start, new, false)
    ->Name("saving/start-new")
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(start, family, true)
    ->Name("saving/start-family")
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

/// A stage's result, which changes three files: the totals, the player's table and the shared one.
void saveResult(benchmark::State& state) {
    Profile profile(familyFolder());
    const PlayerProfile player = players::last(profile);
    const GameInfo& game = *findGame("bubbles");
    int score = 10'000;
    while (state.KeepRunning()) {
        const Status status{Outcome::Won, ++score, 1};
        profile.changeHousehold(
            ranked(game, player, {{game.setupOf("stage-1")}, Result::ofOneSide(status)}).keep);
        profile.flush();
    }
}
BENCHMARK(saveResult)
    ->Name("saving/result")
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

double kilobytesIn(const QString& folder) {
    qint64 bytes = 0;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
        bytes += file.nextFileInfo().size();
    return static_cast<double>(bytes) / 1000;
}

/// Quitting at its worst: the only save of the day, which makes the day's backup.
void quit(benchmark::State& state) {
    const QDateTime today = clock::now();
    int day = 0;
    while (state.KeepRunning()) {
        state.PauseTiming();
        clock::set(today.addDays(++day));
        auto profile = std::make_unique<Profile>(familyFolder());
        state.ResumeTiming();
        profile->set(settings::kGeometry, QString::number(day));
        profile.reset();
    }
    clock::set(today);
    state.counters["backup_KB"] = kilobytesIn(backups::list(familyFolder()).front().folder);
    state.counters["replays_KB"] = kilobytesIn(familyFolder() + "/replays");
    state.counters["petka.ini_KB"] =
        static_cast<double>(QFileInfo(familyFolder() + "/petka.ini").size()) / 1000;
}
BENCHMARK(quit)->Name("saving/quit")->Iterations(20)->UseRealTime()->Unit(benchmark::kMillisecond);

/// A move, and the turn of the event loop that starts its save and paints it. Earlier saves are under way.
void hiveMove(benchmark::State& state) {
    constexpr int kPauseBetweenMovesMs = 20;
    test::Showcase app(MainWindow::kDefaultSize, "en", familyFolder());
    hive::LevelScreen& screen =
        static_cast<hive::HiveForm&>(
            app.window.openGame(*findGame("hive"), Launch{findGame("hive")->setupOf("1")}))
            .level();
    QApplication::processEvents();

    std::vector<double> ms;
    while (state.KeepRunning()) {
        QElapsedTimer timer;
        timer.start();
        screen.change([&](hive::Attempt& attempt) {
            attempt.showSolution(screen.puzzle().solutions.first, (ms.size() + 1) % 2);
        });
        QApplication::processEvents();
        ms.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        state.SetIterationTime(ms.back() / 1000);
        QThread::msleep(kPauseBetweenMovesMs);
    }
    std::ranges::sort(ms);
    state.counters["p95_ms"] = ms[ms.size() * 95 / 100];
    state.counters["worst_ms"] = ms.back();
}
BENCHMARK(hiveMove)
    ->Name("saving/hive-move")
    ->Iterations(300)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace petka::bench
