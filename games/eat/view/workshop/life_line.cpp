#include "games/eat/view/workshop/life_line.h"

#include "games/eat/model/world/terms.h"

namespace petka::eat::editing {

std::vector<LifeLine> LifeLine::allIn(const workshop::Document& document) {
    std::vector<LifeLine> lines;
    for (const std::string& value : document.body.all("life")) {
        std::vector<std::string> words = workshop::wordsOf(value);
        words.resize(std::max<std::size_t>(3, words.size()));
        const auto* const traits = std::ranges::find(kTraits, words[1], &Traits::id);
        const int least = workshop::numberIn(words[2], 0, 5);
        lines.push_back(
            {workshop::numberIn(words[0], 0, 1),
             traits == kTraits.end() ? Species::Crumb : static_cast<Species>(traits - kTraits.begin()),
             least,
             workshop::numberIn(words[2].substr(words[2].find('-') + 1), 0, least),
             {words.begin() + 3, words.end()},
             traits == kTraits.end() ? words[1] : std::string()});
    }
    return lines;
}

void LifeLine::store(const std::vector<LifeLine>& lines, workshop::Document& document) {
    std::vector<std::string> values;
    for (const LifeLine& line : lines) {
        const std::string sizes = std::to_string(line.leastSize) +
                                  (line.mostSize > line.leastSize ? '-' + std::to_string(line.mostSize) : "");
        if (line.count > 0)
            values.push_back(workshop::joined(
                {std::to_string(line.count),
                 line.unknownSpecies.empty() ? std::string(traitsOf(line.species).id) : line.unknownSpecies,
                 sizes, workshop::joined(line.options)}));
    }
    document.body.setAll("life", values);
}

LifeLine LifeLine::usual(Species species, int ballSize) {
    constexpr std::array kGiantSizes{100, 44, 100, 72};
    int size = std::max(4, 2 * ballSize / 3);
    if (species == Species::Crumb)
        size = 5;
    else if (isGiant(species))
        size = kGiantSizes[(static_cast<std::size_t>(species) - static_cast<std::size_t>(Species::Amoeba)) %
                           kGiantSizes.size()];
    else if (traitsOf(species).feared || species == Species::Lurker || species == Species::Comet)
        size = std::min(3 * ballSize / 2, kGreatestSize.whole() - 3);
    return {0, species, size, species == Species::Crumb || isGiant(species) ? size : size + 2};
}

char LifeLine::home() const {
    const auto word =
        std::ranges::find_if(options, [](const std::string& each) { return each == "at" || each == "lane"; });
    return options.end() - word < 2 ? '\0' : word[1].front();
}

int ballSizeIn(const workshop::Document& document) {
    return workshop::numberIn(document.body.value(terms::kSize.name), 0, kUsualFirstSize.whole());
}

} // namespace petka::eat::editing
