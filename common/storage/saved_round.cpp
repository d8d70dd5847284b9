#include "common/storage/saved_round.h"

#include "common/storage/files/setting.h"
#include "common/storage/sealed_json.h"
#include "common/storage/upgrades/saved_round_upgrade.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace petka {
namespace {

using Json = nlohmann::json;
using Fault = BadSavedRound::Fault;

Aids parseAids(const Json& saved) {
    const Aids aids{parseCount(saved.at("pace"), Aids::kSlowestPercent), parseCount(saved.at("sturdy")),
                    saved.at("noHurry"), saved.at("steadyHand")};
    if (aids.pacePercent > 100 || aids.sturdy > Aids::kSturdiest)
        throw BadSavedRound(Fault::Impossible);
    return aids;
}

Json jsonOf(const Aids& aids) {
    return {{"pace", aids.pacePercent},
            {"sturdy", aids.sturdy},
            {"noHurry", aids.noHurry},
            {"steadyHand", aids.steadyHand}};
}

Setup parseSetup(const Json& setup) {
    const std::string stage = setup.at("stage");
    RoundOptions options;
    for (const auto& [name, value] : setup.at("options").items())
        options[name] = parseCount(value, -kLargestCount);
    if (!setup.at("seed").is_number_unsigned())
        throw BadSavedRound(Fault::Impossible);
    return {parseCount(setup.at("simulation"), 1),
            parseCount(setup.at("scoring"), 1),
            setup.at("mode"),
            stage.empty() ? nullptr : std::make_shared<const Stage>(parseStage(stage)),
            setup.at("seed"),
            options,
            setup.at("state").is_null() ? "" : setup.at("state").dump(),
            {parseAids(setup.at("aids").at(0)), parseAids(setup.at("aids").at(1))}};
}

Json jsonOf(const Setup& setup) {
    return {{"simulation", setup.simulation},
            {"scoring", setup.scoring},
            {"mode", setup.mode},
            {"stage", setup.stage ? setup.stage->text : ""},
            {"seed", setup.seed},
            {"options", setup.options},
            {"aids", {jsonOf(setup.aids[0]), jsonOf(setup.aids[1])}},
            {"state", setup.state.empty() ? Json() : Json::parse(setup.state)}};
}

SavedRound parse(const QByteArray& text) {
    Unsealed file = unseal(text, kSavedRoundFormat, "round");
    Json& round = file.content;
    upgradeSavedRound(round, file.format);

    const auto textAt = [&round](const char* name) { return QString::fromStdString(round.at(name)); };
    SavedRound saved{textAt("id"), textAt("game"), parseSetup(round.at("setup")),
                     QDateTime::fromString(textAt("savedAt"), Qt::ISODateWithMs),
                     asName(textAt("signature"))};
    for (const Json& player : round.at("players"))
        saved.players << QString::fromStdString(player);
    saved.account = {round.at("aided"), parseCount(round.at("countedSteps")),
                     std::chrono::milliseconds(parseCount(round.at("offClockMs")))};
    if (!isRoundId(saved.id) || !saved.savedAt.isValid())
        throw BadSavedRound(Fault::Impossible);
    return saved;
}

} // namespace

QString newRoundId() {
    return QString::number(QRandomGenerator::global()->generate64(), 36);
}

QByteArray savedRoundText(const SavedRound& round) {
    Json players = Json::array();
    for (const QString& player : round.players)
        players.push_back(player.toStdString());
    const Json content{
        {"id", round.id.toStdString()},
        {"game", round.game.toStdString()},
        {"setup", jsonOf(round.setup)},
        {"signature", round.signature.toStdString()},
        {"players", players},
        {"aided", round.account.aided},
        {"countedSteps", round.account.countedSteps},
        {"offClockMs",
         std::min<std::int64_t>(round.account.offClock / std::chrono::milliseconds(1), kLargestCount)},
        {"savedAt", round.savedAt.toUTC().toString(Qt::ISODateWithMs).toStdString()}};
    return sealedText(kSavedRoundFormat, "round", content);
}

SavedRound parseSavedRound(const QByteArray& text) {
    if (text.size() > kLargestSavedRoundBytes)
        throw BadSavedRound(Fault::TooLarge);
    try {
        return parse(text);
    } catch (const Json::exception&) {
        throw BadSavedRound(Fault::Damaged);
    } catch (const StageError&) {
        throw BadSavedRound(Fault::Impossible);
    }
}

bool isRoundId(const QString& text) {
    static const QRegularExpression id(QRegularExpression::anchoredPattern("[0-9a-z-]{1,40}"));
    return id.match(text).hasMatch();
}

} // namespace petka
