#include "common/storage/challenge_history.h"

#include "common/core/status.h"
#include "common/cup/handicap.h"
#include "common/storage/players.h"

#include <numeric>

namespace petka::challenge {
namespace {

constexpr int kPointsOfBestTry = 100;
const QStringList kStateWords{"open", "begun", "practice", "done"};
const QStringList kMeasureWords{"most", "longest", "quickest"};

QString fileOfYear(QDate date) {
    return kFilePrefix + QString::number(date.year());
}

QString keyOfDay(QDate date) {
    return "challenge/" + date.toString(Qt::ISODate);
}

Day parseDay(const QVariant& stored) {
    const QStringList fields = stored.toStringList();
    const auto indexIn = [&](const QStringList& words, int field) {
        return std::max<qsizetype>(0, words.indexOf(fields.value(field).toLower()));
    };
    return {
        static_cast<State>(indexIn(kStateWords, 0)),
        std::clamp(fields.value(1).toInt(), 0, kMostPoints),
        fields.value(2) == "passed",
        fields.value(3) == "aided",
        {.kind = static_cast<Measure::Kind>(indexIn(kMeasureWords, 4)), .seconds = fields.value(5).toInt()},
        fields.value(6)};
}

QStringList fieldsOfDay(const Day& day) {
    return {kStateWords[static_cast<int>(day.state)],
            QString::number(day.merit),
            day.passed ? "passed" : "failed",
            day.aided ? "aided" : "unaided",
            kMeasureWords[static_cast<int>(day.measure.kind)],
            QString::number(day.measure.seconds),
            day.game};
}

/// Stores `fields` for the player's day, unless the day has reached their state already.
void moveOn(const PlayerProfile& player, QDate date, const QStringList& fields) {
    const State state = parseDay(fields).state;
    if (dayOf(player, date).state < state)
        player.changeFile(fileOfYear(date), [key = keyOfDay(date), state, fields](ProfileValues& file) {
            if (parseDay(file.value(key)).state < state)
                file[key] = fields.size() == 1 ? QVariant(fields.first()) : QVariant(fields);
        });
}

std::vector<Standing> inOrder(std::vector<Standing> table) {
    std::ranges::stable_sort(table, std::greater(), &Standing::points);
    for (Standing& row : table)
        row.rank = std::ranges::find(table, row.points, &Standing::points) - table.begin();
    return table;
}

/// Returns the day's table with each merit raised by its player's handicap.
std::vector<Standing> withHandicaps(std::vector<Standing> table, const ParOf& parOf) {
    int bestPar = 0;
    for (const Standing& row : table)
        bestPar = std::max(bestPar, parOf(row.player, row.day.game));
    for (Standing& row : table)
        row.points *= 100 + cup::bonusPercent(parOf(row.player, row.day.game), bestPar);
    return inOrder(std::move(table));
}

bool awaitsRound(const QVariant& stored, const QString& roundId) {
    const State state = parseDay(stored).state;
    return state == State::Open || (state == State::Begun && stored.toStringList().value(1) == roundId);
}

} // namespace

Day dayOf(const PlayerProfile& player, QDate date) {
    return parseDay(player.file(fileOfYear(date)).value(keyOfDay(date)));
}

void begin(const PlayerProfile& player, QDate date, const QString& roundId) {
    moveOn(player, date, {kStateWords[static_cast<int>(State::Begun)], roundId});
}

void markSeen(const PlayerProfile& player, QDate date) {
    moveOn(player, date, {kStateWords[static_cast<int>(State::Practice)]});
}

// Two copies of Petka can each start a try, but only one of them is the first to save that.
bool isRankedTry(const PlayerProfile& player, QDate date, const QString& roundId) {
    return awaitsRound(player.file(fileOfYear(date)).value(keyOfDay(date)), roundId);
}

Profile::HouseholdEdit completion(const QString& player, QDate date, const Day& day, const QString& roundId) {
    return [=](Household& household) {
        if (awaitsRound(
                household.files.values(playerFileName(player, fileOfYear(date))).value(keyOfDay(date)),
                roundId))
            household.changePlayerFile(player, fileOfYear(date),
                                       [&](ProfileValues& file) { file[keyOfDay(date)] = fieldsOfDay(day); });
    };
}

void merge(ProfileValues& ours, const ProfileValues& theirs) {
    for (auto entry = theirs.begin(); entry != theirs.end(); ++entry)
        if (parseDay(*entry).state > parseDay(ours.value(entry.key())).state)
            ours[entry.key()] = *entry;
}

std::vector<Standing> dayTable(Profile& profile, QDate date) {
    std::vector<Standing> table;
    for (const PlayerProfile& player : players::all(profile))
        if (const Day day = dayOf(player, date); day.state == State::Done)
            table.push_back({player, day, day.merit});
    return inOrder(std::move(table));
}

std::vector<Standing> weekTable(Profile& profile, QDate date, const ParOf& parOf) {
    std::vector<Standing> week;
    for (int weekday = 0; weekday < Qt::Sunday; ++weekday) {
        std::vector<Standing> table = dayTable(profile, date.addDays(weekday + 1 - date.dayOfWeek()));
        if (parOf)
            table = withHandicaps(std::move(table), parOf);
        for (const Standing& row : table) {
            auto own = std::ranges::find(week, row.player, &Standing::player);
            if (own == week.end())
                own = week.insert(own, Standing{row.player});
            own->days[weekday] =
                qRound(1.0 * kPointsOfBestTry * row.points / std::max(1, table.front().points));
        }
    }
    for (Standing& row : week) {
        std::array days = row.days;
        std::ranges::sort(days, std::greater());
        row.points =
            std::accumulate(days.begin(), days.begin() + kDaysCounted, 0,
                            [](int sum, std::optional<int> points) { return sum + points.value_or(0); });
    }
    return inOrder(std::move(week));
}

} // namespace petka::challenge
