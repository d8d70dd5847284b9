#include "games/eat/view/workshop/kit.h"

#include "common/game/kit/settings.h"
#include "games/eat/view/campaign/story.h"
#include "games/eat/view/workshop/life_line.h"
#include "games/eat/view/workshop/map_art.h"
#include "games/eat/view/world/creature_art.h"
#include "games/eat/view/world/giant_act.h"
#include "games/eat/view/world/realm_picture.h"

namespace petka::eat {
namespace editing {
namespace {

using namespace workshop;

struct PartWords {
    Q_DECLARE_TR_FUNCTIONS(EatParts)
};

Text nameOfSpecies(Species species) {
    if (isGiant(species))
        return nameOfGiant(species);
    const std::vector names{
        PHRASE("EatParts", "Crumb"),  PHRASE("EatParts", "Grazer"),         PHRASE("EatParts", "Shoal fish"),
        PHRASE("EatParts", "Hunter"), PHRASE("EatParts", "Golden runaway"), PHRASE("EatParts", "Splitter"),
        PHRASE("EatParts", "Snail"),  PHRASE("EatParts", "Stinger"),        PHRASE("EatParts", "Little one"),
        PHRASE("EatParts", "Rival"),  PHRASE("EatParts", "Charger"),        PHRASE("EatParts", "Puffer"),
        PHRASE("EatParts", "Nipper"), PHRASE("EatParts", "Squid"),          PHRASE("EatParts", "Lurker"),
        PHRASE("EatParts", "Comet")};
    const auto index = static_cast<std::size_t>(species);
    return index < names.size() ? names[index] : PHRASE("EatParts", "Creature");
}

/// Returns the number of creatures that one painted cell stands for.
int creaturesInCell(Species species) {
    if (species == Species::Crumb || species == Species::Shoaler)
        return 6;
    return isUnique(species) || traitsOf(species).feared ? 1 : 2;
}

// A species is painted as the digit of its home. `followStroke` gives a new population its number.
Brush brushOf(Species species) {
    const auto allocate = [species](Document& document) -> std::optional<char> {
        const Grid grid = document.grid(kMap);
        std::vector<LifeLine> life = LifeLine::allIn(document);
        std::erase_if(life,
                      [&](const LifeLine& line) { return line.home() != 0 && !grid.find(line.home()); });
        for (const LifeLine& line : life)
            if (line.species == species && line.home() != 0)
                return line.home();
        const std::optional<char> digit = grid.freeDigit();
        if (digit) {
            life.push_back(LifeLine::usual(species, ballSizeIn(document)));
            life.back().count = 1;
            life.back().options = {"at", {*digit}};
            LifeLine::store(life, document);
        }
        return digit;
    };
    return {std::string(traitsOf(species).id), nameOfSpecies(species), 1.3, isUnique(species), allocate};
}

std::vector<Brush> brushes() {
    using enum Species;
    constexpr std::array kFirst{Grazer, Shoaler, Snail, Golden, Hunter, Stinger};
    std::vector<Brush> all = brushesFor(std::string(terms::kTiles.substr(1)) + "@E",
                                        {{'#', PHRASE("EatParts", "Rock"), 1.4},
                                         {'w', PHRASE("EatParts", "Weed"), 1.4},
                                         {'>', PHRASE("EatParts", "Current to the right")},
                                         {'O', PHRASE("EatParts", "Portal"), 1.4},
                                         {'@', PHRASE("EatParts", "Start"), 1.4},
                                         {'E', PHRASE("EatParts", "Exit"), 1.4},
                                         {'o', PHRASE("EatParts", "Pebble")},
                                         {'m', PHRASE("EatParts", "Mud"), 1.4},
                                         {'G', PHRASE("EatParts", "Whirlpool"), 1.4},
                                         {'<', PHRASE("EatParts", "Current to the left")},
                                         {'^', PHRASE("EatParts", "Current up")},
                                         {'v', PHRASE("EatParts", "Current down")}},
                                        PHRASE("EatParts", "Rock"));
    std::ranges::find(all, "O", &Brush::id)->stamps = true;
    for (std::ptrdiff_t index = 0; const Species species : kFirst)
        all.insert(all.begin() + index++, brushOf(species));
    for (std::size_t index = 0; index < kTraits.size(); ++index)
        if (const auto species = static_cast<Species>(index);
            species != Young && std::ranges::count(kFirst, species) == 0)
            all.push_back(brushOf(species));
    return all;
}

Task::Kind taskOf(const Document& document) {
    return document.body.has(terms::kTask.name) ? static_cast<Task::Kind>(document.body.indexOf(terms::kTask))
                                                : Task::Kind::Last;
}

void setTask(Document& document, const std::string& task) {
    document.body.set(terms::kTask.name, task);
    document.header.set("seats", "");
    const Task::Kind kind = taskOf(document);
    if (kind != Task::Kind::Exit && kind != Task::Kind::Guard)
        eraseAll(document, kMap, 'E');
    std::vector<LifeLine> life = LifeLine::allIn(document);
    std::erase_if(life, [](const LifeLine& line) { return line.species == Species::Young; });
    if (kind == Task::Kind::Guard)
        life.push_back({1, Species::Young, 9, 9});
    LifeLine::store(life, document);
}

// A population grows and shrinks with its cells, and painting an exit changes the task to reaching it.
void followStroke(Document& document, const Grid& before) {
    const Grid grid = document.grid(kMap);
    std::vector<LifeLine> life = LifeLine::allIn(document);
    for (LifeLine& line : life) {
        const int had = before.count(line.home());
        const int has = grid.count(line.home());
        if (line.home() == 0 || has == had)
            continue;
        const int count = (had == 0 ? 0 : line.count) + (has - had) * creaturesInCell(line.species);
        line.count = has == 0 ? 0 : std::clamp(count, 1, Plan::kMostCreatures);
    }
    LifeLine::store(life, document);
    if (grid.find('E') && !before.find('E') && taskOf(document) != Task::Kind::Guard)
        setTask(document, "exit");
}

Picture pictureOfSpecies(const Document& document, Species species, bool threat = false) {
    const auto realm = static_cast<Realm>(document.body.indexOf(terms::kRealm));
    return iconOf(groundColourOf(document), 130,
                  [=](QPainter& painter) { putCreature(painter, {}, 90, {species, realm, threat}); });
}

void describeGoal(Settings& settings) {
    using enum Task::Kind;
    const Document& document = settings.document();
    const Task::Kind kind = taskOf(document);
    const std::vector<std::string> words = wordsOf(document.body.value(terms::kTask.name));
    const std::string quarry = kind == Eat && !words.empty() ? words.back() : "";
    const int amount = numberIn(document.body.value(terms::kTask.name), 1);
    const int goalSize = kind == Grow ? amount : std::min(2 * ballSizeIn(document), kGreatestSize.whole());
    const auto option = [](const std::string& id, Appearance look, bool chosen, const std::string& task) {
        return Option{id, std::move(look), chosen, [task](Document& edited) { setTask(edited, task); }};
    };
    std::vector tasks{option("grow",
                             {[goalSize] { return PartWords::tr("Grow to size %1").arg(goalSize); },
                              badged(settings.pictureOfBrush("@"), Symbol::Plus)},
                             kind == Grow, "grow " + std::to_string(goalSize)),
                      option("last",
                             {PHRASE("EatParts", "Survive until the time is up"),
                              badged(settings.pictureOfBrush("@"), Symbol::Clock)},
                             kind == Last, "last"),
                      option("exit", {PHRASE("EatParts", "Swim to the exit"), settings.pictureOfBrush("E")},
                             kind == Exit, "exit"),
                      option("guard",
                             {PHRASE("EatParts", "Lead the little one to the exit"),
                              badged(pictureOfSpecies(document, Species::Young), Symbol::Flag)},
                             kind == Guard, "guard")};
    for (const LifeLine& line : LifeLine::allIn(document)) {
        const std::string id(traitsOf(line.species).id);
        const int usual = isUnique(line.species) ? 1 : 10;
        const int count = id == quarry ? amount : usual;
        if (line.species != Species::Stinger && line.species != Species::Young &&
            std::ranges::count(tasks, id, &Option::id) == 0)
            //: %1 is a creature's name, such as "Snail", and %2 a number.
            tasks.push_back(option(id,
                                   {[count, name = nameOfSpecies(line.species)] {
                                        return PartWords::tr("Eat: %1 × %2").arg(name()).arg(count);
                                    },
                                    badged(pictureOfSpecies(document, line.species), Symbol::Aim)},
                                   id == quarry, joined({"eat", std::to_string(count), id})));
    }
    settings.addTasks(tasks);
    if (kind == Grow || kind == Eat)
        settings.add("amount", PHRASE("Workshop", "How much"),
                     Dial{kind == Grow ? Range{std::min(ballSizeIn(document), kGreatestSize.whole() - 1) + 1,
                                               kGreatestSize.whole()}
                                       : Range{1, 60},
                          amount, asNumber,
                          [word = std::string(terms::kTasks.at(static_cast<std::size_t>(kind))),
                           quarry](Document& edited, int number) {
                              edited.body.set(terms::kTask.name,
                                              joined({word, std::to_string(number), quarry}));
                          }});
    settings.demand(terms::kTask.name, settings.isMeasured() ? Need::Optional : Need::Required, "last");
    settings.addNumber(terms::kSeconds, requiredIf(!settings.isMeasured()), PHRASE("Workshop", "Time limit"),
                       120, {10, 600, 10}, minutesAndSeconds);
}

void describeLife(Settings& settings) {
    const Document& document = settings.document();
    settings.add(
        terms::kSize.name, PHRASE("EatParts", "Your size at the start"),
        Dial{{terms::kSize.least, 60}, ballSizeIn(document), asNumber, [](Document& edited, int size) {
                 edited.body.set(terms::kSize.name, std::to_string(size));
             }});
    const std::vector<LifeLine> life = LifeLine::allIn(document);
    for (std::size_t index = 0; index < life.size(); ++index) {
        const LifeLine& line = life[index];
        const auto changing = [index](void (*change)(LifeLine&, int)) {
            return [index, change](Document& edited, int number) {
                std::vector<LifeLine> lines = LifeLine::allIn(edited);
                change(lines.at(index), number);
                LifeLine::store(lines, edited);
            };
        };
        const bool crumbs = line.species == Species::Crumb;
        const std::string id = "life-" + std::to_string(index);
        const int fewest = crumbs && line.home() == 0 ? terms::kLeastCrumbs : 1;
        const int most = isUnique(line.species) ? 3 : 120;
        if (line.species == Species::Young)
            continue;
        settings.add(id, nameOfSpecies(line.species),
                     Dial{{fewest, most},
                          line.count,
                          [](int count) { return QString("× %1").arg(count); },
                          changing([](LifeLine& each, int count) { each.count = count; }),
                          pictureOfSpecies(document, line.species, line.mostSize > ballSizeIn(document))});
        settings.add(id + "-size", PHRASE("EatParts", "Size"),
                     Dial{{3, (crumbs ? kLeastSize : kGreatestSize).whole() - 1},
                          line.mostSize,
                          asNumber,
                          changing([](LifeLine& each, int size) {
                              each.leastSize =
                                  std::max(3, size - (std::exchange(each.mostSize, size) - each.leastSize));
                          })});
    }
}

void describe(Settings& settings) {
    describeGoal(settings);
    settings.turnTo(Page::Place);
    settings.addChoice(terms::kRealm, Need::Required, PHRASE("Workshop", "Place"), [](int index) {
        return Appearance{nameOfRealm(static_cast<Realm>(index)),
                          realmPicture(static_cast<Realm>(index), {{Species::Grazer, {400, 225}, 90}})};
    });
    settings.addMapSize();
    settings.turnTo(Page::Waves);
    describeLife(settings);
    settings.offerGoal({"hits <=", 0, {0, 0}, badged(settings.pictureOfBrush("hunter"), Symbol::Cross)});
    settings.offerGoal({"poison <=", 0, {0, 0}, badged(settings.pictureOfBrush("stinger"), Symbol::Cross)});
    settings.offerGoal({"hunter >=", 1, {1, 20}, badged(settings.pictureOfBrush("hunter"), Symbol::Aim)});
    settings.offerGoal({"dashes <=", 3, {0, 30}, iconOf(Symbol::Dash)});
    settings.offerGoal({"frenzy >=", 3, {2, 5}, iconOf(Symbol::Burst)});
    settings.offerGoal(
        {"size >=", 30, {12, kGreatestSize.whole()}, badged(settings.pictureOfBrush("@"), Symbol::Plus)});
    settings.offerGoal({"jumps >=", 2, {1, 20}, settings.pictureOfBrush("O")});
}

} // namespace
} // namespace editing

const workshop::Kit& workshopKit() {
    static const workshop::Kit kit{.map = editing::kMap,
                                   .brushes = editing::brushes(),
                                   .describe = editing::describe,
                                   .followStroke = editing::followStroke,
                                   .drawBackdrop = editing::drawSurroundings,
                                   .drawCells = editing::drawMap,
                                   .groundColour = editing::groundColourOf,
                                   .wavesTitle = PHRASE("EatParts", "Creatures")};
    return kit;
}

} // namespace petka::eat
