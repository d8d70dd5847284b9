#include "common/storage/moving/export_file.h"

#include "common/core/stage/byte_order_mark.h"
#include "common/storage/player_profile.h"
#include "common/storage/upgrades/profile_upgrade.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace petka::moving {
namespace {

using Fault = MoveError::Fault;

constexpr auto kSignature = R"({"petka":"progress")";
constexpr qint64 kLongestHeaderBytes = 1000;

void require(bool holds, Fault otherwise = Fault::Damaged) {
    if (!holds)
        throw MoveError(otherwise);
}

void requireWithinLimits(const Bundle& bundle) {
    qsizetype files = std::ssize(bundle.household.files.loaded());
    for (const std::vector<SavedRound>& rounds : bundle.rounds)
        files += std::ssize(rounds);
    require(files <= kMostExportedFiles && bundle.household.players.size() <= kMostExportedPlayers,
            Fault::TooLarge);
}

QByteArray checksumOf(const QByteArray& body) {
    return QCryptographicHash::hash(body, QCryptographicHash::Sha256).toHex();
}

/// An editor or a mail program may add a byte-order mark, or blank lines at either end.
QByteArray withoutMargins(const QByteArray& text) {
    return (text.startsWith(kByteOrderMark) ? text.mid(kByteOrderMark.size()) : text).trimmed();
}

// A list of rows is quicker to build than a QJsonObject, which keeps its keys in another order.
QJsonArray rowsOf(const ProfileValues& values) {
    QJsonArray rows;
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        QStringList row = entry->toStringList();
        if (row.isEmpty())
            row << entry->toString();
        row.prepend(entry.key());
        rows << QJsonArray::fromStringList(row);
    }
    return rows;
}

QJsonArray parseArray(const QJsonValue& value) {
    require(value.isArray());
    return value.toArray();
}

QJsonObject parseObject(const QJsonValue& value) {
    require(value.isObject());
    return value.toObject();
}

QStringList parseTexts(const QJsonValue& value) {
    QStringList texts;
    for (const auto& text : parseArray(value)) {
        require(text.isString());
        texts << text.toString();
    }
    return texts;
}

/// Whether an INI file of the profile gives this key back as it was written.
bool isStorableKey(const QString& key) {
    return !key.isEmpty() && !key.startsWith('/') && !key.endsWith('/') && !key.contains(u"//") &&
           !key.contains('\\') && !key.startsWith(u"end/", Qt::CaseInsensitive);
}

ProfileValues parseValues(const QJsonValue& rows) {
    std::map<ProfileKey, QVariant> values;
    for (const auto& row : parseArray(rows)) {
        QStringList texts = parseTexts(row);
        require(texts.size() >= 2 && isStorableKey(texts.first()));
        const QString key = texts.takeFirst();
        values.emplace_hint(values.end(), key, texts.size() == 1 ? QVariant(texts.first()) : QVariant(texts));
    }
    return ProfileValues(std::move(values));
}

Household parseHousehold(const QJsonObject& content) {
    const QJsonObject files = parseObject(content["files"]);
    require(files.size() <= kMostExportedFiles, Fault::TooLarge);
    DataFiles inExport({}, [&files](const QString& name) {
        return files.contains(name) ? parseValues(files[name]) : ProfileValues();
    });
    Household stored = upgraded(parseValues(content["values"]), std::move(inExport)).household;
    for (const QString& name : files.keys())
        stored.files.edit(name).remove(kFormatKey);
    for (const auto& file : stored.files.loaded())
        require(isPortableName(file.first));
    stored.shared.removeIf([](const ProfileValues::iterator& entry) { return !isFamilyKey(entry.key()); });

    Household household{stored.shared, stored.players, {}};
    household.files.adopt(stored.files);
    return household;
}

SavedRound parseRound(const QString& text) {
    try {
        SavedRound round = parseSavedRound(text.toUtf8());
        require(isRoundId(round.game));
        return round;
    } catch (const BadSavedRound& bad) {
        throw MoveError(bad.fault() == BadSavedRound::Fault::TooNew ? Fault::TooNew : Fault::Damaged);
    }
}

