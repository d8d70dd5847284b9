#include "games/hive/view/puzzles/unfinished.h"

#include "games/hive/model/level_text.h"
#include "games/hive/model/making/books.h"
#include "games/hive/model/making/generator.h"
#include "games/hive/view/puzzles/packs.h"
#include "games/hive/view/puzzles/seen.h"
#include "games/hive/view/puzzles/stored_levels.h"

#include <QRegularExpression>

namespace petka::hive::unfinished {
namespace {

constexpr int kMostSeconds = 1'000'000;
const QString kFile = "hive-puzzles";
const QString kCampaignGroup = "hive/attempts";
const QString kPuzzlesGroup = "hive/unfinished";

/// Where one begun puzzle is stored.
struct Place {
    QString group;
    TextSetting level{group + "/level"};
    WordSetting mode{group + "/mode"};
    TextSetting drops{group + "/drops"};
    NumberSetting hints{group + "/hints", 0, 0, kMostHintsCounted};
    NumberSetting wait{group + "/wait", kHintSeconds, 0, kHintSeconds};
    NumberSetting seconds{group + "/seconds", 0, 0, kMostSeconds};
    TextSetting crosses{group + "/crosses"};
    TextSetting rings{group + "/rings"};
    TextSetting date{group + "/date"};
    TextSetting begun{group + "/begun"};
    WordSetting pack{group + "/pack"};
    NumberSetting number{group + "/number", 1, 1, kLargestLevelFileBytes};
};

QString kindOf(const Puzzle& puzzle) {
    return puzzle.source == Puzzle::Source::Fresh ? "fresh" : puzzle.mode();
}

/// The places of one kind of puzzle, the latest first.
std::vector<Place> placesOf(const ProfileValues& values, const QString& kind) {
    std::vector<Place> places;
    for (const ProfileKey& key : valuesIn(values, kPuzzlesGroup).keys())
        if (key.startsWith(kind, Qt::CaseInsensitive) && key.endsWith("/level", Qt::CaseInsensitive))
            places.push_back({kPuzzlesGroup + '/' + key.section('/', 0, -2)});
    std::ranges::sort(places, std::greater(), [&](const Place& place) { return place.begun.read(values); });
    return places;
}

Place placeOf(const ProfileValues& values, const Puzzle& puzzle) {
    if (puzzle.source == Puzzle::Source::Campaign)
        return {kCampaignGroup + '/' + puzzle.mode()};
    for (const Place& place : placesOf(values, kindOf(puzzle)))
        if (levelsIn(place.level.read(values)) == std::vector{puzzle.level})
            return place;
    return {kPuzzlesGroup + '/' + kindOf(puzzle) + '-' + idOf(puzzle.level)};
}

std::optional<Puzzle> puzzleAt(const PlayerProfile& profile, const Place& place, Puzzle::Source source) {
    const ProfileValues values = profile.file(kFile);
    const std::vector<Level> levels = levelsIn(place.level.read(values));
    if (levels.empty())
        return {};
    if (source == Puzzle::Source::Shared) {
        const std::vector<Level> file = packs::levels(profile, place.pack.read(values));
        const int number = place.number.read(values);
        return number <= std::ssize(file) && file[number - 1] == levels.front()
                   ? Puzzle::ofFile(file, number)
                   : Puzzle::ofFile({levels.front()});
    }
    if (source == Puzzle::Source::Daily)
        return Puzzle{.source = source,
                      .level = levels.front(),
                      .date = QDate::fromString(place.date.read(values), Qt::ISODate)};
    const QString mode = place.mode.read(values);
    if (std::ranges::count(kDifficulties, mode.toStdString(), &Difficulty::id) == 0)
        return {};
    return Puzzle{.source = Puzzle::Source::Fresh, .level = levels.front(), .difficulty = mode};
}

bool holdsProgress(const ProfileValues& values, const Place& place) {
    return !(place.drops.read(values) + place.crosses.read(values) + place.rings.read(values)).isEmpty() ||
           values.contains(place.pack.key);
}

bool isDailyOfToday(const ProfileValues& values, const Place& place) {
    return place.date.read(values) == clock::today().toString(Qt::ISODate);
}

bool isSaved(const Puzzle& puzzle) {
    return puzzle.source != Puzzle::Source::Draft && !puzzle.autoplay;
}

QString textOf(const std::vector<Drop>& drops) {
    QStringList words;
    for (const Drop drop : drops)
        words << QString("%1:%2:%3").arg(drop.bee).arg(drop.cell.row).arg(drop.cell.column);
    return words.join(' ');
}

void setCells(ProfileValues& values, const TextSetting& setting, const CellSet& cells) {
    QStringList words;
    for (const Cell cell : cells)
        words << QString("%1:%2").arg(cell.row).arg(cell.column);
    if (words.isEmpty())
        values.remove(setting.key);
    else
        values[setting.key] = words.join(' ');
}

CellSet cellsIn(const QString& text, const Comb& comb) {
    static const QRegularExpression pair(R"(\b(\d\d?):(\d\d?)\b)");
    CellSet cells;
    for (const QRegularExpressionMatch& match : pair.globalMatch(text))
        if (const Cell cell{match.captured(1).toInt(), match.captured(2).toInt()}; comb.cells().has(cell))
            cells.add(cell);
    return cells;
}

/// All that says which puzzle a place holds; nothing for a built-in level, whose number names its place.
ProfileValues identityOf(const Puzzle& puzzle, const Place& place) {
    if (puzzle.source == Puzzle::Source::Campaign)
        return {};
    ProfileValues identity{{place.level.key, storedText(puzzle.level)}, {place.mode.key, puzzle.mode()}};
    if (puzzle.source == Puzzle::Source::Daily)
        identity[place.date.key] = puzzle.date.toString(Qt::ISODate);
    return identity;
}

void markSeen(const PlayerProfile& profile, const std::vector<Place>& places) {
    for (const Place& place : places)
        for (const Level& level : levelsIn(place.level.read(profile.file(kFile))))
            seen::add(profile, level);
}

/// Removes these begun puzzles and any unused packs. Their elapsed time is lost, so they are marked as seen.
void removePlaces(const PlayerProfile& profile, const std::vector<Place>& places) {
    if (places.empty())
        return;
    markSeen(profile, places);
    profile.shared().changeHousehold([id = profile.id(), places](Household& household) {
        ProfileValues& values = household.files.edit(playerFileName(id, kFile));
        for (const Place& place : places)
            removeGroup(values, place.group);
        QStringList wanted;
        for (const Place& place : placesOf(values, kindOf({Puzzle::Source::Shared})))
            wanted << place.pack.read(values);
        packs::keepOnly(household, id, wanted);
    });
}

} // namespace

Attempt attemptAt(const PlayerProfile& profile, const Puzzle& puzzle) {
    if (!isSaved(puzzle))
        return Attempt(Board(puzzle.level));
    const ProfileValues values = profile.file(kFile);
    const Place place = placeOf(values, puzzle);
    static const QRegularExpression triple(R"(\b(\d\d?):(\d\d?):(\d\d?)\b)");
    std::vector<Drop> drops;
    for (const QRegularExpressionMatch& drop : triple.globalMatch(place.drops.read(values)))
        drops.push_back({drop.captured(1).toInt(), {drop.captured(2).toInt(), drop.captured(3).toInt()}});
    const std::optional<Board> board = Board::restored(puzzle.level, drops);
    return Attempt(board && !board->full() ? *board : Board(puzzle.level),
                   {place.hints.read(values), place.wait.read(values)}, place.seconds.read(values),
                   {cellsIn(place.rings.read(values), puzzle.level.comb),
                    cellsIn(place.crosses.read(values), puzzle.level.comb)});
}

void begin(const PlayerProfile& profile, const Puzzle& puzzle) {
    if (!isSaved(puzzle) || puzzle.source == Puzzle::Source::Campaign)
        return;
    const ProfileValues values = profile.file(kFile);
    const Place place = placeOf(values, puzzle);
    ProfileValues kept = identityOf(puzzle, place);
    kept[place.begun.key] = timeNow();
    const QString pack = puzzle.file.size() > 1 ? packs::add(profile, puzzle.file) : QString();
    if (!pack.isEmpty())
        setAll(kept, {{place.pack.key, pack}, {place.number.key, puzzle.number}});
    profile.changeFile(kFile, [kept](ProfileValues& stored) { setAll(stored, kept); });

    // A pack is at one level at a time. Today's puzzle keeps its clock and its hints, even with no bee
    // placed.
    std::vector<Place> outdated = placesOf(values, kindOf(puzzle));
    std::erase_if(outdated, [&](const Place& other) {
        const bool samePack = !pack.isEmpty() && other.pack.read(values) == pack;
        return other.group == place.group ||
               (!samePack && (holdsProgress(values, other) || isDailyOfToday(values, other)));
    });
    removePlaces(profile, outdated);
}

void keep(const PlayerProfile& profile, const Puzzle& puzzle, const Attempt& before, const Attempt& now) {
    const bool moved = now.board() != before.board() || now.marks() != before.marks();
    const int newSeconds = puzzle.timed() ? now.seconds() - before.seconds() : 0;
    if (!isSaved(puzzle) || (!moved && now.hints() == before.hints() && newSeconds == 0))
        return;
    const Place place = placeOf(profile.file(kFile), puzzle);
    profile.changeFile(kFile, [place, moved, newSeconds, identity = identityOf(puzzle, place),
                               hints = now.hints(), drops = textOf(now.board().drops()), marks = now.marks(),
                               time = timeNow()](ProfileValues& values) {
        if (moved) {
            setAll(values, identity);
            values[place.drops.key] = drops;
            setCells(values, place.crosses, marks.crosses);
            setCells(values, place.rings, marks.rings);
            if (identity.isEmpty())
                values[place.begun.key] = time;
        } else if (!identity.isEmpty() && !values.contains(place.level.key)) {
            return; // another copy has solved the puzzle or given it up
        }
        const int taken = place.hints.read(values);
        if (hints.taken > taken || (hints.taken == taken && hints.secondsLeft < place.wait.read(values)))
            setAll(values, {{place.hints.key, hints.taken}, {place.wait.key, hints.secondsLeft}});
        if (newSeconds > 0)
            values[place.seconds.key] = std::min(place.seconds.read(values) + newSeconds, kMostSeconds);
    });
}

void forget(const PlayerProfile& profile, const Puzzle& puzzle) {
    if (isSaved(puzzle))
        removePlaces(profile, {placeOf(profile.file(kFile), puzzle)});
}

void forgetCampaign(const PlayerProfile& profile) {
    profile.changeFile(kFile, [](ProfileValues& values) { removeGroup(values, kCampaignGroup); });
}

void markAllSeen(const PlayerProfile& profile) {
    markSeen(profile, placesOf(profile.file(kFile), {}));
}

std::optional<Puzzle> puzzle(const PlayerProfile& profile, Puzzle::Source source) {
    for (const Place& place : placesOf(profile.file(kFile), kindOf({source})))
        if (std::optional<Puzzle> found = puzzleAt(profile, place, source))
            return found;
    return {};
}

std::vector<Puzzle> dailies(const PlayerProfile& profile) {
    std::vector<Puzzle> begun;
    for (const Place& place : placesOf(profile.file(kFile), kindOf({Puzzle::Source::Daily})))
        if (std::optional<Puzzle> found = puzzleAt(profile, place, Puzzle::Source::Daily);
            found && holdsProgress(profile.file(kFile), place))
            begun.push_back(std::move(*found));
    return begun;
}

std::optional<int> levelNumber(const PlayerProfile& profile) {
    const ProfileValues values = profile.file(kFile);
    std::optional<std::pair<QString, int>> latest;
    for (const ProfileKey& key : valuesIn(values, kCampaignGroup).keys()) {
        const int number = key.section('/', 0, 0).toInt();
        const Place place{kCampaignGroup + '/' + QString::number(number)};
        if (number >= 1 && number <= kCampaignLevels && holdsProgress(values, place))
            latest = std::max(latest, std::optional(std::pair(place.begun.read(values), number)));
    }
    return latest ? std::optional(latest->second) : std::nullopt;
}

bool anyWaits(const PlayerProfile& profile) {
    const ProfileValues values = profile.file(kFile);
    const auto anyOf = [&values](Puzzle::Source source) {
        return std::ranges::any_of(placesOf(values, kindOf({source})), [&](const Place& place) {
            return source != Puzzle::Source::Daily ||
                   (isDailyOfToday(values, place) && holdsProgress(values, place));
        });
    };
    return levelNumber(profile) || anyOf(Puzzle::Source::Fresh) || anyOf(Puzzle::Source::Shared) ||
           anyOf(Puzzle::Source::Daily);
}

bool worthKeeping(const PlayerProfile& profile, const Puzzle& puzzle) {
    return holdsProgress(profile.file(kFile), placeOf(profile.file(kFile), puzzle));
}

} // namespace petka::hive::unfinished
