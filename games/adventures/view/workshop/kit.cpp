#include "games/adventures/view/workshop/kit.h"

#include "common/game/kit/settings.h"
#include "games/adventures/view/art/enemy_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/art/weapons.h"
#include "games/adventures/view/campaign/locations.h"
#include "games/adventures/view/weapon_words.h"
#include "games/adventures/view/workshop/map_art.h"

namespace petka::adventures {
namespace editing {
namespace {

using namespace workshop;

constexpr auto kWaveBrush = "waves";

std::string wavesField(char digit) {
    return std::string("waves.") + digit;
}

std::vector<Brush> brushes() {
    std::string symbols;
    for (const terms::TileSymbols& tiles : terms::kTiles)
        symbols += tiles.symbols;
    for (const Kind* kind : allKinds())
        if (kind->letter != 0)
            symbols += kind->letter;
    std::vector<Brush> all = brushesFor(symbols,
                                        {{'b', PHRASE("AdventuresParts", "Book")},
                                         {'p', PHRASE("AdventuresParts", "Paper")},
                                         {'n', PHRASE("AdventuresParts", "Red pen")},
                                         {'t', PHRASE("AdventuresParts", "Trolley")},
                                         {'#', PHRASE("AdventuresParts", "Wall"), 1.5},
                                         {'.', PHRASE("AdventuresParts", "Floor")},
                                         {'+', PHRASE("AdventuresParts", "Door")},
                                         {'T', PHRASE("AdventuresParts", "Table")},
                                         {'X', PHRASE("AdventuresParts", "Boxes")},
                                         {'H', PHRASE("AdventuresParts", "Coffee")},
                                         {'@', PHRASE("AdventuresParts", "Start"), 1.7},
                                         {'E', PHRASE("AdventuresParts", "Exit"), 1.5},
                                         {',', PHRASE("AdventuresParts", "Other floor")},
                                         {'_', PHRASE("AdventuresParts", "Wet floor")},
                                         {'S', PHRASE("AdventuresParts", "Shelves")},
                                         {'O', PHRASE("AdventuresParts", "Round thing"), 1.5},
                                         {'C', PHRASE("AdventuresParts", "Counter")},
                                         {'=', PHRASE("AdventuresParts", "Low obstacle")},
                                         {'~', PHRASE("AdventuresParts", "Gap")},
                                         {'%', PHRASE("AdventuresParts", "Cracked wall"), 1.5},
                                         {'D', PHRASE("AdventuresParts", "Locked door")},
                                         {'K', PHRASE("AdventuresParts", "Card")},
                                         {'W', PHRASE("AdventuresParts", "Weapon")},
                                         {'B', PHRASE("AdventuresParts", "Clock")},
                                         {'$', PHRASE("AdventuresParts", "Secret")},
                                         {'P', PHRASE("AdventuresParts", "Printer")},
                                         {'>', PHRASE("AdventuresParts", "Belt to the right")},
                                         {'<', PHRASE("AdventuresParts", "Belt to the left")},
                                         {'^', PHRASE("AdventuresParts", "Belt up")},
                                         {'v', PHRASE("AdventuresParts", "Belt down")},
                                         {'!', PHRASE("AdventuresParts", "Danger strip")},
                                         {'G', PHRASE("AdventuresParts", "Station")},
                                         {'F', PHRASE("AdventuresParts", "Colleague"), 1.7},
                                         {'f', PHRASE("AdventuresParts", "Folder")},
                                         {'s', PHRASE("AdventuresParts", "Stamp")},
                                         {'w', PHRASE("AdventuresParts", "Bookworm")},
                                         {'u', PHRASE("AdventuresParts", "Bug")},
                                         {'c', PHRASE("AdventuresParts", "Clipboard")},
                                         {'a', PHRASE("AdventuresParts", "Alarm clock")},
                                         {'z', PHRASE("AdventuresParts", "Virus")},
                                         {'g', PHRASE("AdventuresParts", "Glue")},
                                         {'l', PHRASE("AdventuresParts", "Runaway page")},
                                         {'j', PHRASE("AdventuresParts", "Projector")},
                                         {'m', PHRASE("AdventuresParts", "Manager"), 1.6},
                                         {'x', PHRASE("AdventuresParts", "Box with eyes")},
                                         {'k', PHRASE("AdventuresParts", "Box of pins")},
                                         {'i', PHRASE("AdventuresParts", "Boss: Calculus"), 1.6},
                                         {'r', PHRASE("AdventuresParts", "Boss: Recursion"), 1.6},
                                         {'o', PHRASE("AdventuresParts", "Boss: the Network"), 1.6},
                                         {'y', PHRASE("AdventuresParts", "Boss: the Committee"), 1.6}},
                                        PHRASE("AdventuresParts", "Enemy"));
    const auto allocate = [](Document& document) {
        const std::optional<char> digit = document.grid(kMap).freeDigit();
        if (digit)
            document.body.set(wavesField(*digit), "3 book");
        return digit;
    };
    all.insert(all.begin() + 12,
               {kWaveBrush, PHRASE("AdventuresParts", "Waves of enemies in this room"), 1.2, true, allocate});
    return all;
}

// A room's fields go with its digit, and painting an exit changes the task to reaching it.
void followStroke(Document& document, const Grid& before) {
    const Grid grid = document.grid(kMap);
    for (char digit = '1'; digit <= '9'; ++digit) {
        if (grid.find(digit) || !before.find(digit))
            continue;
        document.body.set(wavesField(digit), "");
        document.body.set(std::string("leader.") + digit, "");
        for (const char* field : {"open", "watched"}) {
            std::vector<std::string> digits = workshop::wordsOf(document.body.value(field));
            std::erase(digits, std::string{digit});
            document.body.set(field, joined(digits));
        }
    }
    if (grid.find('E') && !before.find('E') &&
        document.body.indexOf(terms::kTask) == static_cast<int>(Task::Exam))
        document.body.set(terms::kTask.name, "clear");
}

Appearance lookOfWeapon(int index) {
    if (kWeapons[index] == Weapon::Pen)
        return {};
    return {adventures::wordsOf(kWeapons[index]).name,
            iconOf({}, 26, [index](QPainter& painter) { drawWeapon(painter, kWeapons[index]); })};
}

void describeGoal(Settings& settings) {
    const std::array<Appearance, terms::kTasks.size()> tasks{
        {{PHRASE("AdventuresParts", "Reach the exit"), settings.pictureOfBrush("E")},
         {PHRASE("AdventuresParts", "Clear every room, and reach the exit"),
          badged(settings.pictureOfBrush("E"), Symbol::Burst)},
         {PHRASE("AdventuresParts", "Defeat every enemy"),
          badged(settings.pictureOfBrush("b"), Symbol::Burst)}}};
    std::vector<Option> options;
    for (int index = 0; index < std::ssize(tasks); ++index) {
        const std::string word(terms::kTasks[index]);
        options.push_back({word, tasks[index], index == settings.document().body.indexOf(terms::kTask),
                           [word, index](Document& document) {
                               document.body.set(terms::kTask.name, word);
                               if (static_cast<Task>(index) == Task::Exam)
                                   eraseAll(document, kMap, 'E');
                           }});
    }
    settings.addTasks(options);
    settings.addNumber(terms::kBell, optionalIf(!settings.isMeasured()), PHRASE("Workshop", "Time limit"), 0,
                       {10, 600, 10}, minutesAndSeconds);
    settings.addNumber(terms::kDamage, Need::Required, PHRASE("AdventuresParts", "How hard enemies hit"), 50,
                       {10, 300, 10}, asPercent);
    settings.addList(terms::kOwnWeapons, PHRASE("AdventuresParts", "Weapons from the start"), lookOfWeapon);
    settings.addChoice(terms::kFind, requiredIf(settings.grid().find('W').has_value()),
                       PHRASE("AdventuresParts", "Weapon to find"), lookOfWeapon);
    settings.addChoice(terms::kStations, requiredIf(settings.grid().find('G').has_value()),
                       PHRASE("AdventuresParts", "Station"), [](int index) {
                           const std::array names{PHRASE("AdventuresParts", "Get a signature"),
                                                  PHRASE("AdventuresParts", "Light a lamp"),
                                                  PHRASE("AdventuresParts", "Defend an upload"),
                                                  PHRASE("AdventuresParts", "Collect a chapter")};
                           return Appearance{names.at(index), iconOf({}, 42, [index](QPainter& painter) {
                                                 drawStation(painter, static_cast<Duty>(index), false);
                                             })};
                       });
}

void describePlace(Settings& settings) {
    settings.addChoice(terms::kPlace, Need::Required, PHRASE("Workshop", "Place"), [](int index) {
        const std::array names{
            PHRASE("AdventuresParts", "Car park"),         PHRASE("AdventuresParts", "Canteen"),
            PHRASE("AdventuresParts", "Student services"), PHRASE("AdventuresParts", "Classroom"),
            PHRASE("AdventuresParts", "Library"),          PHRASE("AdventuresParts", "Lab"),
            PHRASE("AdventuresParts", "Dormitory"),        PHRASE("AdventuresParts", "Hall of mirrors"),
            PHRASE("AdventuresParts", "Server room"),      PHRASE("AdventuresParts", "Roof"),
            PHRASE("AdventuresParts", "Office"),           PHRASE("AdventuresParts", "Network lab"),
            PHRASE("AdventuresParts", "Archive"),          PHRASE("AdventuresParts", "Print shop"),
            PHRASE("AdventuresParts", "Amphitheatre"),     PHRASE("AdventuresParts", "Ceremony hall")};
        return Appearance{names.at(index),
                          cornerOf(static_cast<Location>(index), [](QPainter& /*painter*/) {})};
    });
    settings.addMapSize();
    settings.addChoice(terms::kStrips, requiredIf(settings.grid().find('!').has_value()),
                       PHRASE("AdventuresParts", "Danger strip"), [](int index) {
                           const std::array names{PHRASE("AdventuresParts", "Traffic"),
                                                  PHRASE("AdventuresParts", "Sparks"),
                                                  PHRASE("AdventuresParts", "Press")};
                           return Appearance{names.at(index), iconOf({}, 40, [index](QPainter& painter) {
                                                 painter.translate(-40, -40);
                                                 drawStrip(Sketch(painter), static_cast<Machine>(index));
                                             })};
                       });
}

/// A room's waves as the editor sets them: all alike, and of one kind.
struct Waves {
    std::string kind = "book";
    int enemies = 3;
    int count = 0;

