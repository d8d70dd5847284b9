// How long the Family Cup keeps a family waiting, in a window of 1920 x 1080 with eight players.

#include "app/shell/cup/cup_page.h"
#include "common/game/real_time_form.h"
#include "tests/bench/frames.h"
#include "tests/support/showcase.h"
#include "tests/support/waiting_cup.h"

#include <benchmark/benchmark.h>

namespace petka::bench {

namespace {

void cupWaits(benchmark::State& state) {
    std::map<std::string, double> worst;
    while (state.KeepRunning()) {
        for (const Stage& event : builtInEvents()) {
            test::Showcase app({1920, 1080}, "");
            for (int player = 1; player < (event.seats == 2 ? 2 : cup::kMostPlayers); ++player)
                players::add(app.household, QString::number(player), player)
                    .set(settings::kLanguage, player % 2 == 0 ? "mk" : "ru");
            test::saveCupAt(app.household, event.key);
            app.window.openCup();
            const auto time = [&](const char* name, const std::function<void()>& action) {
                worst[name] = std::max(worst[name], msToFrame(app, action));
            };
            const auto press = [&app] { qobject_cast<QAbstractButton*>(app.window.focusWidget())->click(); };
            time("opening_ms", press);
            press();
            while (!app.window.cupPage()->cup()->heat().over()) {
                time("turn_ms", press);
                RoundRunner& runner = static_cast<RealTimeForm*>(app.window.cupPage()->form())->runner();
                runner.abandon();
                time(app.window.cupPage()->cup()->heat().over() ? "standings_ms" : "hand_over_ms",
                     [&runner] { emit runner.ended(); });
            }
        }
    }
    for (const auto& [name, ms] : worst)
        state.counters[name] = ms;
}
BENCHMARK(cupWaits)->Name("cup/worst-waits")->Iterations(1)->Unit(benchmark::kSecond);

} // namespace

} // namespace petka::bench
