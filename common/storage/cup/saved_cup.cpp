#include "common/storage/cup/saved_cup.h"

#include "common/storage/sealed_json.h"
#include "common/text/stage_files.h"

namespace petka {

namespace {

bool isTurnOf(const cup::Heat& heat, const SavedRound& turn) {
    const Stage* played = turn.setup.stage.get();
    return !heat.over() && played != nullptr && played->key == heat.event->key && played->conditions.measure;
}

} // namespace

// The turn is a saved round's whole file, so the upgrades of saved rounds cover it.
QByteArray savedCupText(const SavedCup& saved) {
    std::vector<std::string> own;
    for (const Stage& event :
         saved.events ? std::span(*saved.events).subspan(builtInEvents().size()) : std::span<const Stage>())
        own.push_back(event.text);
    return sealedText(kSavedCupFormat, "cup",
                      {{"id", saved.id.toStdString()},
                       {"ownEvents", own},
                       {"state", nlohmann::json::parse(stateOf(saved.cup))},
                       {"turn", saved.turn ? savedRoundText(*saved.turn).toStdString() : ""}});
}

SavedCup parseSavedCup(const QByteArray& text) {
    using enum BadSavedRound::Fault;
    if (text.size() > kLargestSavedCupBytes)
        throw BadSavedRound(TooLarge);
    try {
        const nlohmann::json content = unseal(text, kSavedCupFormat, "cup").content;
        const CupEvents events = eventsWith(content.value("ownEvents", std::vector<std::string>()));
        SavedCup saved{
            QString::fromStdString(content.at("id")), {*events, content.at("state").dump()}, {}, events};
        if (const std::string turn = content.at("turn"); !turn.empty())
            saved.turn = parseSavedRound(QByteArray::fromStdString(turn));
        if (!isRoundId(saved.id) || (saved.turn && !isTurnOf(saved.cup.heat(), *saved.turn)))
            throw BadSavedRound(Impossible);
        return saved;
    } catch (const nlohmann::json::exception&) {
        throw BadSavedRound(Damaged);
    } catch (const StageError&) {
        throw BadSavedRound(Impossible);
    } catch (const ImpossibleState&) {
        throw BadSavedRound(Impossible);
    }
}

} // namespace petka
