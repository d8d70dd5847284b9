#include "common/storage/family_shelf.h"

#include "common/core/workshop/document.h"
#include "common/storage/players.h"
#include "common/storage/stamps.h"

namespace petka::family_shelf {
namespace {

constexpr int kIdBytes = 8;
constexpr qsizetype kMostNews = 12;
/// These two hold lists of words "GAME-ID": a player's news, and the household's latest stages.
const TextSetting kNews{"shelf/news"};
const TextSetting kLatest{"shelf/latest"};

QString fileOfGame(const QString& game) {
    return game + "-shelf";
}

QString wordFor(const Entry& entry) {
    return entry.game + '-' + entry.id;
}

QStringList wordsIn(const TextSetting& list, const ProfileValues& values) {
    return list.read(values).split(' ', Qt::SkipEmptyParts);
}

void putFirst(const TextSetting& list, ProfileValues& values, const QString& word) {
    QStringList words = QStringList{word} + wordsIn(list, values);
    words.removeDuplicates();
    values[list.key] = words.mid(0, kMostNews).join(' ');
}

/// Version 1.0.0 kept The Hive's levels under shorter ids, and without a stage's header.
void readBareLevel(Entry& entry) {
    entry.text.prepend("game: hive\n---\ntask: level\n");
    try {
        entry.id = idOf(entry.stage());
    } catch (const StageError&) {
        return; // The shelf shows the entry as damaged.
    }
}

std::vector<Entry> entriesOf(const PlayerProfile& owner, const QString& game) {
    const QString suffix = "/level";
    const ProfileValues file = owner.file(fileOfGame(game));
    std::vector<Entry> entries;
    for (auto value = file.begin(); value != file.end(); ++value) {
        if (!value.key().endsWith(suffix, Qt::CaseInsensitive))
            continue;
        const QString group = value.key().chopped(suffix.size());
        Entry& entry =
            entries.emplace_back(Entry{owner, game, group.section('/', -1).toLower(), group,
                                       file.value(QString(group + "/kept")).toString(), value->toString(),
                                       FlagSetting{group + "/fromElsewhere"}.read(file)});
        if (game == "hive" && entry.id.size() != qsizetype{2} * kIdBytes)
            readBareLevel(entry);
    }
    return entries;
}

QString groupOfId(const QString& game, const QString& id) {
    return game + "/shelf/" + id;
}

void erase(const Entry& entry) {
    entry.owner.changeFile(fileOfGame(entry.game),
                           [group = entry.group](ProfileValues& file) { removeGroup(file, group); });
}

} // namespace

Stage Entry::stage() const {
    const Stage stored = parseStage(text.toStdString());
    return fromElsewhere ? stored : workshop::withField(stored, "author", owner.name().toStdString());
}

RecordTable Entry::records() const {
    return {"shelf", wordFor(*this), game == "hive" ? Ranking::Speed : Ranking::Points};
}

QString idOf(const Stage& stage) {
    return shortHash(workshop::Document::of(stage.text).content(), kIdBytes);
}

std::vector<Entry> all(Profile& profile, const QStringList& games) {
    std::vector<Entry> entries;
    for (const PlayerProfile& owner : players::all(profile))
        for (const QString& game : games)
            std::ranges::move(entriesOf(owner, game), std::back_inserter(entries));
    std::ranges::stable_sort(entries, {}, &Entry::keptAt);
    std::vector<Entry> distinct;
    for (QSet<QString> seen; Entry& entry : entries) {
        if (seen.contains(entry.id))
            continue;
        seen << entry.id;
        distinct.push_back(std::move(entry));
    }
    std::ranges::reverse(distinct);
    return distinct;
}

std::optional<Entry> find(Profile& profile, const QString& game, const QString& id) {
    const std::vector<Entry> entries = all(profile, {game});
    const auto found = std::ranges::find(entries, id, &Entry::id);
    return found == entries.end() ? std::nullopt : std::optional(*found);
}

std::optional<Entry> find(Profile& profile, const Stage& stage) {
    return find(profile, QString::fromStdString(stage.game), idOf(stage));
}

std::optional<Entry> add(const PlayerProfile& player, const Stage& stage) {
    Entry entry{player,
                QString::fromStdString(stage.game),
                idOf(stage),
                {},
                timeNow(),
                QString::fromStdString(stage.text),
                !stage.author.empty() && stage.author != workshop::asFieldValue(player.name().toStdString())};
    if (std::optional<Entry> known = find(player.shared(), entry.game, entry.id)) {
        if (known->owner == player && known->fromElsewhere == entry.fromElsewhere) {
            erase(*known);
            known->text = entry.text;
            putBack(*known);
        }
        return find(player.shared(), entry.game, entry.id);
    }
    const std::vector<Entry> kept = entriesOf(player, entry.game);
    qsizetype characters = entry.text.size();
    for (const Entry& each : kept)
        characters += each.text.size();
    if (std::ssize(kept) >= kMostStages || characters > kMostCharacters)
        return {};
    entry.group = groupOfId(entry.game, entry.id);
    putBack(entry);
    for (const PlayerProfile& other : players::all(player.shared()))
        if (other != player)
            player.shared().changeHousehold(telling(entry, other.id()));
    player.shared().changeHousehold(
        [word = wordFor(entry)](Household& household) { putFirst(kLatest, household.shared, word); });
    return entry;
}

void remove(const Entry& entry) {
    entry.owner.shared().backUp(Backup::Reason::RemovingLevel);
    erase(entry);
}

void putBack(const Entry& entry) {
    const QString group = groupOfId(entry.game, entry.id);
    ProfileValues changes{{QString(group + "/level"), entry.text}, {QString(group + "/kept"), entry.keptAt}};
    if (entry.fromElsewhere)
        changes[QString(group + "/fromElsewhere")] = true;
    entry.owner.changeFile(fileOfGame(entry.game), [changes](ProfileValues& file) { setAll(file, changes); });
}

std::vector<Entry> newsFor(const PlayerProfile& player) {
    const QStringList words = wordsIn(kNews, player.values());
    QStringList games;
    for (const QString& word : words)
        if (const QString game = word.section('-', 0, 0); isWord(game.toStdString()) && !games.contains(game))
            games << game;
    std::vector<Entry> news = all(player.shared(), games);
    std::erase_if(news, [&](const Entry& entry) { return !words.contains(wordFor(entry)); });
    std::ranges::sort(news, {}, [&](const Entry& entry) { return words.indexOf(wordFor(entry)); });
    return news;
}

void tellNewcomer(const Household& household, ProfileValues& newcomer) {
    if (const QString latest = kLatest.read(household.shared); !latest.isEmpty())
        newcomer[kNews.key] = latest;
}

Profile::HouseholdEdit telling(const Entry& entry, const QString& player) {
    return [word = wordFor(entry), player](Household& household) {
        household.changePlayer(player, [&](ProfileValues& values) { putFirst(kNews, values, word); });
    };
}

Profile::HouseholdEdit dismissing(const Entry& entry, const QString& player) {
    return [word = wordFor(entry), player](Household& household) {
        household.changePlayer(player, [&](ProfileValues& values) {
            if (QStringList words = wordsIn(kNews, values); words.removeAll(word) > 0)
                values[kNews.key] = words.join(' ');
        });
    };
}

} // namespace petka::family_shelf
