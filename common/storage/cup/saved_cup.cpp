#include "common/storage/cup/saved_cup.h"

#include "common/storage/sealed_json.h"
#include "common/text/stage_files.h"

namespace petka {

// The turn is a saved round's whole file, so the upgrades of saved rounds cover it.
QByteArray savedCupText(const SavedCup& saved) {
    return sealedText(kSavedCupFormat, "cup",
                      {{"id", saved.id.toStdString()},
                       {"state", nlohmann::json::parse(stateOf(saved.cup))},
                       {"turn", saved.turn ? savedRoundText(*saved.turn).toStdString() : ""}});
}

SavedCup parseSavedCup(const QByteArray& text) {
    using enum BadSavedRound::Fault;
    if (text.size() > kLargestSavedCupBytes)
        throw BadSavedRound(TooLarge);
    try {
        const nlohmann::json content = unseal(text, kSavedCupFormat, "cup").content;
        SavedCup saved{QString::fromStdString(content.at("id")),
                       {builtInEvents(), content.at("state").dump()}};
        if (const std::string turn = content.at("turn"); !turn.empty())
            saved.turn = parseSavedRound(QByteArray::fromStdString(turn));
        const Stage* played = saved.turn ? saved.turn->setup.stage.get() : saved.cup.heat().event;
        if (!isRoundId(saved.id) || played == nullptr || played->key != saved.cup.heat().event->key ||
            (saved.turn && saved.cup.heat().over()))
            throw BadSavedRound(Impossible);
        return saved;
    } catch (const nlohmann::json::exception&) {
        throw BadSavedRound(Damaged);
    } catch (const ImpossibleState&) {
        throw BadSavedRound(Impossible);
    }
}

} // namespace petka
