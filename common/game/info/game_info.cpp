#include "common/game/info/game_info.h"

#include "common/core/maths/steps.h"
#include "common/storage/progress.h"
#include "common/storage/settings.h"

namespace petka {
namespace {

/// A key starts with a letter, so this is never the id of another stage.
QString storedIdOf(const StageInfo& stage) {
    return "stage-" + stage.key;
}

} // namespace

const ModeInfo& GameInfo::lastMode(const PlayerProfile& player) const {
    const auto found = std::ranges::find(rankedModes(), player.get(settings::lastMode(id)), &ModeInfo::id);
    return found == rankedModes().end() ? rankedModes().front() : *found;
}

RecordTable GameInfo::records(const ModeInfo& ranked, QDate day) const {
    if (isDaily(ranked))
        return RecordTable::ofDay(id, ranked.id, ranked.ranking, day);
    return {id, ranked.recordsId.isEmpty() ? storedId(ranked.id) : ranked.recordsId, ranked.ranking};
}

QString GameInfo::best(const PlayerProfile& player, const ModeInfo& ranked) const {
    const std::vector<Record> table = records(ranked).read(player);
    return table.empty() ? QString() : describerOf(ranked)(table.front());
}

QString GameInfo::namedBest(const PlayerProfile& player, const std::vector<ModeInfo>& among) const {
    std::vector<const ModeInfo*> order;
    const QString last = lastMode(player).id;
    for (const ModeInfo& each : among)
        order.insert(each.id == last ? order.begin() : order.end(), &each);
    for (const ModeInfo* each : order)
        if (const QString result = best(player, *each); !result.isEmpty())
            return each->title() + ": " + result;
    return {};
}

QString GameInfo::standing(const ModeInfo& played, const Status& status) const {
    return describerOf(played)({.score = status.score}) + "  ·  " +
           minutesAndSeconds(status.steps / kStepsPerSecond);
}

QStringList GameInfo::modeIds(const ProfileValues& values, bool autoplay) const {
    QStringList ids;
    for (const ModeInfo& each : modes)
        ids << each.id;
    const MarkSheet sheet = marks(values);
    for (int stage = 0; stage < sheet.size(); ++stage)
        if (autoplay || sheet.isOpen(stage))
            ids << campaign.stages[stage].mode.id;
    return ids;
}

const ModeInfo* GameInfo::mode(const QString& modeId) const {
    if (const auto found = std::ranges::find(modes, modeId, &ModeInfo::id); found != modes.end())
        return &*found;
    const std::optional<int> stage = stageOf(modeId);
    return stage ? &campaign.stages[*stage].mode : nullptr;
}

std::optional<int> GameInfo::stageOf(const QString& modeId) const {
    const auto found = std::ranges::find_if(campaign.stages, [&](const StageInfo& stage) {
        return stage.mode.id == modeId || storedIdOf(stage) == modeId;
    });
    return found == campaign.stages.end() ? std::nullopt
                                          : std::optional(static_cast<int>(found - campaign.stages.begin()));
}

QString GameInfo::storedId(const QString& modeId) const {
    const std::optional<int> stage = stageOf(modeId);
    return stage ? storedIdOf(campaign.stages[*stage]) : modeId;
}

MarkSheet GameInfo::marks(const ProfileValues& values) const {
    std::vector<MarkSheet::Row> rows;
    rows.reserve(campaign.stages.size());
    for (const StageInfo& stage : campaign.stages)
        rows.push_back({stage.chapter, progress::markOf(values, id, stage.key)});
    return MarkSheet(std::move(rows),
                     campaign.secondBook ? std::optional(campaign.secondBook->place) : std::nullopt);
}

} // namespace petka
