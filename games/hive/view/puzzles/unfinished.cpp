#include "games/hive/view/puzzles/unfinished.h"

#include "common/storage/ended_rounds.h"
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
constexpr int kLongestMovesText = 8000;
const QString kFile = "hive-puzzles";
const QString kCampaignGroup = "hive/attempts";
const QString kPuzzlesGroup = "hive/unfinished";

/// The profile keys under which one unfinished puzzle is stored.
struct Entry {
    QString group;
    TextSetting level{group + "/level"};
    WordSetting mode{group + "/mode"};
    TextSetting drops{group + "/drops"};
    /// Each move is its seconds and its drops, and ends in a slash.
    TextSetting moves{group + "/moves", {}, kLongestMovesText};
    NumberSetting hints{group + "/hints", 0, 0, kMostHintsCounted};
    NumberSetting wait{group + "/wait", kHintSeconds, 0, kHintSeconds};
    NumberSetting skipped{group + "/skipped", 0, 0, 1};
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

/// Returns the entries of one kind of puzzle, the latest first.
std::vector<Entry> entriesOf(const ProfileValues& values, const QString& kind) {
    std::vector<Entry> entries;
    for (const ProfileKey& key : valuesIn(values, kPuzzlesGroup).keys())
        if (key.startsWith(kind, Qt::CaseInsensitive) && key.endsWith("/level", Qt::CaseInsensitive))
            entries.push_back({kPuzzlesGroup + '/' + key.section('/', 0, -2)});
    std::ranges::sort(entries, std::greater(), [&](const Entry& entry) { return entry.begun.read(values); });
    return entries;
}

Entry entryOf(const ProfileValues& values, const Puzzle& puzzle) {
    if (puzzle.source == Puzzle::Source::Campaign)
        return {kCampaignGroup + '/' + puzzle.mode()};
    for (const Entry& entry : entriesOf(values, kindOf(puzzle)))
        if (levelsIn(entry.level.read(values)) == std::vector{puzzle.level})
            return entry;
    return {kPuzzlesGroup + '/' + kindOf(puzzle) + '-' + idOf(puzzle.level)};
}

std::optional<Puzzle> puzzleAt(const PlayerProfile& profile, const Entry& entry, Puzzle::Source source) {
    const ProfileValues values = profile.file(kFile);
    const std::vector<Level> levels = levelsIn(entry.level.read(values));
    if (levels.empty())
        return {};
    if (source == Puzzle::Source::Shared) {
        const std::vector<Level> file = packs::levels(profile, entry.pack.read(values));
        const int number = entry.number.read(values);
        return number <= std::ssize(file) && file[number - 1] == levels.front()
                   ? Puzzle::ofFile(file, number)
                   : Puzzle::ofFile({levels.front()});
    }
    if (source == Puzzle::Source::Daily)
        return Puzzle{.source = source,
                      .level = levels.front(),
                      .date = QDate::fromString(entry.date.read(values), Qt::ISODate)};
    const QString mode = entry.mode.read(values);
    if (std::ranges::count(kDifficulties, mode.toStdString(), &Difficulty::id) == 0)
        return {};
    return Puzzle{.source = Puzzle::Source::Fresh, .level = levels.front(), .difficulty = mode};
}

bool holdsProgress(const ProfileValues& values, const Entry& entry) {
    return !(entry.drops.read(values) + entry.crosses.read(values) + entry.rings.read(values)).isEmpty() ||
           values.contains(entry.pack.key);
}

bool isDailyOfToday(const ProfileValues& values, const Entry& entry) {
    return entry.date.read(values) == clock::today().toString(Qt::ISODate);
}

bool isSaved(const Puzzle& puzzle) {
    return puzzle.source != Puzzle::Source::Draft && puzzle.host->saves();
}

QString textOf(const std::vector<Drop>& drops) {
    QStringList words;
    for (const Drop drop : drops)
        words << QString("%1:%2:%3").arg(drop.bee).arg(drop.cell.row).arg(drop.cell.column);
    return words.join(' ');
}

std::vector<Drop> dropsIn(const QString& text) {
    static const QRegularExpression triple(R"(\b(\d\d?):(\d\d?):(\d\d?)\b)");
    std::vector<Drop> drops;
    for (const QRegularExpressionMatch& drop : triple.globalMatch(text))
        drops.push_back({drop.captured(1).toInt(), {drop.captured(2).toInt(), drop.captured(3).toInt()}});
    return drops;
}

void addMove(ProfileValues& values, const Entry& entry, int seconds, const QString& drops) {
    const QString moves = entry.moves.read(values) + QString("%1 %2/").arg(seconds).arg(drops);
    values[entry.moves.key] =
        moves.size() <= kLongestMovesText ? moves : moves.right(kLongestMovesText).section('/', 1);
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

/// Returns the values that identify an entry's puzzle. A built-in level needs none: its number is in the key.
ProfileValues identityOf(const Puzzle& puzzle, const Entry& entry) {
    if (puzzle.source == Puzzle::Source::Campaign)
        return {};
    ProfileValues identity{{entry.level.key, storedText(puzzle.level)}, {entry.mode.key, puzzle.mode()}};
    if (puzzle.source == Puzzle::Source::Daily)
        identity[entry.date.key] = puzzle.date.toString(Qt::ISODate);
    return identity;
}

void markSeen(const PlayerProfile& profile, const std::vector<Entry>& entries) {
    for (const Entry& entry : entries)
        for (const Level& level : levelsIn(entry.level.read(profile.file(kFile))))
            seen::add(profile, level);
}

/// Removes these begun puzzles and any unused packs. Their elapsed time is lost, so they are marked as seen.
void removeEntries(const PlayerProfile& profile, const std::vector<Entry>& entries) {
    if (entries.empty())
        return;
    markSeen(profile, entries);
    profile.shared().changeHousehold([id = profile.id(), entries](Household& household) {
        ProfileValues& values = household.files.edit(playerFileName(id, kFile));
        for (const Entry& entry : entries) {
            removeGroup(values, entry.group);
            ended::add(household.files.edit(playerFileName(id, ended::kFile)), {entry.group});
        }
        QStringList wanted;
        for (const Entry& entry : entriesOf(values, kindOf({Puzzle::Source::Shared})))
            wanted << entry.pack.read(values);
        packs::keepOnly(household, id, wanted);
    });
}

} // namespace

Attempt attemptAt(const PlayerProfile& profile, const Puzzle& puzzle) {
    if (!isSaved(puzzle))
        return Attempt(Board(puzzle.level));
    const ProfileValues values = profile.file(kFile);
    const Entry entry = entryOf(values, puzzle);
    const std::optional<Board> board = Board::restored(puzzle.level, dropsIn(entry.drops.read(values)));
    return Attempt(board && !board->full() ? *board : Board(puzzle.level),
                   {entry.hints.read(values), entry.wait.read(values), entry.skipped.read(values) > 0},
                   entry.seconds.read(values),
                   {cellsIn(entry.rings.read(values), puzzle.level.comb),
                    cellsIn(entry.crosses.read(values), puzzle.level.comb)});
}

std::vector<Move> movesAt(const PlayerProfile& profile, const Puzzle& puzzle) {
    const ProfileValues values = profile.file(kFile);
    std::vector<Move> moves;
    for (const QString& move : entryOf(values, puzzle).moves.read(values).split('/', Qt::SkipEmptyParts))
        moves.push_back({std::clamp(move.section(' ', 0, 0).toInt(), 0, kMostSeconds), dropsIn(move)});
    return moves;
}

void begin(const PlayerProfile& profile, const Puzzle& puzzle) {
    if (!isSaved(puzzle) || puzzle.source == Puzzle::Source::Campaign)
        return;
    const ProfileValues values = profile.file(kFile);
    const Entry entry = entryOf(values, puzzle);
    ProfileValues kept = identityOf(puzzle, entry);
    kept[entry.begun.key] = timeNow();
    const QString pack = puzzle.file.size() > 1 ? packs::add(profile, puzzle.file) : QString();
    if (!pack.isEmpty())
        setAll(kept, {{entry.pack.key, pack}, {entry.number.key, puzzle.number}});
    profile.changeFile(kFile, [kept](ProfileValues& stored) { setAll(stored, kept); });

    // A pack of levels has one entry at a time. Today's puzzle keeps its clock and hints even with no move.
    std::vector<Entry> outdated = entriesOf(values, kindOf(puzzle));
    std::erase_if(outdated, [&](const Entry& other) {
        const bool samePack = !pack.isEmpty() && other.pack.read(values) == pack;
        return other.group == entry.group ||
               (!samePack && (holdsProgress(values, other) || isDailyOfToday(values, other)));
    });
    removeEntries(profile, outdated);
}

void keep(const PlayerProfile& profile, const Puzzle& puzzle, const Attempt& before, const Attempt& now) {
    const bool moved = now.board() != before.board() || now.marks() != before.marks();
    const int newSeconds = puzzle.timed() ? now.seconds() - before.seconds() : 0;
    if (!isSaved(puzzle) || (!moved && now.hints() == before.hints() && newSeconds == 0))
        return;
    const Entry entry = entryOf(profile.file(kFile), puzzle);
    profile.changeFile(kFile, [entry, moved, newSeconds, seconds = now.seconds(),
                               identity = identityOf(puzzle, entry), hints = now.hints(),
                               drops = textOf(now.board().drops()), marks = now.marks(),
                               time = timeNow()](ProfileValues& values) {
        if (moved) {
            setAll(values, identity);
            if (drops != entry.drops.read(values))
                addMove(values, entry, seconds, drops);
            values[entry.drops.key] = drops;
            setCells(values, entry.crosses, marks.crosses);
            setCells(values, entry.rings, marks.rings);
            if (identity.isEmpty())
                values[entry.begun.key] = time;
        } else if (!identity.isEmpty() && !values.contains(entry.level.key)) {
            return; // Another copy of Petka has solved the puzzle or given it up.
        }
        const int taken = entry.hints.read(values);
        if (hints.taken > taken || (hints.taken == taken && hints.secondsLeft < entry.wait.read(values)))
            setAll(values, {{entry.hints.key, hints.taken}, {entry.wait.key, hints.secondsLeft}});
        if (hints.waitSkipped)
            values[entry.skipped.key] = 1;
        if (newSeconds > 0)
            values[entry.seconds.key] = std::min(entry.seconds.read(values) + newSeconds, kMostSeconds);
    });
}

void markHinted(const PlayerProfile& profile, const Puzzle& puzzle) {
    const ProfileValues values = profile.file(kFile);
    std::vector<Entry> entries;
    if (const std::optional<int> number = campaignNumberOf(puzzle.level))
        entries.push_back({kCampaignGroup + '/' + QString::number(*number)});
    for (const Entry& entry : entriesOf(values, {}))
        if (levelsIn(entry.level.read(values)) == std::vector{puzzle.level})
            entries.push_back(entry);
    for (const Entry& entry : entries)
        profile.changeFile(kFile, [hints = entry.hints](ProfileValues& stored) {
            stored[hints.key] = std::max(1, hints.read(stored));
        });
}

void forget(const PlayerProfile& profile, const Puzzle& puzzle) {
    if (isSaved(puzzle))
        removeEntries(profile, {entryOf(profile.file(kFile), puzzle)});
}

void forgetCampaign(const PlayerProfile& profile) {
    profile.changeFile(kFile, [](ProfileValues& values) { removeGroup(values, kCampaignGroup); });
}

void markAllSeen(const PlayerProfile& profile) {
    markSeen(profile, entriesOf(profile.file(kFile), {}));
}

std::optional<Puzzle> puzzle(const PlayerProfile& profile, Puzzle::Source source) {
    for (const Entry& entry : entriesOf(profile.file(kFile), kindOf({source})))
        if (std::optional<Puzzle> found = puzzleAt(profile, entry, source))
            return found;
    return {};
}

std::vector<Puzzle> dailies(const PlayerProfile& profile) {
    std::vector<Puzzle> begun;
    for (const Entry& entry : entriesOf(profile.file(kFile), kindOf({Puzzle::Source::Daily})))
        if (std::optional<Puzzle> found = puzzleAt(profile, entry, Puzzle::Source::Daily);
            found && holdsProgress(profile.file(kFile), entry))
            begun.push_back(std::move(*found));
    return begun;
}

std::optional<int> levelNumber(const PlayerProfile& profile) {
    const ProfileValues values = profile.file(kFile);
    std::optional<std::pair<QString, int>> latest;
    for (const ProfileKey& key : valuesIn(values, kCampaignGroup).keys()) {
        const int number = key.section('/', 0, 0).toInt();
        const Entry entry{kCampaignGroup + '/' + QString::number(number)};
        if (number >= 1 && number <= kCampaignLevels && holdsProgress(values, entry))
            latest = std::max(latest, std::optional(std::pair(entry.begun.read(values), number)));
    }
    return latest ? std::optional(latest->second) : std::nullopt;
}

bool anyWaits(const PlayerProfile& profile) {
    const ProfileValues values = profile.file(kFile);
    const auto anyOf = [&values](Puzzle::Source source) {
        return std::ranges::any_of(entriesOf(values, kindOf({source})), [&](const Entry& entry) {
            return source != Puzzle::Source::Daily ||
                   (isDailyOfToday(values, entry) && holdsProgress(values, entry));
        });
    };
    return levelNumber(profile) || anyOf(Puzzle::Source::Fresh) || anyOf(Puzzle::Source::Shared) ||
           anyOf(Puzzle::Source::Daily);
}

bool worthKeeping(const PlayerProfile& profile, const Puzzle& puzzle) {
    return holdsProgress(profile.file(kFile), entryOf(profile.file(kFile), puzzle));
}

} // namespace petka::hive::unfinished
