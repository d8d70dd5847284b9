#include "common/storage/saved_round.h"

#include "common/storage/files/setting.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace petka {
namespace {

using Json = nlohmann::json;
using Fault = BadSavedRound::Fault;

/// Writing JSON out again, as the checksum needs, is recursive, so deep nesting could overflow the stack.
constexpr int kDeepestNesting = 16;
constexpr int kLargestCount = 1'000'000'000;

// It is taken of the compact form, so indenting the file or changing its line ends does no harm.
std::string checksumOf(const Json& round) {
    return QCryptographicHash::hash(QByteArray::fromStdString(round.dump()), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

/// A whole number that format 3 added, and that an earlier file lacks.
int countIn(const Json& round, const char* name) {
    const Json count = round.value(name, Json(0));
    if (!count.is_number_integer() || count < 0 || count > kLargestCount)
        throw BadSavedRound(Fault::Impossible);
    return count;
}

SavedRound parse(const QByteArray& text) {
    const Json file = Json::parse(text.begin(), text.end(), [](int depth, Json::parse_event_t, Json&) {
        if (depth > kDeepestNesting)
            throw BadSavedRound(Fault::Damaged);
        return true;
    });
    const Json& format = file.at("format");
    if (!format.is_number_integer() || format < 1 || format > kSavedRoundFormat)
        throw BadSavedRound(format.is_number() && format > kSavedRoundFormat ? Fault::TooNew
                                                                             : Fault::Damaged);
    const Json& round = file.at("round");
    if (file.at("checksum") != checksumOf(round))
        throw BadSavedRound(Fault::Damaged);

    const auto textAt = [&round](const char* name) { return QString::fromStdString(round.at(name)); };
    SavedRound saved{textAt("id"),
                     textAt("game"),
                     textAt("mode"),
                     QDateTime::fromString(textAt("savedAt"), Qt::ISODateWithMs),
                     round.at("state").dump(),
                     asName(textAt("signature"))};
    for (const Json& seat : round.at("seats"))
        saved.seats << QString::fromStdString(seat);
    saved.account = {round.at("relaxed"), countIn(round, "countedSteps"),
                     std::chrono::milliseconds(countIn(round, "offClockMs"))};
    if (!isRoundId(saved.id) || !saved.savedAt.isValid())
        throw BadSavedRound(Fault::Impossible);
    return saved;
}

} // namespace

QString newRoundId() {
    return QString::number(QRandomGenerator::global()->generate64(), 36);
}

QByteArray savedRoundText(const SavedRound& round) {
    Json seats = Json::array();
    for (const QString& seat : round.seats)
        seats.push_back(seat.toStdString());
    const Json content{
        {"id", round.id.toStdString()},
        {"game", round.game.toStdString()},
        {"mode", round.mode.toStdString()},
        {"signature", round.signature.toStdString()},
        {"seats", seats},
        {"relaxed", round.account.relaxed},
        {"countedSteps", round.account.countedSteps},
        {"offClockMs",
         std::min<std::int64_t>(round.account.offClock / std::chrono::milliseconds(1), kLargestCount)},
        {"savedAt", round.savedAt.toUTC().toString(Qt::ISODateWithMs).toStdString()},
        {"state", Json::parse(round.state)}};
    const Json file{{"format", kSavedRoundFormat}, {"checksum", checksumOf(content)}, {"round", content}};
    return QByteArray::fromStdString(file.dump() + '\n');
}

SavedRound parseSavedRound(const QByteArray& text) {
    if (text.size() > kLargestSavedRoundBytes)
        throw BadSavedRound(Fault::TooLarge);
    try {
        return parse(text);
    } catch (const Json::exception&) {
        throw BadSavedRound(Fault::Damaged);
    }
}

bool isRoundId(const QString& text) {
    static const QRegularExpression id(QRegularExpression::anchoredPattern("[0-9a-z-]{1,40}"));
    return id.match(text).hasMatch();
}

} // namespace petka
