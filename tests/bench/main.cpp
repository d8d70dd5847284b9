#include "app/shell/appearance.h"
#include "tests/bench/frames.h"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // the offscreen platform warns of what it cannot do
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    petka::applyAppearance();
    petka::bench::addHoursOfPlay();
    petka::bench::addBusiestSeconds();
    petka::bench::addFullestScenes();
    petka::bench::addStages();
    petka::bench::addFoodChain();
    petka::bench::addMusic();
    petka::bench::addReplays();
    petka::bench::addWorkshop();
    benchmark::RunSpecifiedBenchmarks();
}
