#include "games/bubbles/view/workshop/kit.h"

#include "common/game/kit/settings.h"
#include "games/bubbles/model/court/picture.h"
#include "games/bubbles/model/court/terms.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/court/balloon_art.h"
#include "games/bubbles/view/court/boss_art.h"
#include "games/bubbles/view/court/thing_art.h"
#include "games/bubbles/view/court/town_picture.h"
#include "games/bubbles/view/workshop/map_art.h"

namespace petka::bubbles {
namespace editing {
namespace {

using namespace workshop;

constexpr std::size_t kMostSights = 3;

std::vector<Brush> brushes() {
    return brushesFor(pictureSymbols(),
                      {{'o', PHRASE("BubblesParts", "Balloon"), 1.4},
                       {'s', PHRASE("BubblesParts", "Small balloon")},
                       {'a', PHRASE("BubblesParts", "Balloon in a helmet"), 1.4},
                       {'c', PHRASE("BubblesParts", "Bunch"), 1.6},
                       {'b', PHRASE("BubblesParts", "Bomb"), 1.5},
                       {'2', PHRASE("BubblesParts", "Water balloon"), 1.5},
                       {'f', PHRASE("BubblesParts", "Heart: do not pop it"), 1.4},
                       {'d', PHRASE("BubblesParts", "Dodger"), 1.5},
                       {'i', PHRASE("BubblesParts", "Ice balloon"), 1.4},
                       {'=', PHRASE("BubblesParts", "Stone ledge"), 1.7},
                       {'~', PHRASE("BubblesParts", "Spring"), 1.7},
                       {'-', PHRASE("BubblesParts", "Board"), 1.7},
                       {'1', PHRASE("BubblesParts", "Small water balloon"), 1.5},
                       {'3', PHRASE("BubblesParts", "Large water balloon"), 2},
                       {'4', PHRASE("BubblesParts", "Huge water balloon"), 2.6},
                       {'k', PHRASE("BubblesParts", "Carrier"), 1.9},
                       {'x', PHRASE("BubblesParts", "Burr"), 1.5},
                       {'u', PHRASE("BubblesParts", "Saucer"), 1.7},
                       {'l', PHRASE("BubblesParts", "Lantern"), 1.5},
                       {'g', PHRASE("BubblesParts", "Ghost"), 1.5},
                       {'v', PHRASE("BubblesParts", "Icicle"), 1.5},
                       {'|', PHRASE("BubblesParts", "Stone wall"), 1.7},
                       {'!', PHRASE("BubblesParts", "Upright spring"), 1.7},
                       {'/', PHRASE("BubblesParts", "Spring slanting up"), 1.7},
                       {'\\', PHRASE("BubblesParts", "Spring slanting down"), 1.7},
                       {':', PHRASE("BubblesParts", "Upright board"), 1.7},
                       {'C', PHRASE("BubblesParts", "Cable car"), 2},
                       {'^', PHRASE("BubblesParts", "Fan up"), 1.8},
                       {'<', PHRASE("BubblesParts", "Fan to the left"), 1.8},
                       {'>', PHRASE("BubblesParts", "Fan to the right"), 1.8}},
                      PHRASE("BubblesParts", "Balloon"));
}

bool isContest(const Document& document) {
    return lowerCase(document.body.value("task")) == "contest";
}

/// Returns the edit that makes the stage a trick shot, a fight with a boss or, with neither, waves to clear.
Edit choosingTask(const std::string& darts, const std::string& boss) {
    return [darts, boss](Document& document) {
        document.body.set("task", "");
        document.header.set("seats", "");
        document.body.set(terms::kDarts.name, darts);
        document.body.set("boss", boss);
        const auto first = std::ranges::find(document.layers, "wave", &Layer::heading);
        if (!boss.empty() && first != document.layers.end())
            document.layers.insert(document.layers.end(), std::max(0, Boss::kPhases - document.waves()),
                                   Layer(*first));
    };
}

void describeGoal(Settings& settings) {
    const FieldLines& body = settings.document().body;
    const bool trick = body.has(terms::kDarts.name);
    const bool contest = isContest(settings.document());
    const std::string boss = lowerCase(body.value("boss"));
    std::vector<Option> tasks{{"waves",
                               {PHRASE("BubblesParts", "Pop every balloon"), settings.pictureOfBrush("o")},
                               !trick && !contest && boss.empty(),
                               choosingTask("", "")},
                              {"darts",
                               {PHRASE("BubblesParts", "Trick shot: pop them all with a few darts"),
                                iconOf(kSkyGround, 22,
                                       [](QPainter& painter) {
                                           const Placed placed(painter, {18, -10}, 1, -28);
                                           drawDart(painter, QColor(0x1E66D0));
                                       })},
                               trick,
                               choosingTask("3", "")}};
    const std::array<Appearance, kBossKinds.size()> bosses{
        {{PHRASE("BubblesParts", "Beat the Airship"),
          iconOf(kSkyGround, 75, [](QPainter& painter) { drawAirship(painter, 0, false); })},
         {PHRASE("BubblesParts", "Beat the Eel"),
          iconOf(kSkyGround, 40, [](QPainter& painter) { drawEelHead(painter, 0, EelFace::Gaping); })},
         {PHRASE("BubblesParts", "Beat the Snowman"),
          iconOf(kSkyGround, 90, [](QPainter& painter) { drawSnowman(painter, 0, false); })}}};
    for (std::size_t index = 0; index < bosses.size(); ++index) {
        const std::string id(kBossKinds[index]->id);
        tasks.push_back({id, bosses[index], boss == id, choosingTask("", id)});
    }
    settings.addTasks(tasks);
    settings.addNumber(terms::kDarts, requiredIf(trick), PHRASE("BubblesParts", "Darts"), 3,
                       {1, Quiver::kDarts}, asNumber);
    settings.addNumber(terms::kSeconds, requiredIf(!trick && !settings.isMeasured()),
                       PHRASE("Workshop", "Time limit"), 120, {10, 600, 10}, minutesAndSeconds);
    settings.addList(terms::kGifts, PHRASE("BubblesParts", "Gifts"), [](int index) {
        const std::array names{PHRASE("BubblesParts", "Triple dart"), PHRASE("BubblesParts", "Freeze"),
                               PHRASE("BubblesParts", "Shield"), PHRASE("BubblesParts", "More time"),
                               PHRASE("BubblesParts", "Star")};
        return Appearance{names.at(index), iconOf(kSkyGround, 22, [index](QPainter& painter) {
                              drawGift(painter, static_cast<Gift::Kind>(index));
                          })};
    });
    settings.addNumber(terms::kPopsPerGift, requiredIf(body.has(terms::kGifts.name) && !contest),
                       PHRASE("BubblesParts", "Balloons per gift"), 10, {1, 40}, asNumber);
    const bool byClock = settings.isMeasured() && !trick && !contest && boss.empty();
    settings.demand(terms::kWaveMs.name, optionalIf(byClock));
    settings.demand("leftovers", optionalIf(byClock && body.has(terms::kWaveMs.name)));
}

/// Adds a sight in place of the oldest, or takes it away, and spreads the sights over the field.
void toggleSight(Document& document, const std::string& sight) {
    std::vector<std::string> sights = wordsOf(toggled(document.body.value(terms::kSights.name), sight));
    std::erase_if(sights, std::not_fn(isWord));
    if (sights.size() > kMostSights)
        sights.erase(sights.begin(), sights.end() - kMostSights);
    for (std::size_t index = 0; index < sights.size(); ++index)
        sights[index] += ' ' + std::to_string(1 + kColumns * (2 * index + 1) / (2 * sights.size()));
    document.body.set(terms::kSights.name, joined(sights, ", "));
}

/// A new town brings its landmark in place of the old town's sights.
Option townOption(int town, int present) {
    const std::array names{PHRASE("BubblesParts", "Skopje"), PHRASE("BubblesParts", "Ohrid"),
                           PHRASE("BubblesParts", "Kruševo")};
    const Sight landmark = std::array{Sight::StoneBridge, Sight::Kaneo, Sight::Makedonium}.at(town);
    const std::string id(terms::kTown.words[town]);
    return {id,
            {names.at(town), townPicture(static_cast<Town>(town), {{landmark, 400}})},
            town == present,
            [=](Document& document) {
                if (town == present)
                    return;
                document.body.set(terms::kTown.name, id);
                document.body.set(terms::kSights.name, "");
                toggleSight(document, std::string(terms::kSightNames.at(static_cast<std::size_t>(landmark))));
            }};
}

void describePlace(Settings& settings) {
    // The first sight of each town, and the end of the last town's.
    constexpr std::array kFirstSights{static_cast<int>(Sight::Trees), static_cast<int>(Sight::Boats),
                                      static_cast<int>(Sight::Pines),
                                      static_cast<int>(terms::kSightNames.size())};
    const int town = settings.document().body.indexOf(terms::kTown);
    settings.add(terms::kTown.name, PHRASE("Workshop", "Place"),
                 {townOption(0, town), townOption(1, town), townOption(2, town)});
    const std::vector<std::string> listed = wordsOf(settings.document().body.value(terms::kSights.name));
    std::vector<Option> sights;
    for (int index = 0; index < kFirstSights.back(); ++index) {
        const std::string id(terms::kSightNames[index]);
        const bool chosen = std::ranges::count(listed, id) > 0;
        if (chosen || (index >= kFirstSights.at(town) && index < kFirstSights.at(town + 1)))
            sights.push_back(
                {id,
                 {[number = sights.size() + 1] { return PHRASE("BubblesParts", "View %1")().arg(number); },
                  townPicture(static_cast<Town>(town), {{static_cast<Sight>(index), 400}})},
                 chosen,
                 [id](Document& document) { toggleSight(document, id); }});
    }
    settings.add(terms::kSights.name, PHRASE("BubblesParts", "Background"), sights);
}

/// What stands after a wave's heading.
struct Heading {
    std::string motion = "still";
    int speed = 60;
    std::string hue{};

