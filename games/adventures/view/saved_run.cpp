#include "games/adventures/view/saved_run.h"

namespace petka::adventures {
namespace {

const WordSetting kRunMode{"adventures/run/mode"};
const NumberSetting kRunLevel{"adventures/run/level", 1, 1, kExamLevel + 1};
const NumberSetting kRunHealth{"adventures/run/health", kPlayer.health, 1, kPlayer.health};
const NumberSetting kRunPoints{"adventures/run/points", 0, 0, 1'000'000};

const NumberSetting kRunSteps{"adventures/run/steps", -1, 0, 100'000'000};

/// The first release saved no time with a run. Each level that such a run has passed counts as this long,
/// which is slow enough to win no tie.
constexpr int kUntimedLevelSteps = stepsInSeconds(120);

} // namespace

std::optional<SavedRun> savedRun(const Profile& profile) {
    const QString mode = profile.get(kRunMode);
    if (std::ranges::none_of(
            kModes, [&](const Mode& known) { return !known.resit && known.id == mode.toStdString(); }))
        return {};
    const int level = profile.get(kRunLevel) - 1;
    const int steps = profile.get(kRunSteps);
    return SavedRun{mode,
                    {level, profile.get(kRunHealth), profile.get(kRunPoints),
                     steps < 0 ? level * kUntimedLevelSteps : steps}};
}

void saveRun(Profile& profile, const SavedRun& run) {
    profile.change([run](ProfileValues& values) {
        values[kRunMode.key] = run.mode;
        values[kRunLevel.key] = run.checkpoint.level + 1;
        values[kRunHealth.key] = run.checkpoint.health;
        values[kRunPoints.key] = run.checkpoint.points;
        values[kRunSteps.key] = run.checkpoint.steps;
    });
}

void forgetRun(Profile& profile) {
    profile.change([](ProfileValues& values) { removeGroup(values, "adventures/run"); });
}

} // namespace petka::adventures
