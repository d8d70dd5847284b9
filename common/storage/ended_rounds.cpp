#include "common/storage/ended_rounds.h"

namespace petka::ended {
namespace {

const QString kLatestGroup = "endedRounds";
const QString kEarlierGroup = "ended";
constexpr qsizetype kLatestKept = 100;

} // namespace

QString keyOf(const QString& id) {
    return kLatestGroup + '/' + id;
}

void note(Household& household, const QString& id, const QString& time) {
    household.shared[keyOf(id)] = time;
    const ProfileValues latest = valuesIn(household.shared, kLatestGroup);
    if (latest.size() > kLatestKept) {
        const QString oldest =
            std::ranges::min_element(latest, {}, [](const QVariant& end) { return end.toString(); }).key();
        household.shared.remove(keyOf(oldest));
        add(household.files.edit(kFile), {oldest});
    }
}

QSet<QString> all(const Household& household) {
    QSet<QString> ids = idsIn(household.files.values(kFile));
    for (const ProfileKey& id : valuesIn(household.shared, kLatestGroup).keys())
        ids.insert(id);
    return ids;
}

// The ids are spread over several keys by their last character, which keeps the lines short.
void add(ProfileValues& file, const QStringList& ids) {
    QMap<QString, QStringList> byKey;
    for (const QString& id : ids)
        byKey[kEarlierGroup + '/' + id.right(1)] << id;
    for (auto words = byKey.cbegin(); words != byKey.cend(); ++words)
        WordSetSetting{words.key()}.addAll(file, {{words.key(), words->join(' ')}});
}

QSet<QString> idsIn(const ProfileValues& file) {
    QSet<QString> ids;
    for (const QVariant& words : valuesIn(file, kEarlierGroup))
        for (const QString& id : words.toString().split(' ', Qt::SkipEmptyParts))
            ids.insert(id);
    return ids;
}

} // namespace petka::ended
