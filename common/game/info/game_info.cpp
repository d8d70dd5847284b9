#include "common/game/info/game_info.h"

#include "common/core/maths/steps.h"
#include "common/game/kit/settings.h"
#include "common/storage/progress.h"
#include "common/storage/settings.h"

#include <QRandomGenerator>

namespace petka {
namespace {

/// Returns "stage-KEY". A key starts with a letter, so this never clashes with an id such as "stage-3".
QString storedIdOf(const StageInfo& stage) {
    return "stage-" + stage.key;
}

} // namespace

Seed newSeed() {
    return QRandomGenerator::global()->generate();
}

Setup GameInfo::setupOf(const QString& modeId, std::optional<Seed> seed) const {
    constexpr Seed kSeedsOfRuns = 1'000'000;
    const std::string name = modeId.toStdString();
    return rules.setupOf(name, seed.value_or(rules.facts.isRun(name) ? newSeed() % kSeedsOfRuns : newSeed()));
}

const ModeInfo& GameInfo::lastMode(const PlayerProfile& player) const {
    const auto found = std::ranges::find(rankedModes(), player.get(settings::lastMode(id)), &ModeInfo::id);
    return found == rankedModes().end() ? rankedModes().front() : *found;
}

std::vector<ModeInfo> GameInfo::originalModes() const {
    std::vector<ModeInfo> originals = modes;
    std::erase_if(originals, [](const ModeInfo& each) { return static_cast<bool>(each.picture); });
    return originals;
}

RecordTable GameInfo::records(const ModeInfo& ranked, QDate day, std::optional<int> scoring) const {
    if (isDaily(ranked))
        return RecordTable::ofDay(id, ranked.id, ranked.ranking, day);
    const int version = scoring.value_or(rules.mode(ranked.id.toStdString()).scoring);
    return {id, storedId(ranked.id) + (version > 1 ? QString("-%1").arg(version) : QString()),
            ranked.ranking};
}

std::optional<RecordTable> GameInfo::records(const Setup& setup, QDate day) const {
    const ModeInfo* ranked = mode(QString::fromStdString(setup.mode));
    return ranked == nullptr ? std::nullopt : std::optional(records(*ranked, day, setup.scoring));
}

std::function<QString(const Record&)> GameInfo::describerOf(const ModeInfo& ranked) const {
    if (ranked.describe)
        return ranked.describe;
    return stageIndex(ranked.id) || ranked.id.toStdString() == kOwnStage ? inPoints : describe;
}

std::vector<Gesture> GameInfo::gesturesIn(const Stage* stage) const {
    std::vector<Gesture> usable = gestures;
    std::erase_if(usable, [&](const Gesture& each) {
        return stage != nullptr && each.isOfUseIn != nullptr && !each.isOfUseIn(*stage);
    });
    return usable;
}

StageInfo GameInfo::describeSetup(const Setup& setup) const {
    const QString modeId = QString::fromStdString(setup.mode);
    if (setup.stage) {
        StageInfo stage = describeStage(*setup.stage, modeId, campaign.goalWordings);
        stage.mode.longRun = setup.mode == kChallenge;
        if (setup.stage->goal.empty() && kit != nullptr)
            stage.mode.detail = [this, file = setup.stage] { return workshop::goalOf(kit(), *file)(); };
        return stage;
    }
    if (const std::optional<int> index = stageIndex(modeId))
        return campaign.stages[*index];
    return {mode(modeId) != nullptr ? *mode(modeId) : ModeInfo{modeId, title, blurb}};
}

Setup GameInfo::withLiveId(Setup saved) const {
    if (const ModeInfo* live = mode(QString::fromStdString(saved.mode)))
        saved.mode = live->id.toStdString();
    return saved;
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

QStringList GameInfo::modeIds(const ProfileValues& values, bool withLockedStages) const {
    QStringList ids;
    for (const ModeInfo& each : modes)
        ids << each.id;
    const MarkSheet sheet = marks(values);
    for (int stage = 0; stage < sheet.size(); ++stage)
        if (withLockedStages || sheet.isOpen(stage))
            ids << campaign.stages[stage].mode.id;
    return ids;
}

const ModeInfo* GameInfo::mode(const QString& modeId) const {
    if (const auto found = std::ranges::find(modes, modeId, &ModeInfo::id); found != modes.end())
        return &*found;
    const std::optional<int> stage = stageIndex(modeId);
    return stage ? &campaign.stages[*stage].mode : nullptr;
}

std::optional<int> GameInfo::stageIndex(const QString& modeId) const {
    const auto found = std::ranges::find_if(campaign.stages, [&](const StageInfo& stage) {
        return stage.mode.id == modeId || storedIdOf(stage) == modeId;
    });
    return found == campaign.stages.end() ? std::nullopt
                                          : std::optional(static_cast<int>(found - campaign.stages.begin()));
}

QString GameInfo::storedId(const QString& modeId) const {
    const std::optional<int> stage = stageIndex(modeId);
    return stage ? storedIdOf(campaign.stages[*stage]) : modeId;
}

MarkSheet GameInfo::marks(const ProfileValues& values) const {
    std::vector<MarkSheet::Row> rows;
    rows.reserve(campaign.stages.size());
    for (const StageInfo& stage : campaign.stages)
        rows.push_back({stage.chapter, progress::markOf(values, id, stage.key)});
    return MarkSheet(std::move(rows),
                     campaign.secondBook ? std::optional(campaign.secondBook->range) : std::nullopt);
}

} // namespace petka
