// The costliest second that the computer meets in any mode of a game, stepped and painted whole.
#include "tests/bench/frames.h"
#include "tests/support/showcase.h"

#include <ctime>

namespace petka::bench {
namespace {

constexpr Seed kScoutedSeeds = 2;
constexpr int kScoutedSeconds = 420;
constexpr int kSamplesPerSecond = 3;

struct Moment {
    QString mode;
    Seed seed = 0;
    int second = 0;
    std::clock_t cost = 0;
};

Moment scoutRound(const GameInfo& game, const QString& mode, Seed seed) {
    test::Showcase app({1920, 1080});
    app.watch(game.id, mode, seed);
    Moment busiest;
    for (int second = 0; second < kScoutedSeconds; ++second) {
        std::clock_t cost = 0;
        for (int sample = 0; sample < kSamplesPerSecond; ++sample) {
            if (!app.play(kFramesPerSecond / kSamplesPerSecond))
                return busiest;
            app.paint(); // draws what is new into the cache, as the frames in between would have
            const std::clock_t before = std::clock();
            app.paint();
            cost += std::clock() - before;
        }
        if (cost > busiest.cost)
            busiest = {mode, seed, second, cost};
    }
    return busiest;
}

const Moment& busiestMoment(const GameInfo& game) {
    static QMap<QString, Moment> known;
    if (!known.contains(game.id))
        for (const ModeInfo& mode : game.modes)
            for (Seed seed = 1; seed <= kScoutedSeeds; ++seed)
                known[game.id] =
                    std::ranges::max(known[game.id], scoutRound(game, mode.id, seed), {}, &Moment::cost);
    return known[game.id];
}

void busiestSecond(benchmark::State& state, const GameInfo& game, QSize size) {
    const Moment& moment = busiestMoment(game);
    state.SetLabel(
        QString("%1, seed %2, at %3 s").arg(moment.mode).arg(moment.seed).arg(moment.second).toStdString());
    test::Showcase app(size);
    app.watch(game.id, moment.mode, moment.seed);
    for (int left = moment.second * kFramesPerSecond; left > 0; --left)
        if (app.play(1) && left <= 2 * kFramesPerSecond)
            app.paint();
    app.paint();
    while (state.KeepRunning()) {
        app.play(1);
        app.paint();
    }
}

} // namespace

void addBusiestSeconds() {
    for (const char* id : {"bubbles", "adventures", "tetris", "eat"})
        addAtEachSize(QString("busiest/") + id, 1, [id](benchmark::State& state, QSize size) {
            busiestSecond(state, *findGame(id), size);
        });
}

} // namespace petka::bench
