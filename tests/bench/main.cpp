#include "app/shell/appearance.h"
#include "app/shell/catalog.h"
#include "common/ui/round_driver.h"
#include "common/ui/settings.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace petka {
namespace {

using namespace std::chrono_literals;

/// One frame, stepped and painted whole, while the computer plays the game's last mode round after round.
void frame(benchmark::State& state, const GameInfo* game, QSize size) {
    const QTemporaryDir folder;
    Profile profile(folder.path());
    profile.set(settings::kMuted, true);
    Sound sound(profile);
    const std::unique_ptr<GameForm> form(game->createForm(*game, {profile, sound}));
    form->resize(size);
    form->show();
    QApplication::processEvents();
    auto* driver = form->findChild<RoundDriver*>();
    QImage picture(size, QImage::Format_RGB32);
    Seed seed = 0;
    while (state.KeepRunning()) {
        if (!form->inPlay())
            form->start({game->modeIds(profile).last(), ++seed, true});
        if (driver)
            driver->advance(16'666'667ns);
        form->render(&picture);
    }
    form->hide(); // which pauses it, so not from within its destructor
}

} // namespace
} // namespace petka

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    petka::applyAppearance();
    for (const petka::GameInfo& game : petka::catalog())
        for (const QSize size : {QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)})
            benchmark::RegisterBenchmark(
                qPrintable(QString("frame/%1/%2x%3").arg(game.id).arg(size.width()).arg(size.height())),
                petka::frame, &game, size)
                ->Iterations(1200)
                ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
}
