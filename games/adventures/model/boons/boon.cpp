#include "games/adventures/model/boons/boon.h"

#include "common/core/stage/stage_reader.h"
#include "games/adventures/model/semester/data_files.h"

namespace petka::adventures {
namespace {

constexpr int kLargestTraitAmount = 2000;
constexpr std::size_t kLongestBoonName = 24;
constexpr std::size_t kLongestBoonUse = 80;

/// Parses a list such as "passes 1, return 3".
TraitAmounts parseTraits(const StageLine& value) {
    TraitAmounts amounts{};
    for (const StageLine& trait : split(value, ',')) {
        const std::vector<StageLine> words = split(trait, ' ');
        if (words.size() != 2)
            throw writeLike(trait, "passes 1, return 3");
        amounts[parseIndex(words.front(), kTraitNames)] = parseNumber(words.back(), 1, kLargestTraitAmount);
    }
    return amounts;
}

Boon parseBoon(std::span<const StageLine> block, std::span<const Boon> earlier) {
    StageReader fields(block, lastLineOf(block));
    const StageLine key = fields.take("key");
    Boon boon{parseWord(key), fields.takeWords("name", kLongestBoonName),
              fields.takeWords("use", kLongestBoonUse), parseTraits(fields.take("does"))};
    if (std::ranges::count(earlier, boon.id, &Boon::id) > 0)
        throw StageError(key.number, "this key is taken");
    if (fields.has("worn"))
        boon.worn = parseChoice<Boon::Worn>(fields.take("worn"), {"nowhere", "head", "back", "feet"});
    for (const StageLine& part : fields.takeList("of"))
        boon.parts.push_back(earlier[parseIndex(part, earlier, &Boon::id)].id);
    if (!boon.parts.empty() && boon.parts.size() != 2)
        throw StageError(key.number, "a combination is of two upgrades");
    fields.refuseTheRest();
    return boon;
}

std::vector<const Boon*> builtInBoons(bool combinations) {
    static const std::vector<Boon> all = parseBoons(kUpgradesFile);
    std::vector<const Boon*> chosen;
    for (const Boon& boon : all)
        if (boon.parts.empty() != combinations)
            chosen.push_back(&boon);
    return chosen;
}

} // namespace

std::vector<Boon> parseBoons(std::string_view text) {
    std::vector<Boon> boons;
    for (const std::vector<StageLine>& block : blocksOf(text))
        boons.push_back(parseBoon(block, boons));
    return boons;
}

std::span<const Boon* const> allBoons() {
    static const std::vector<const Boon*> boons = builtInBoons(false);
    return boons;
}

std::span<const Boon* const> allCombinations() {
    static const std::vector<const Boon*> combinations = builtInBoons(true);
    return combinations;
}

const Boon& boonNamed(std::string_view id) {
    return **std::ranges::find(allBoons(), id, &Boon::id);
}

} // namespace petka::adventures
