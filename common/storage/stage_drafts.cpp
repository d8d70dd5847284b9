#include "common/storage/stage_drafts.h"

#include "common/storage/stamps.h"

namespace petka::stage_drafts {
namespace {

const QString kDraftsFile = "drafts";

QString groupOfDraft(const QString& id) {
    return kDraftsFile + '/' + id;
}

} // namespace

std::vector<Entry> all(const PlayerProfile& player) {
    const ProfileValues values = valuesIn(player.file(kDraftsFile), kDraftsFile);
    std::vector<Entry> drafts;
    for (auto value = values.begin(); value != values.end(); ++value)
        if (const QString id = value.key().section('/', 0, 0);
            value.key().endsWith("/text", Qt::CaseInsensitive))
            drafts.push_back({id, value->toString(), values.value(QString(id + "/changed")).toString()});
    std::ranges::stable_sort(drafts, std::greater(), &Entry::changedAt);
    return drafts;
}

void keep(const PlayerProfile& player, const QString& id, const QString& text) {
    const ProfileValues draft{{QString(groupOfDraft(id) + "/text"), text},
                              {QString(groupOfDraft(id) + "/changed"), timeNow()}};
    player.changeFile(kDraftsFile, [draft](ProfileValues& file) { setAll(file, draft); });
}

void discard(const PlayerProfile& player, const QString& id) {
    player.changeFile(kDraftsFile,
                      [group = groupOfDraft(id)](ProfileValues& file) { removeGroup(file, group); });
}

} // namespace petka::stage_drafts