Bundle parseBundle(const QJsonObject& content) {
    Bundle bundle{parseHousehold(content), {}, parseTexts(content["endedRounds"])};
    require(std::ranges::all_of(bundle.endedRounds, isRoundId));
    const QJsonObject rounds = parseObject(content["rounds"]);
    for (const QString& player : rounds.keys()) {
        require(bundle.household.players.contains(player));
        QStringList names;
        for (const QString& text : parseTexts(rounds[player])) {
            const SavedRound& round = bundle.rounds[player].emplace_back(parseRound(text));
            names << roundFileName(round.game, round.id);
        }
        require(names.removeDuplicates() == 0);
    }
    requireWithinLimits(bundle);
    return bundle;
}

bool isInside(const QDir& folder, const QString& path) {
    return folder.exists() && QFileInfo(path).canonicalFilePath().startsWith(folder.canonicalPath() + '/');
}

} // namespace

bool looksLikeExport(const QByteArray& text) {
    return withoutMargins(text.left(kLongestHeaderBytes)).startsWith(kSignature);
}

bool isExportFile(const QString& path) {
    return looksLikeExport(readFile(path, kLongestHeaderBytes).value_or(QByteArray()));
}

QByteArray exportText(const Bundle& bundle) {
    requireWithinLimits(bundle);
    ProfileValues values = bundle.household.values();
    values[kFormatKey] = kProfileFormat;
    QJsonObject files;
    for (const auto& [name, file] : bundle.household.files.loaded())
        if (!file.isEmpty())
            files[name] = rowsOf(file);
    QJsonObject rounds;
    for (auto player = bundle.rounds.begin(); player != bundle.rounds.end(); ++player) {
        QJsonArray texts;
        for (const SavedRound& round : *player)
            texts << QString::fromUtf8(savedRoundText(round));
        rounds[player.key()] = texts;
    }
    const QJsonObject content{{"values", rowsOf(values)},
                              {"files", files},
                              {"rounds", rounds},
                              {"endedRounds", QJsonArray::fromStringList(bundle.endedRounds)}};
    const QByteArray body = QJsonDocument(content).toJson(QJsonDocument::Compact);
    QByteArray text = kSignature + QByteArray(R"(,"format":)") + QByteArray::number(kExportFormat) +
                      R"(,"sha256":")" + checksumOf(body) + "\"}\n" + body + '\n';
    require(text.size() <= kLargestExportBytes, Fault::TooLarge);
    return text;
}

Bundle parseExport(const QByteArray& text) {
    require(looksLikeExport(text), Fault::NotProgress);
    require(text.size() <= kLargestExportBytes, Fault::TooLarge);
    const QByteArray lines = withoutMargins(text);
    const qsizetype headerEnd = lines.indexOf('\n');
    const QJsonObject header = QJsonDocument::fromJson(lines.left(headerEnd)).object();
    require(header["format"].toDouble() <= kExportFormat, Fault::TooNew);
    const QByteArray body = lines.mid(headerEnd + 1).trimmed();
    require(header["format"].toInt() >= 1 && header["sha256"].toString().toUtf8() == checksumOf(body));
    return parseBundle(QJsonDocument::fromJson(body).object());
}

Bundle readExport(const QString& path) {
    const std::optional<QByteArray> text = readFile(path, kLargestExportBytes);
    if (!text)
        throw MoveError(Fault::Unreadable);
    return parseExport(*text);
}

void exportTo(const QString& path, Profile& profile, const std::optional<QString>& player) {
    require(!isInside(profile.folder(), path) || isExportFile(path), Fault::ProfileFile);
    profile.flush(); // If saving fails, the export takes the unsaved changes from memory.
    if (!replaceFile(path, exportText(collect(profile, player))))
        throw MoveError(Fault::NotSaved, SaveFault::ofWriting(path));
}

} // namespace petka::moving
