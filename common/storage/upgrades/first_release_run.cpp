#include "common/storage/upgrades/first_release_run.h"

#include "common/core/maths/steps.h"
#include "common/storage/files/whole_file.h"
#include "common/storage/player_profile.h"
#include "common/storage/saved_round.h"

namespace petka {

void moveFirstReleaseRuns(Profile& profile) {
    // The run's time was not stored. Each passed level counts as two minutes, which is too slow to win a tie.
    constexpr int kLevelSteps = stepsInSeconds(120);
    const QString group = "adventures/run";
    for (const QString& playerId : profile.household().players.keys()) {
        const PlayerProfile player(profile, playerId);
        const QString mode = player.get(WordSetting{group + "/mode"});
        if (!QStringList{"easy", "normal", "hard"}.contains(mode))
            continue;
        const int level = player.get(NumberSetting{group + "/level", 1, 1, 3});
        const int health = player.get(NumberSetting{group + "/health", 100, 1, 100});
        const int points = player.get(NumberSetting{group + "/points", 0, 0, 1'000'000});
        // Every copy of Petka has to arrive at the same id, so that the run is continued only once.
        const QString id = QString("run-%1-%2-%3-%4").arg(mode).arg(level).arg(health).arg(points);
        const Setup setup{.mode = mode.toStdString(),
                          .seed = static_cast<Seed>(points),
                          .options = {{"level", level - 1},
                                      {"health", health},
                                      {"points", points},
                                      {"steps", (level - 1) * kLevelSteps}}};
        const QString path = player.roundsFolder() + "/adventures-" + id + ".json";
        makeFolder(player.roundsFolder());
        if (QFile::exists(path) ||
            replaceFile(path, savedRoundText({id, "adventures", setup, QDateTime::currentDateTimeUtc()})))
            player.change([group](ProfileValues& values) { removeGroup(values, group); });
    }
}

} // namespace petka
