#include "common/storage/records.h"

#include "common/storage/settings.h"
#include "common/text/text.h"

#include <QRandomGenerator>

namespace petka {
namespace {

const QString kJoint = " + ";
const QString kGuest = "(guest)";
const QString kNameless = "(player)";
const QString kAidedWord = "aided";
/// The field that comes between the name of a record and the name of the opponent.
const QString kVersusField = "(vs)";

QString orNameless(const QString& name) {
    return name.isEmpty() ? kNameless : name;
}

/// Replaces `from` with `to` in a record's name, where `from` is the whole name or one of a pair's names.
QString renamed(const QString& name, const QString& from, const QString& to) {
    if (orNameless(name) == from)
        return to;
    if (name.startsWith(from + kJoint))
        return to + name.mid(from.size());
    return name.endsWith(kJoint + from) ? QString(name.chopped(from.size()) + to) : name;
}

QStringList fieldsOf(const Record& record) {
    const QString outcome = record.won ? "won" : "lost";
    QStringList fields{record.aided ? QString(outcome + ' ' + kAidedWord) : outcome,
                       QString::number(record.score),
                       QString::number(record.ms),
                       QString::number(record.accuracyPercent),
                       record.date.toString(Qt::ISODate),
                       record.name};
    if (!record.opponent.isEmpty())
        fields << kVersusField << record.opponent;
    return fields;
}

void renameOpponent(DataFiles& files, const QString& prefix, const QString& from, const QString& to) {
    for (const QString& name : files.names(prefix)) {
        const ProfileValues file = files.values(name);
        for (auto entry = file.begin(); entry != file.end(); ++entry) {
            if (std::optional<Record> record = parseRecord(entry.value().toStringList());
                record && record->opponent == from) {
                record->opponent = to;
                files.edit(name)[entry.key()] = fieldsOf(*record);
            }
        }
    }
}

} // namespace

std::optional<Record> parseRecord(const QStringList& fields) {
    const QStringList words = fields.value(0).toLower().split(' ', Qt::SkipEmptyParts);
    const QString outcome = words.value(0);
    const qsizetype versus = fields.contains(kVersusField) ? fields.lastIndexOf(kVersusField) : fields.size();
    bool valid = outcome == "won" || outcome == "lost";
    const auto number = [&](int field) {
        bool isNumber = false;
        const int value = fields.value(field).toInt(&isNumber);
        valid = valid && isNumber && value >= 0;
        return value;
    };
    const Record record{
        outcome == "won",
        number(1),
        number(2),
        number(3),
        QDate::fromString(fields.value(4), Qt::ISODate),
        asName(fields.first(versus).mid(5).join(", "), kLongestName + kJoint.size() + kLongestName),
        asName(fields.mid(versus + 1).join(", ")),
        words.contains(kAidedWord)};
    return valid ? std::optional(record) : std::nullopt;
}

RecordTable RecordTable::ofDay(const QString& game, const QString& mode, Ranking ranking, QDate day) {
    RecordTable table(game, mode + '-' + day.toString(Qt::ISODate), ranking);
    table.file_ += '-' + QString::number(day.year());
    return table;
}

// Bit 62 is the win. The figure that ranks, and the one that breaks a tie, have 31 bits each below it.
quint64 RecordTable::meritOf(const Record& record) const {
    const auto inverse = [](int figure) { return std::numeric_limits<int>::max() - figure; };
    const auto merit = [&record](int first, int second) {
        return quint64{record.won ? 1U : 0U} << 62U | static_cast<quint64>(first) << 31U |
               static_cast<quint64>(second);
    };
    if (ranking_ == Ranking::Speed && record.won)
        return merit(inverse(record.ms), record.accuracyPercent);
    return merit(ranking_ == Ranking::Fewest ? inverse(record.score) : record.score, inverse(record.ms));
}

bool RecordTable::better(const Record& a, const Record& b, Scope scope) const {
    if (scope == Scope::Shared && a.aided != b.aided)
        return b.aided;
    return meritOf(a) > meritOf(b);
}

// An entry that cannot be read is left out here, and so is never removed from the file.
std::vector<std::pair<QString, Record>> RecordTable::ranked(const ProfileValues& file, Scope scope) const {
    std::vector<std::pair<QString, Record>> entries;
    const ProfileValues stored = valuesIn(file, group_);
    for (auto entry = stored.begin(); entry != stored.end(); ++entry)
        if (const std::optional<Record> record = parseRecord(entry.value().toStringList()))
            entries.emplace_back(group_ + '/' + entry.key(), *record);
    std::ranges::stable_sort(entries,
                             [&](const auto& a, const auto& b) { return better(a.second, b.second, scope); });
    return entries;
}

std::vector<Record> RecordTable::read(const ProfileValues& file, Scope scope) const {
    std::vector<Record> records;
    for (const auto& [key, record] : ranked(file, scope))
        if (records.size() < kLength)
            records.push_back(record);
    return records;
}

std::vector<Record> RecordTable::read(const Profile& profile) const {
    return read(profile.household().files.values(file_), Scope::Shared);
}

std::vector<Record> RecordTable::read(const PlayerProfile& player) const {
    return read(player.file(file_), Scope::Own);
}

std::vector<Record> RecordTable::readAll(const PlayerProfile& player) const {
    std::vector<Record> records;
    for (const auto& [key, record] : ranked(player.file(file_), Scope::Own))
        records.push_back(record);
    return records;
}

std::size_t RecordTable::rankOf(const Record& record, std::span<const Record> records) const {
    return std::ranges::count_if(records,
                                 [&](const Record& other) { return better(other, record, Scope::Shared); });
}

void RecordTable::enter(ProfileValues& file, Scope scope, const QString& id, const Record& record) const {
    file[QString(group_ + '/' + id)] = fieldsOf(record);
    // A player's own file keeps aided and unaided records apart, so that neither kind drives out the other.
    std::array<std::size_t, 2> kept{};
    for (const auto& [key, entry] : ranked(file, scope))
        if (++kept[scope == Scope::Own && entry.aided ? 1 : 0] > kLength)
            file.remove(key);
}

Placing RecordTable::placing(const PlayerProfile& player, const Record& record) const {
    const std::vector<Record> all = read(player.shared());
    const std::vector<Record> own = read(player);
    const auto index = std::ranges::count_if(
        all, [&](const Record& earlier) { return !better(record, earlier, Scope::Shared); });
    return {record, static_cast<std::size_t>(index), all.empty() ? record.won : index == 0,
            !own.empty() && better(record, own.front(), Scope::Own)};
}

Profile::HouseholdEdit RecordTable::addition(const Record& record, const QStringList& players) const {
    // The ids sort by time, so the earlier of two equal records comes first.
    const QString id = QString("%1-%2")
                           .arg(QDateTime::currentMSecsSinceEpoch())
                           .arg(QRandomGenerator::global()->bounded(1000, 10'000));
    return [table = *this, id, record, players](Household& household) {
        table.enter(household.files.edit(table.file_), Scope::Shared, id, record);
        for (const QString& player : players)
            household.changePlayerFile(
                player, table.file_, [&](ProfileValues& file) { table.enter(file, Scope::Own, id, record); });
    };
}

void RecordTable::clear(Profile& profile) const {
    profile.backUp(Backup::Reason::ClearingTable);
    profile.changeHousehold([file = file_, group = group_](Household& household) {
        removeGroup(household.files.edit(file), group);
        for (const QString& player : household.players.keys())
            removeGroup(household.files.edit(playerFileName(player, file)), group);
    });
}

QString recordNameOf(Profile& profile, const QStringList& players) {
    QStringList names;
    for (const QString& id : players) {
        const PlayerProfile player(profile, id);
        names << (player.exists() ? orNameless(player.name()) : kGuest);
    }
    return names.join(kJoint);
}

QString shownRecordName(const QString& name) {
    QStringList names = name.split(kJoint);
    std::ranges::replace(names, kGuest, PHRASE("Players", "Guest")());
    std::ranges::replace(names, QString(kComputerRecordName), PHRASE("Players", "Computer")());
    std::ranges::replace(names, kNameless, shownName({}));
    return shownName(names.join(kJoint));
}

void renameInRecords(Household& household, const QString& player, const QString& name) {
    const QString old = orNameless(settings::kPlayerName.read(household.players.value(player)));
    renameOpponent(household.files, RecordTable::kFilePrefix, old, name);
    for (const QString& each : household.players.keys())
        renameOpponent(household.files, playerFileName(each, RecordTable::kFilePrefix), old, name);
    for (const QString& ownFile : household.files.names(playerFileName(player, RecordTable::kFilePrefix))) {
        const QString file = ownFile.section('/', -1);
        ProfileValues changed;
        const ProfileValues own = household.files.values(ownFile);
        for (auto entry = own.begin(); entry != own.end(); ++entry) {
            if (std::optional<Record> record = parseRecord(entry.value().toStringList())) {
                record->name = renamed(record->name, old, name);
                changed[entry.key()] = fieldsOf(*record);
            }
        }
        const auto replaceIn = [&changed](ProfileValues& values) {
            for (auto entry = changed.cbegin(); entry != changed.cend(); ++entry)
                if (values.contains(entry.key()))
                    values[entry.key()] = entry.value();
        };
        replaceIn(household.files.edit(file));
        for (const QString& each : household.players.keys())
            household.changePlayerFile(each, file, replaceIn);
    }
}

} // namespace petka