    static Heading of(const Layer& layer) {
        Heading heading;
        for (const std::string& word : wordsOf(layer.value)) {
            if (std::ranges::count(kHueNames, word) > 0)
                heading.hue = word;
            else if (std::ranges::count(terms::kMotions, word) > 0)
                heading.motion = word;
            else
                heading.speed = numberIn(word, 0, heading.speed);
        }
        return heading;
    }
    std::string text() const {
        return joined({motion == "still" ? motion : motion + ' ' + std::to_string(speed), hue}, ", ");
    }
};

void drawMotion(QPainter& painter, Manner::Pattern pattern) {
    using enum Manner::Pattern;
    const std::map<Manner::Pattern, std::vector<QLineF>> arrows{
        {Still, {}},
        {March, {{20, 0, 21, 0}, {-20, 0, -21, 0}}},
        {Cross, {{20, -12, 21, -12}, {-20, 12, -21, 12}}},
        {Wheel, {{24, 0, 24, 1}, {-24, 0, -24, -1}}},
        {Scatter, {{20, -14, 21, -15}, {-20, -14, -21, -15}, {20, 14, 21, 15}, {-20, 14, -21, 15}}},
        {Rise, {{22, 0, 22, -1}, {-22, 0, -22, -1}}}};
    put(painter, {}, 0.8, {.hue = kTourHues.front()});
    for (const QLineF& arrow : arrows.at(pattern)) {
        const Placed placed(painter, 1.15 * arrow.p1(), 1, 180 - arrow.angle());
        drawSymbol(painter, Symbol::Back, {}, 8, kInk);
    }
}

void describeWave(Settings& settings) {
    const int layer = settings.layer();
    if (settings.document().layers.empty() || settings.document().layers.at(layer).heading == "terrain")
        return;
    const Heading now = Heading::of(settings.document().layers.at(layer));
    const auto changing = [layer](auto member) {
        return [layer, member](Document& document, const auto& value) {
            Heading heading = Heading::of(document.layers.at(layer));
            heading.*member = value;
            document.layers.at(layer).value = heading.text();
        };
    };
    const auto option = [&](std::string Heading::* member, std::string_view word, Appearance look) {
        return Option{std::string(word), std::move(look), now.*member == word,
                      [set = changing(member), value = std::string(word)](Document& document) {
                          set(document, value);
                      }};
    };
    const std::array motionNames{PHRASE("BubblesParts", "Standing still"),
                                 PHRASE("BubblesParts", "Swinging together"),
                                 PHRASE("BubblesParts", "Swinging row against row"),
                                 PHRASE("BubblesParts", "Circling"),
                                 PHRASE("BubblesParts", "Scattering"),
                                 PHRASE("BubblesParts", "Rising from the ground")};
    std::vector<Option> motions;
    motions.reserve(terms::kMotions.size());
    for (std::size_t index = 0; index < terms::kMotions.size(); ++index)
        motions.push_back(option(&Heading::motion, terms::kMotions[index],
                                 {motionNames.at(index), iconOf(kSkyGround, 26, [index](QPainter& painter) {
                                      drawMotion(painter, static_cast<Manner::Pattern>(index));
                                  })}));
    settings.add(terms::kMotion.name, PHRASE("BubblesParts", "Movement"), motions);
    if (now.motion != "still")
        settings.add(terms::kSpeed.name, PHRASE("Workshop", "Speed"),
                     Dial{{terms::kSpeed.least, terms::kSpeed.most, 10},
                          now.speed,
                          asNumber,
                          changing(&Heading::speed)});

    const std::array hueNames{PHRASE("BubblesParts", "Red"),    PHRASE("BubblesParts", "Green"),
                              PHRASE("BubblesParts", "Orange"), PHRASE("BubblesParts", "Purple"),
                              PHRASE("BubblesParts", "Yellow"), PHRASE("BubblesParts", "Teal"),
                              PHRASE("BubblesParts", "Lime"),   PHRASE("BubblesParts", "Coral")};
    std::vector hues{
        option(&Heading::hue, "",
               {PHRASE("BubblesParts", "Many colours"), iconOf(kSkyGround, 22, [](QPainter& painter) {
                    for (const int index : {0, 1, 2})
                        put(painter, {20.0 * index - 20, 0}, 0.9, {.hue = kTourHues[index]});
                })})};
    for (std::size_t index = 0; index < kHueNames.size(); ++index)
        hues.push_back(option(&Heading::hue, kHueNames[index],
                              {hueNames.at(index), iconOf(kSkyGround, 20, [index](QPainter& painter) {
                                   put(painter, {}, 1, {.hue = kTourHues[index]});
                               })}));
    settings.add("colour", PHRASE("BubblesParts", "Colour"), hues);
}

void describe(Settings& settings) {
    describeGoal(settings);
    settings.turnTo(Page::Place);
    describePlace(settings);
    settings.turnTo(Page::Waves);
    describeWave(settings);
    settings.offerGoal(
        {"hits <=", 0, {0, 0}, iconOf({}, 14, [](QPainter& painter) { drawHeart(painter, 12, kRedInk); })});
    settings.offerGoal({"misses <=", 5, {0, 30}, iconOf(Symbol::Aim)});
    settings.offerGoal({"darts <=", 20, {1, 100}, badged(settings.pictureOfBrush("o"), Symbol::Aim)});
    settings.offerGoal({"chain >=", 4, {2, 40}, iconOf(Symbol::Burst)});
    settings.offerGoal({"blasted >=", 4, {1, 40}, settings.pictureOfBrush("b")});
    settings.offerGoal({"banks >=", 2, {1, 20}, settings.pictureOfBrush("~")});
    settings.offerGoal({"hearts <=", 0, {0, 0}, settings.pictureOfBrush("f")});
}

} // namespace
} // namespace editing

const workshop::Kit& workshopKit() {
    static const workshop::Kit kit{.map = editing::kMap,
                                   .scenery = {0, 0, 0, 1},
                                   .joining = "=|~!C",
                                   .brushes = editing::brushes(),
                                   .describe = editing::describe,
                                   .drawBackdrop = editing::drawSurroundings,
                                   .drawCells = editing::drawMap,
                                   .groundColour = editing::groundColourOf,
                                   .wavesTitle = PHRASE("BubblesParts", "Movement"),
                                   .mostWaves = Plan::kMostWaves};
    return kit;
}

} // namespace petka::bubbles
