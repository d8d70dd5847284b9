#include "common/game/kit/settings.h"

namespace petka::workshop {
namespace {

constexpr auto kTaskSetting = "task";

} // namespace

Settings::Settings(const Kit& kit, const Document& document, int layer)
    : kit_(kit), document_(document), layer_(layer), grid_(document.grid(kit.map, layer)) {
    kit.describe(*this);
}

void Settings::complete(const Kit& kit, Document& document) {
    const std::vector<Demand> demands = Settings(kit, document).demands_;
    for (const auto& [field, need, usual] : demands) {
        if (need == Need::Refused)
            document.body.set(field, "");
        else if (need == Need::Required && !document.body.has(field))
            document.body.set(field, usual);
    }
}

void Settings::add(std::string id, Text caption, std::vector<Option> options) {
    settings_.push_back({page_, std::move(id), std::move(caption), std::move(options)});
}

// A value from a file may lie beyond the range that the editor offers.
void Settings::add(std::string id, Text caption, Dial dial) {
    dial.range.most = std::max(dial.range.most, dial.value);
    dial.range.least = std::min(dial.range.least, dial.value);
    if (dial.range.least < dial.range.most)
        settings_.push_back({page_, std::move(id), std::move(caption), std::move(dial)});
}

void Settings::addTasks(std::vector<Option> options) {
    add(kTaskSetting, PHRASE("Workshop", "Goal"), std::move(options));
}

void Settings::addChoice(const WordField& field, Need need, Text caption,
                         const std::function<Appearance(int)>& lookOf) {
    std::vector<Option> options;
    for (int index = 0; index < std::ssize(field.words) && need != Need::Refused; ++index) {
        const std::string word(field.words[index]);
        if (Appearance look = lookOf(index); look.name)
            options.push_back(
                {word, std::move(look), index == document_.body.indexOf(field),
                 [name = field.name, word](Document& document) { document.body.set(name, word); }});
    }
    demand(field.name, need, options.empty() ? "" : options.front().id);
    if (!options.empty())
        add(field.name, std::move(caption), std::move(options));
}

void Settings::addList(const WordField& field, Text caption, const std::function<Appearance(int)>& lookOf) {
    const std::vector<std::string> listed = wordsOf(document_.body.value(field.name));
    std::vector<Option> options;
    for (int index = 0; index < std::ssize(field.words); ++index) {
        const std::string word(field.words[index]);
        if (Appearance look = lookOf(index); look.name)
            options.push_back({word, std::move(look), std::ranges::count(listed, word) > 0,
                               [name = field.name, word](Document& document) {
                                   document.body.set(name, toggled(document.body.value(name), word));
                               }});
    }
    add(field.name, std::move(caption), std::move(options));
}

void Settings::addNumber(const NumberField& field, Need need, Text caption, int usual, Range range,
                         const Wording& words) {
    demand(field.name, need, std::to_string(usual));
    if (need == Need::Refused)
        return;
    const int off = need == Need::Optional ? range.least - range.step : -1;
    const int value = numberIn(document_.body.value(field.name), 0, need == Need::Optional ? off : usual);
    add(field.name, std::move(caption),
        Dial{
            {need == Need::Optional ? off : range.least, std::min(range.most, field.most), range.step},
            value,
            //: The low end of a slider, at which a time limit or another setting is switched off.
            [off, words](int number) { return number == off ? PHRASE("Workshop", "None")() : words(number); },
            [field, off](Document& document, int number) {
                document.body.set(
                    field.name,
                    number == off ? "" : std::to_string(std::clamp(number, field.least, field.most)));
            }});
}

void Settings::addMapSize() {
    const auto addSide = [this](const char* id, Text caption, int Extent::* side) {
        const MapRules& rules = kit_.map;
        add(id, std::move(caption),
            Dial{{rules.least.*side, rules.most.*side},
                 grid_.extent().*side,
                 asNumber,
                 [&kit = kit_, side](Document& document, int cells) {
                     kit.paint(document, 0, {{kit.map.filler}, {}}, [&](Grid& grid, char filler) {
                         Extent extent = grid.extent();
                         extent.*side = cells;
                         grid = grid.resized(extent, filler);
                     });
                 }});
    };
    addSide("width", PHRASE("Workshop", "Width"), &Extent::columns);
    addSide("height", PHRASE("Workshop", "Height"), &Extent::rows);
}

void Settings::demand(const std::string& field, Need need, const std::string& usual) {
    demands_.push_back({field, need, usual});
}

Text goalOf(const Kit& kit, const Stage& stage) {
    if (const std::optional<Measure>& measure = stage.conditions.measure;
        measure && measure->count == "points")
        return PHRASE("Workshop", "Score as many points as you can");
    const Document document = Document::of(stage.text);
    const Settings settings(kit, document);
    for (const Setting& setting : settings.all())
        if (setting.id == kTaskSetting && !stage.conditions.endsByClock())
            for (const Option& option : std::get<std::vector<Option>>(setting.control))
                if (option.chosen)
                    return option.look.name;
    return PHRASE("Stages", "Pass the stage");
}

std::string toggled(const std::string& list, const std::string& word, std::string_view separator) {
    std::vector<std::string> words = wordsOf(list);
    if (std::erase(words, word) == 0)
        words.push_back(word);
    return joined(words, separator);
}

QString asNumber(int number) {
    return QString::number(number);
}

QString asPercent(int percent) {
    return QString::number(percent) + '%';
}

QString asSeconds(int ms) {
    return secondsWithTenths(ms / 1000.0);
}

} // namespace petka::workshop
