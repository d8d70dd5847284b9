#include "games/adventures/view/original/first_release_run.h"

#include "games/adventures/model/round.h"

namespace petka::adventures {
namespace {

const QString kRunGroup = "adventures/run";
const WordSetting kRunMode{kRunGroup + "/mode"};
const NumberSetting kRunLevel{kRunGroup + "/level", 1, 1, kExamLevel + 1};
const NumberSetting kRunHealth{kRunGroup + "/health", kPlayer.health, 1, kPlayer.health};
const NumberSetting kRunPoints{kRunGroup + "/points", 0, 0, 1'000'000};

/// The run's time was not kept. Each level that it has passed counts as this long, which is slow enough to
/// win no tie.
constexpr int kUntimedLevelSteps = stepsInSeconds(120);

} // namespace

std::optional<SavedRound> firstReleaseRun(const PlayerProfile& profile) {
    const QString modeId = profile.get(kRunMode);
    const auto* mode = std::ranges::find(kModes, modeId.toStdString(), &Mode::id);
    if (mode == kModes.end() || mode->resit)
        return {};
    const int level = profile.get(kRunLevel) - 1;
    const Checkpoint start{level, profile.get(kRunHealth), profile.get(kRunPoints),
                           level * kUntimedLevelSteps};
    Round round(*mode, start.points, start);
    // Every copy of Petka has to arrive at the same id, so that the run is continued only once.
    const QString id =
        QString("run-%1-%2-%3-%4").arg(modeId).arg(level + 1).arg(start.health).arg(start.points);
    return SavedRound{id, "adventures", modeId, QDateTime::currentDateTimeUtc(),
                      Fields::save(std::bind_front(&Round::fields, &round))};
}

void offerFirstReleaseRun(const PlayerProfile& profile, RoundStore& store) {
    const std::optional<SavedRound> run = firstReleaseRun(profile);
    if (!run)
        return;
    store.adopt(*run);
    QObject::connect(&store, &RoundStore::ended, &store, [profile, runId = run->id](const QString& id) {
        if (id == runId)
            profile.change([](ProfileValues& values) { removeGroup(values, kRunGroup); });
    });
}

} // namespace petka::adventures
