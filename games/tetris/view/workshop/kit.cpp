#include "games/tetris/view/workshop/kit.h"

#include "common/game/kit/settings.h"
#include "games/tetris/view/art.h"
#include "games/tetris/view/campaign/backdrops.h"
#include "games/tetris/view/campaign/characters.h"
#include "games/tetris/view/workshop/map_art.h"

namespace petka::tetris {
namespace editing {
namespace {

using namespace workshop;

struct PartWords {
    Q_DECLARE_TR_FUNCTIONS(TetrisParts)
};

constexpr QColor kWellGround(0x24, 0x2C, 0x3C);

std::vector<Brush> brushes() {
    std::vector<Brush> all{{"x", PHRASE("TetrisParts", "Rubbish"), 1.4},
                           {"$", PHRASE("TetrisParts", "Coin"), 1.4}};
    for (const bool figure : {false, true})
        for (const char letter : figure ? lowerCase(std::string(kShapeLetters)) : std::string(kShapeLetters))
            all.push_back(
                {{letter},
                 figure ? PHRASE("TetrisParts", "Star block, to rub out") : PHRASE("TetrisParts", "Block"),
                 1.4});
    return all;
}

Task::Kind taskOf(const Document& document) {
    return document.body.has(terms::kTask.name) ? static_cast<Task::Kind>(document.body.indexOf(terms::kTask))
                                                : Task::Kind::Last;
}

// The task `rival` has no map, so painting changes it to `bury`. A task `coins` that asked for all the coins
// follows their number.
void followStroke(Document& document, const Grid& before) {
    const int coins = document.grid(kMap).count('$');
    if (taskOf(document) == Task::Kind::Rival)
        document.body.set(terms::kTask.name, "bury 100");
    else if (taskOf(document) == Task::Kind::Coins &&
             numberIn(document.body.value(terms::kTask.name), 1) == std::max(1, before.count('$')))
        document.body.set(terms::kTask.name, "coins " + std::to_string(std::max(1, coins)));
}

Picture pictureOfStack(const QStringList& rows) {
    return iconOf(kWellGround, 42, [rows](QPainter& painter) {
        painter.translate(-kCell * static_cast<double>(rows.first().size()) / 2,
                          kCell * static_cast<double>(rows.size()) / 2);
        drawStack(painter, rows, 0, Skin::Arcade);
    });
}

Picture pictureOfPiece(Shape shape) {
    return iconOf(kWellGround, 34, [shape](QPainter& painter) {
        drawPiece(painter, shape, shape == Shape::I ? 1 : 0, {}, Skin::Arcade);
    });
}

Picture pictureOfCharacter(Character character, Mood mood = Mood::Calm) {
    return iconOf({}, 62, [=](QPainter& painter) { drawCharacter(painter, character, {mood}); });
}

struct TaskOffer {
    int usual; ///< 0 for a task with no number.
    int most;
    QString (*words)(int amount);
    Picture picture;
};

/// The offers are in the order of Task::Kind.
std::vector<TaskOffer> taskOffers(const Settings& settings) {
    return {
        {5, 60, [](int rows) { return PartWords::tr("Clear %n row(s)", nullptr, rows); },
         pictureOfStack({"..TTT.", "IIIIOO"})},
        {std::max(1, settings.grid().count('$')), 30,
         [](int coins) { return PartWords::tr("Dig out %n coin(s)", nullptr, coins); },
         settings.pictureOfBrush("$")},
        {0, 0, [](int) { return PartWords::tr("Rub out every star block"); }, settings.pictureOfBrush("t")},
        {1, 10, [](int times) { return PartWords::tr("Clear four rows at once %n time(s)", nullptr, times); },
         pictureOfStack({"xxxxxI", "xxxxxI", "xxxxxI", "xxxxxI"})},
        {2, 20, [](int combos) { return PartWords::tr("Make %n combo(s)", nullptr, combos); },
         badged(pictureOfStack({"SSLLJJ", "ZZOOTT"}), Symbol::Burst)},
        {30, 200, [](int pieces) { return PartWords::tr("Place %n piece(s)", nullptr, pieces); },
         badged(pictureOfPiece(Shape::T), Symbol::Drop)},
        {60, 300,
         [](int seconds) { return PartWords::tr("Hold out for %1").arg(minutesAndSeconds(seconds)); },
         badged(pictureOfPiece(Shape::S), Symbol::Clock)},
        {0, 0, [](int) { return PartWords::tr("Empty the well with the given pieces"); },
         badged(pictureOfStack({"xx..xx", "xx..xx"}), Symbol::Bulb)},
        {100, 200,
         [](int pieces) { return PartWords::tr("Bury your rival within %n piece(s)", nullptr, pieces); },
         badged(pictureOfCharacter(Character::Freshman, Mood::Worried), Symbol::Drop)},
        {0, 0, [](int) { return PartWords::tr("Beat your rival"); },
         badged(pictureOfCharacter(Character::Professor, Mood::Smug), Symbol::Cup)}};
}

void describeGoal(Settings& settings) {
    const auto kind = static_cast<std::size_t>(taskOf(settings.document()));
    const std::vector<TaskOffer> offers = taskOffers(settings);
    const auto set = [](std::size_t task, Document& document, int amount) {
        document.body.set(terms::kTask.name, joined({std::string(terms::kTasks[task]),
                                                     amount > 0 ? std::to_string(amount) : ""}));
        document.header.set("seats", "");
        if (document.layers.empty() && static_cast<Task::Kind>(task) != Task::Kind::Rival)
            document.layers.push_back({.rows = {".........."}});
    };
    const int now = kind < offers.size()
                        ? numberIn(settings.document().body.value(terms::kTask.name), 1, offers[kind].usual)
                        : 0;
    std::vector<Option> tasks;
    for (std::size_t task = 0; task < offers.size(); ++task) {
        const int amount = task == kind ? now : offers[task].usual;
        tasks.push_back({std::string(terms::kTasks[task]),
                         {std::bind_front(offers[task].words, amount), offers[task].picture},
                         task == kind,
                         [=](Document& document) { set(task, document, amount); }});
    }
    settings.addTasks(tasks);
    if (kind < offers.size() && offers[kind].usual > 0)
        settings.add("amount", PHRASE("Workshop", "How much"),
                     Dial{{1, offers[kind].most}, now, asNumber, std::bind_front(set, kind)});
    settings.demand(terms::kTask.name, settings.isMeasured() ? Need::Optional : Need::Required, "last 60");
    settings.addNumber(terms::kSeconds,
                       optionalIf(taskOf(settings.document()) < Task::Kind::Rival && !settings.isMeasured()),
                       PHRASE("Workshop", "Time limit"), 0, {10, 600, 10}, minutesAndSeconds);
}

/// Returns an offer in which the piece with this index comes first, beside two others.
std::string offerLedBy(std::size_t shape) {
    return {kShapeLetters[shape], kShapeLetters[(shape + 2) % kShapes.size()],
            kShapeLetters[(shape + 5) % kShapes.size()]};
}

void describeOffers(Settings& settings) {
    const auto offersIn = [](const Document& document) {
        std::vector<std::string> offers;
        for (const StageLine& word : split({0, document.body.value("offers")}, ' '))
            offers.push_back(word.text);
        offers.resize(std::min<std::size_t>(offers.size(), terms::kMostOffers));
        return offers;
    };
    const std::vector<std::string> offers = offersIn(settings.document());
    settings.add("offers", PHRASE("TetrisParts", "Pieces"),
                 Dial{{1, terms::kMostOffers},
                      static_cast<int>(offers.size()),
                      asNumber,
                      [=](Document& document, int count) {
                          std::vector<std::string> list = offersIn(document);
                          list.resize(count, offerLedBy(0));
                          document.body.set("offers", joined(list));
                      }});
    for (std::size_t index = 0; index < offers.size(); ++index) {
        std::vector<Option> pieces;
        pieces.reserve(kShapes.size());
        for (std::size_t shape = 0; shape < kShapes.size(); ++shape)
            pieces.push_back({{kShapeLetters[shape]},
                              {verbatim(QChar(kShapeLetters[shape])), pictureOfPiece(kShapes[shape])},
                              offers[index].front() == kShapeLetters[shape],
                              [=](Document& document) {
                                  std::vector<std::string> list = offersIn(document);
                                  list.at(index) = offerLedBy(shape);
                                  document.body.set("offers", joined(list));
                              }});
        settings.add(
            "offer-" + std::to_string(index), [index] { return PartWords::tr("Piece %1").arg(index + 1); },
            pieces);
    }
}

void describePieces(Settings& settings) {
    using enum Task::Kind;
    const Task::Kind kind = taskOf(settings.document());
    const bool hasRival = kind == Bury || kind == Rival;
    settings.addChoice(terms::kWho, requiredIf(hasRival), PHRASE("TetrisParts", "Rival"), [](int index) {
        return Appearance{[index] { return nameOf(static_cast<Character>(index)); },
                          pictureOfCharacter(static_cast<Character>(index))};
    });
    settings.addNumber(terms::kKeyMs, requiredIf(hasRival),
                       PHRASE("TetrisParts", "The rival's time for a move"), 600, {200, 1000, 100},
                       asSeconds);
    settings.demand(terms::kReactionMs.name, requiredIf(hasRival), "1100");
    settings.demand(terms::kSavesRows.name, optionalIf(hasRival));
    settings.addChoice(
        terms::kPicker, requiredIf(kind < Puzzle || kind == Rival),
        PHRASE("TetrisParts", "Who picks the pieces"), [](int index) {
            const std::array<Appearance, terms::kPickers.size()> looks{
                {{PHRASE("TetrisParts", "The player"), iconOf(Symbol::Person)},
                 {PHRASE("TetrisParts", "Chance"), iconOf(Symbol::Dice)},
                 {PHRASE("TetrisParts", "A friend"), badged(pictureOfPiece(Shape::I), Symbol::Tick)},
                 {PHRASE("TetrisParts", "A foe"), badged(pictureOfPiece(Shape::Z), Symbol::Cross)}}};
            return looks.at(index);
        });
    settings.addNumber(terms::kLevel, Need::Optional, PHRASE("TetrisParts", "Extra speed"), 0, {1, 15},
                       asNumber);
    settings.addNumber(terms::kRiseMs, optionalIf(kind < Puzzle), PHRASE("TetrisParts", "Rising floor"), 0,
                       {2000, 20'000, 1000}, asSeconds);
    settings.demand(terms::kGap.name,
                    optionalIf(kind < Puzzle && settings.document().body.has(terms::kRiseMs.name)));
    settings.demand(terms::kLamp.name, optionalIf(kind < Puzzle));
    settings.demand("offers", requiredIf(kind == Puzzle), offerLedBy(0));
    if (kind == Puzzle)
        describeOffers(settings);
}

void describe(Settings& settings) {
    describeGoal(settings);
    settings.turnTo(Page::Place);
    std::vector<Option> rooms;
    for (int chapter = 1;
         const Text& name : {PHRASE("Tetris", "The Lecture Hall"), PHRASE("Tetris", "The Library"),
                             PHRASE("Tetris", "The Dormitory"), PHRASE("Tetris", "The Exam Hall")}) {
        const std::string id = std::to_string(chapter);
        rooms.push_back({id,
                         {name, backdropPicture(chapter)},
                         chapter == chapterOf(settings.document()),
                         [id](Document& document) { document.header.set("chapter", id); }});
        ++chapter;
    }
    settings.add("chapter", PHRASE("Workshop", "Place"), rooms);
    settings.addMapSize();
    settings.turnTo(Page::Waves);
    describePieces(settings);
    settings.offerGoal({"fours >=", 1, {1, 1}, pictureOfStack({"xxxxxI", "xxxxxI", "xxxxxI", "xxxxxI"})});
    if (taskOf(settings.document()) == Task::Kind::Rival) {
        settings.offerGoal({"losses <=", 0, {0, 0}, iconOf(Symbol::Cup)});
        settings.offerGoal({"sent >=", 4, {1, 30}, pictureOfStack({"xx.xxx", "xx.xxx"})});
    } else {
        settings.offerGoal({"pieces <=", 30, {1, 150}, badged(pictureOfPiece(Shape::T), Symbol::Drop)});
        settings.offerGoal(
            {"height <=", 10, {2, 19}, pictureOfStack({"..I...", "..I...", "..IOO.", "LLIOOJ"})});
        settings.offerGoal({"combo >=", 3, {2, 8}, iconOf(Symbol::Burst)});
    }
}

} // namespace
} // namespace editing

const workshop::Kit& workshopKit() {
    static const workshop::Kit kit{.map = editing::kMap,
                                   .scenery = {1, 1, 1, 1},
                                   .brushes = editing::brushes(),
                                   .describe = editing::describe,
                                   .followStroke = editing::followStroke,
                                   .drawBackdrop = editing::drawSurroundings,
                                   .drawCells = editing::drawMap,
                                   .groundColour = editing::groundColourOf,
                                   .wavesTitle = PHRASE("TetrisParts", "Pieces"),
                                   .refusedTwists = terms::kRefusedTwists};
    return kit;
}

} // namespace petka::tetris
