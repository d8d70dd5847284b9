#include "common/storage/moving/export_file.h"

#include "common/core/stage/byte_order_mark.h"
#include "common/replay/shelf.h"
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

/// Takes the replays that `names` lists. Each is a line of Base64, and has a checksum of its own.
void parseReplays(const QJsonArray& names, const std::function<QByteArray()>& takeLine, Bundle& bundle) {
    require(names.size() <= kMostExportedReplays, Fault::TooLarge);
    for (const auto& each : names) {
        const QStringList name = parseTexts(each);
        require(name.size() == 2 && bundle.household.players.contains(name.first()) &&
                shelf::Slot::ofFile(name.last()));
        require(
            isWholeReplay(bundle.replays[name.first()][name.last()] = QByteArray::fromBase64(takeLine())));
    }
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
    QJsonArray replayNames;
    QByteArray replayLines;
    for (const auto& [player, replays] : bundle.replays.asKeyValueRange()) {
        for (const auto& [name, bytes] : replays.asKeyValueRange()) {
            replayNames << QJsonArray{player, name};
            replayLines += bytes.toBase64() + '\n';
        }
    }
    const QJsonObject content{{"values", rowsOf(values)},
                              {"replays", replayNames},
                              {"files", files},
                              {"rounds", rounds},
                              {"endedRounds", QJsonArray::fromStringList(bundle.endedRounds)}};
    const QByteArray body = QJsonDocument(content).toJson(QJsonDocument::Compact);
    QByteArray text = kSignature + QByteArray(R"(,"format":)") + QByteArray::number(kExportFormat) +
                      R"(,"sha256":")" + checksumOf(body) + "\"}\n" + body + '\n';
    require(text.size() <= kLargestExportBytes && replayNames.size() <= kMostExportedReplays &&
                text.size() + replayLines.size() <= kLargestExportWithReplaysBytes,
            Fault::TooLarge);
    return text + replayLines;
}

Bundle parseExport(const QByteArray& text) {
    require(looksLikeExport(text), Fault::NotProgress);
    require(text.size() <= kLargestExportWithReplaysBytes, Fault::TooLarge);
    QByteArrayView rest = QByteArrayView(text).sliced(text.indexOf(kSignature));
    const auto takeLine = [&rest](qint64 longest) {
        rest = rest.trimmed();
        const QByteArrayView line = rest.first(rest.contains('\n') ? rest.indexOf('\n') : rest.size());
        require(line.size() <= longest, Fault::TooLarge);
        rest = rest.sliced(line.size());
        return line.trimmed().toByteArray();
    };
    const QJsonObject header = QJsonDocument::fromJson(takeLine(kLargestExportBytes)).object();
    require(header["format"].toDouble() <= kExportFormat, Fault::TooNew);
    const QByteArray body = takeLine(kLargestExportBytes);
    require(header["format"].toInt() >= 1 && header["sha256"].toString().toUtf8() == checksumOf(body));
    const QJsonObject content = QJsonDocument::fromJson(body).object();
    Bundle bundle = parseBundle(content);
    parseReplays(content["replays"].toArray(), [&] { return takeLine(2 * kLargestReplayBytes); }, bundle);
    require(takeLine(kLargestExportBytes).isEmpty());
    return bundle;
}

Bundle readExport(const QString& path) {
    const bool isExport = isExportFile(path);
    require(!isExport || QFileInfo(path).size() <= kLargestExportWithReplaysBytes, Fault::TooLarge);
    const std::optional<QByteArray> text = readFile(path, isExport ? QFileInfo(path).size() : 0);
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