    static Waves of(const std::string& value) {
        Waves waves;
        const std::vector<StageLine> parts = split({0, value}, '/');
        waves.count = static_cast<int>(parts.size());
        if (const std::vector<std::string> words = workshop::wordsOf(parts.empty() ? "" : parts.front().text);
            !words.empty()) {
            waves.enemies = std::clamp(numberIn(words.front(), 0, 1), 1, 30);
            waves.kind =
                isWord(words.front()) ? words.front() : words.at(std::min<std::size_t>(1, words.size() - 1));
        }
        return waves;
    }
    std::string text() const {
        return joined(std::vector(count, std::to_string(enemies) + ' ' + kind), " / ");
    }
};

void describeWaves(Settings& settings, char digit) {
    const std::string field = wavesField(digit);
    const Waves now = Waves::of(settings.document().body.value(field));
    const auto changing = [field](auto member) {
        return [field, member](Document& document, const auto& value) {
            Waves waves = Waves::of(document.body.value(field));
            waves.count = std::max(1, waves.count);
            waves.*member = value;
            document.body.set(field, waves.text());
        };
    };
    std::vector<Option> kinds;
    for (const Kind* kind : allKinds())
        if (const std::string id(kind->id); kind->letter != 0 && kind->role <= Kind::Role::Helper)
            kinds.push_back({id,
                             {workshopKit().brush({kind->letter})->name,
                              iconOf({}, artOf(*kind).half,
                                     [kind](QPainter& painter) { drawEnemy(painter, *kind, {}, 1); })},
                             id == now.kind,
                             [set = changing(&Waves::kind), id](Document& document) { set(document, id); }});
    settings.add(field, [digit] { return PHRASE("AdventuresParts", "Room %1")().arg(QChar(digit)); }, kinds);
    settings.add(field + "-size", PHRASE("AdventuresParts", "Enemies in a wave"),
                 Dial{{1, 12}, now.enemies, asNumber, changing(&Waves::enemies)});
    settings.add(field + "-count", PHRASE("Workshop", "Waves"),
                 Dial{{0, 8}, now.count, asNumber, changing(&Waves::count)});
}

void describe(Settings& settings) {
    describeGoal(settings);
    settings.turnTo(Page::Place);
    describePlace(settings);
    settings.turnTo(Page::Waves);
    for (char digit = '1'; digit <= '9'; ++digit)
        if (settings.grid().find(digit))
            describeWaves(settings, digit);
    for (const NumberField& field : {terms::kWaveMs, terms::kClosingMs})
        settings.demand(field.name, optionalIf(settings.isMeasured()));
    settings.offerGoal(
        {"hits <=", 3, {0, 20}, iconOf({}, 22, [](QPainter& painter) { drawHeart(painter); })});
    settings.offerGoal({"falls <=", 0, {0, 0}, iconOf(Symbol::Flag)});
    settings.offerGoal({"secrets >=", 1, {1, 1}, settings.pictureOfBrush("$")});
    settings.offerGoal({"trapped >=", 2, {1, 20}, settings.pictureOfBrush("P")});
    settings.offerGoal({"vaults >=", 2, {1, 20}, settings.pictureOfBrush("=")});
}

} // namespace
} // namespace editing

const workshop::Kit& workshopKit() {
    static const workshop::Kit kit{.map = editing::kMap,
                                   .joining = terms::kFurniture,
                                   .brushes = editing::brushes(),
                                   .describe = editing::describe,
                                   .followStroke = editing::followStroke,
                                   .drawBackdrop = editing::drawSurroundings,
                                   .drawCells = editing::drawMap,
                                   .groundColour = editing::groundColourOf,
                                   .wavesTitle = PHRASE("Workshop", "Waves"),
                                   .wavesBrush = editing::kWaveBrush};
    return kit;
}

} // namespace petka::adventures
