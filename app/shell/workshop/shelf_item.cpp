#include "app/shell/workshop/shelf_item.h"

#include "common/core/workshop/document.h"
#include "common/storage/stage_drafts.h"
#include "common/text/stage_files.h"

namespace petka::workshop {

namespace {

/// Returns the maker that the text names, if it can be read.
Text outsiderOf(const family_shelf::Entry& entry) {
    try {
        return verbatim(QString::fromStdString(entry.stage().author));
    } catch (const StageError&) {
        return verbatim({});
    }
}

/// Returns null if the draft is so damaged that it names no game that the editor knows.
const GameInfo* gameOfDraft(const QString& text, std::span<const GameInfo> games) {
    try {
        const QString id =
            QString::fromStdString(Document::of(text.toStdString()).header.value("game")).toLower();
        const auto game = std::ranges::find(games, id, &GameInfo::id);
        return game == games.end() || game->kit == nullptr ? nullptr : &*game;
    } catch (const StageError&) {
        return nullptr;
    }
}

} // namespace

std::vector<ShelfItem> ShelfItem::allFor(const PlayerProfile& player, std::span<const GameInfo> games) {
    std::vector<ShelfItem> items;
    for (const stage_drafts::Entry& draft : stage_drafts::all(player))
        if (const GameInfo* game = gameOfDraft(draft.text, games))
            items.push_back({Kind::Draft, game, draft.id, draft.text});
    QStringList ids;
    std::ranges::transform(games, std::back_inserter(ids), &GameInfo::id);
    for (const family_shelf::Entry& entry : family_shelf::all(player.shared(), ids))
        items.push_back({Kind::Shelved, &*std::ranges::find(games, entry.game, &GameInfo::id), entry.id,
                         entry.text, entry});
    for (const Stage& sample : sampleStages())
        items.push_back(of(Kind::Sample, sample, games));
    return items;
}

ShelfItem ShelfItem::of(Kind kind, const Stage& stage, std::span<const GameInfo> games) {
    return {kind, &*std::ranges::find(games, QString::fromStdString(stage.game), &GameInfo::id),
            family_shelf::idOf(stage), QString::fromStdString(stage.text)};
}

Exhibit ShelfItem::exhibit(const PlayerProfile& reader, const QSet<QString>& news) const {
    Exhibit shown = exhibitOf(*game, text.toStdString());
    shown.id = id;
    if (kind == Kind::Received) {
        shown.note = verbatim(QString::fromStdString(stage().author));
        return shown;
    }
    if (!entry) {
        shown.note = kind == Kind::Draft ? PHRASE("Workshop", "Your draft") : PHRASE("Workshop", "Sample");
        shown.badge = kind == Kind::Draft ? std::optional(Symbol::Pencil) : std::nullopt;
        return shown;
    }
    shown.note =
        entry->fromElsewhere ? outsiderOf(*entry) : [name = entry->owner.name()] { return shownName(name); };
    if (!entry->fromElsewhere)
        shown.face = entry->owner.face();
    const RecordTable table = entry->records();
    const std::vector<Record> own = table.read(reader);
    if (news.contains(id))
        shown.badge = Symbol::Star;
    else if (!own.empty())
        shown.badge =
            table.rankOf(own.front(), table.read(reader.shared())) == 0 ? Symbol::Cup : Symbol::Flag;
    return shown;
}

} // namespace petka::workshop
