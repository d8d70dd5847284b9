#include "games/hive/view/unfinished.h"

#include "games/hive/model/generator.h"
#include "games/hive/model/level_text.h"

#include <QRegularExpression>

namespace petka::hive::unfinished {
namespace {

constexpr int kMostSeconds = 1'000'000;
const QString kCampaignGroup = "hive/attempts";
const TextSetting kDraftCells{"hive/draft/cells"};
const TextSetting kDraftBees{"hive/draft/bees"};

struct Place {
    QString group;
    TextSetting level{group + "/level"};
    TextSetting mode{group + "/mode"};
    TextSetting drops{group + "/drops"};
    NumberSetting hints{group + "/hints", 0, 0, kMostBees};
    NumberSetting wait{group + "/wait", kHintSeconds, 0, kHintSeconds};
    NumberSetting seconds{group + "/seconds", 0, 0, kMostSeconds};
};

Place placeOf(const Puzzle& puzzle) {
    if (puzzle.source == Puzzle::Source::Campaign)
        return {kCampaignGroup + '/' + puzzle.mode()};
    return {"hive/unfinished/" + (puzzle.source == Puzzle::Source::Fresh ? "fresh" : puzzle.mode())};
}

std::optional<Level> levelAt(const Profile& profile, const Place& place) {
    try {
        return parseLevels(profile.get(place.level).toStdString()).front();
    } catch (const LevelError&) {
        return {};
    }
}

bool isKept(const Profile& profile, const Puzzle& puzzle) {
    const Place place = placeOf(puzzle);
    return puzzle.source == Puzzle::Source::Campaign ||
           (profile.get(place.mode) == puzzle.mode() && levelAt(profile, place) == puzzle.level);
}

} // namespace

Attempt attemptAt(const Profile& profile, const Puzzle& puzzle) {
    if (puzzle.watched || !isKept(profile, puzzle))
        return Attempt(Board(puzzle.level));
    const Place place = placeOf(puzzle);
    static const QRegularExpression triple(R"(\b(\d\d?):(\d\d?):(\d\d?)\b)");
    std::vector<Drop> drops;
    for (const QRegularExpressionMatch& drop : triple.globalMatch(profile.get(place.drops)))
        drops.push_back({drop.captured(1).toInt(), {drop.captured(2).toInt(), drop.captured(3).toInt()}});
    const std::optional<Board> board = Board::restored(puzzle.level, drops);
    return Attempt(board && !board->full() ? *board : Board(puzzle.level),
                   {profile.get(place.hints), profile.get(place.wait)}, profile.get(place.seconds));
}

void keep(Profile& profile, const Puzzle& puzzle, const Attempt& attempt) {
    if (puzzle.source == Puzzle::Source::Draft || puzzle.watched)
        return;
    QStringList drops;
    for (const Drop drop : attempt.board().drops())
        drops << QString("%1:%2:%3").arg(drop.bee).arg(drop.cell.row).arg(drop.cell.column);
    const Place place = placeOf(puzzle);
    ProfileValues kept{{place.drops.key, drops.join(' ')},
                       {place.hints.key, attempt.hints().taken},
                       {place.wait.key, attempt.hints().secondsLeft}};
    if (puzzle.source != Puzzle::Source::Campaign)
        kept.insert({{place.level.key, QString::fromStdString(levelText(puzzle.level))},
                     {place.mode.key, puzzle.mode()},
                     {place.seconds.key, std::min(attempt.seconds(), kMostSeconds)}});
    const auto isNew = [&](const QString& key) {
        return profile.values().value(key).toString() != kept.value(key).toString();
    };
    if (std::ranges::any_of(kept.keys(), isNew))
        profile.change([kept](ProfileValues& values) { values.insert(kept); });
}

void forget(Profile& profile, const Puzzle& puzzle) {
    if (isKept(profile, puzzle))
        profile.change(
            [group = placeOf(puzzle).group](ProfileValues& values) { removeGroup(values, group); });
}

void forgetCampaign(Profile& profile) {
    profile.change([](ProfileValues& values) { removeGroup(values, kCampaignGroup); });
}

std::optional<Puzzle> puzzle(const Profile& profile, Puzzle::Source source) {
    const Place place = placeOf({source});
    const std::optional<Level> level = levelAt(profile, place);
    if (!level)
        return {};
    if (source == Puzzle::Source::Shared)
        return Puzzle::ofFile({*level});
    const QString mode = profile.get(place.mode);
    if (std::ranges::count(kDifficulties, mode.toStdString(), &Difficulty::id) == 0)
        return {};
    return Puzzle{.source = Puzzle::Source::Fresh, .level = *level, .difficulty = mode};
}

Level draft(const Profile& profile) {
    Level level;
    const QStringList rows = profile.get(kDraftCells).split(' ');
    for (int index = 0; index < kCells; ++index)
        if (const Cell cell = Cell::at(index); rows.value(cell.row).mid(cell.column, 1) == "o")
            level.comb.add(cell);
    for (const QString& word : profile.get(kDraftBees).split(' ').mid(0, kMostBees))
        if (const int axes = word.toInt(); axes >= 1 && axes <= Bee::kKinds)
            level.bees.push_back({axes});
    return level;
}

void keepDraft(Profile& profile, const Level& draft) {
    QStringList rows(kSide, QString(kSide, '.'));
    for (const Cell cell : draft.comb)
        rows[cell.row][cell.column] = 'o';
    QStringList bees;
    for (const Bee bee : draft.bees)
        bees << QString::number(bee.axes);
    profile.change([rows, bees](ProfileValues& values) {
        values[kDraftCells.key] = rows.join(' ');
        values[kDraftBees.key] = bees.join(' ');
    });
}

} // namespace petka::hive::unfinished
