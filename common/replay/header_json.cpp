#include "common/replay/header_json.h"

#include "common/storage/player_profile.h"

namespace petka {
namespace {

constexpr std::size_t kLongestHeaderList = 200;
constexpr int kLongestMeasureSeconds = 3600;
constexpr qsizetype kLongestRecordName = 2 * kLongestName + 3;

void textFields(QString& text, Fields saved) {
    std::string bytes = text.toStdString();
    saved.text(bytes);
    text = QString::fromStdString(bytes);
}

/// Saves or loads a map as a list of its entries, calling `each(value, Fields)` for their values.
template <typename Map>
void mapFields(Map& map, Fields saved, const auto& each) {
    std::vector<std::pair<std::string, typename Map::mapped_type>> entries(map.begin(), map.end());
    saved.list(entries, kLongestHeaderList, [&](auto& entry, Fields pair) {
        pair["key"].text(entry.first);
        each(entry.second, pair["value"]);
    });
    map = {entries.begin(), entries.end()};
}

void sideFields(SideResult& side, Fields saved) {
    saved["outcome"].choice(side.outcome, kOutcomeNames);
    saved["score"].number(side.score, 0, kMostPoints);
    saved["merit"].number(side.merit, 0, kMostPoints);
    saved["entry"].optional(side.entry, [](RecordEntry& entry, Fields each) {
        each["won"].flag(entry.won);
        each["score"].number(entry.score, 0, kMostPoints);
        each["accuracyPercent"].number(entry.accuracyPercent, 0, kMostPoints);
    });
}

void resultFields(Result& result, Fields saved) {
    result.status.fields(saved["status"]);
    saved["sides"].list(result.sides, kSeats.size(), sideFields);
    saved.require(!result.sides.empty());
    mapFields(result.counts, saved["counts"],
              [](int& count, Fields each) { each.number(count, -kMostSteps, kMostSteps); });
    saved["upgrades"].list(result.upgrades, kLongestHeaderList,
                           [](std::string& key, Fields each) { each.text(key); });
    saved["stage"].optional(result.stage, [](StageResult& stage, Fields each) {
        each["passed"].flag(stage.passed);
        each["extraGoalsMet"].array(stage.extraGoalsMet, [](bool& met, Fields goal) { goal.flag(met); });
    });
}

void headerFields(ReplayHeader& header, Fields saved) {
    textFields(header.game, saved["game"]);
    textFields(header.mode, saved["mode"]);
    textFields(header.stageKey, saved["stageKey"]);
    saved["simulation"].number(header.simulation, 1, std::numeric_limits<int>::max());
    saved["seed"].bits(header.seed);
    mapFields(header.stageName, saved["stageName"], [](std::string& name, Fields each) { each.text(name); });
    saved["measure"].optional(header.measure, [](Measure& measure, Fields each) {
        each["kind"].choice(measure.kind, {"most", "longest", "quickest"});
        each["seconds"].number(measure.seconds, 1, kLongestMeasureSeconds);
    });
    std::vector<QString> names(header.names.begin(), header.names.end());
    saved["names"].list(names, kSeats.size(), textFields);
    header.names.clear();
    for (const QString& name : names)
        header.names << asName(name, kLongestRecordName);
    saved["face"].number(header.face, 0, PlayerProfile::kFaces - 1);
    QString playedAt = header.playedAt.toUTC().toString(Qt::ISODateWithMs);
    textFields(playedAt, saved["playedAt"]);
    header.playedAt = QDateTime::fromString(playedAt, Qt::ISODateWithMs);
    saved["aided"].flag(header.aided);
    saved["simulatedPartner"].flag(header.simulatedPartner);
    saved["contest"].flag(header.contest);
    resultFields(header.result, saved["result"]);
    saved.require(header.playedAt.isValid() && isRoundId(header.game) && isRoundId(header.mode.left(40)) &&
                  (header.stageKey.isEmpty() || isRoundId(header.stageKey)));
}

} // namespace

QByteArray headerJson(const ReplayHeader& header) {
    ReplayHeader copy = header;
    return QByteArray::fromStdString(Fields::save([&copy](Fields saved) { headerFields(copy, saved); }));
}

ReplayHeader parseHeaderJson(const QByteArray& json) {
    ReplayHeader header;
    try {
        Fields::load(json.toStdString(), [&header](Fields saved) { headerFields(header, saved); });
    } catch (const ImpossibleState&) {
        throw BadReplay(BadReplay::Fault::Damaged);
    }
    return header;
}

} // namespace petka
