#include "app/shell/workshop/header_settings.h"

#include "common/game/screens/twist_art.h"
#include "common/paint/drawing.h"
#include "common/storage/cup/own_events.h"

namespace petka::workshop {

namespace {

constexpr int kUsualTrySeconds = 40;

void addCupSettings(Settings& settings) {
    const FieldLines& header = settings.document().header;
    const std::string now = joined(wordsOf(header.value("measure")));
    const auto option = [&now](const std::string& measure, Appearance look) {
        return Option{measure, std::move(look), measure == now, [measure](Document& document) {
                          const std::string time = document.header.has("time")
                                                       ? document.header.value("time")
                                                       : std::to_string(kUsualTrySeconds);
                          document.header.set("measure", measure);
                          document.header.set("time", measure.empty() ? "" : time);
                          for (const char* field : {"target", "par", "seeds", "seats"})
                              document.header.set(field, "");
                      }};
    };
    if (numberIn(header.value("seats")) < 2)
        settings.add("measure", PHRASE("Workshop", "In the Family Cup"),
                     {option("", {PHRASE("Workshop", "Not an event"), iconOf(Symbol::Cross)}),
                      option("quickest", {PHRASE("Workshop", "Event: the fastest wins"),
                                          badged(iconOf(Symbol::Cup), Symbol::Clock)}),
                      option("most points", {PHRASE("Workshop", "Event: the best score wins"),
                                             badged(iconOf(Symbol::Cup), Symbol::Star)})});
    if (!now.empty())
        settings.add("time", PHRASE("Workshop", "Time for a try"),
                     Dial{{10, kLongestOwnEventSeconds, 5},
                          numberIn(header.value("time")),
                          minutesAndSeconds,
                          [](Document& document, int seconds) {
                              document.header.set("time", std::to_string(seconds));
                          }});
}

void addTwists(Settings& settings, const GameInfo& game) {
    const std::vector<std::string> chosen = wordsOf(settings.document().header.value("twist"));
    std::vector<Option> twists;
    for (std::size_t index = 0; index < kTwistNames.size(); ++index) {
        const auto twist = static_cast<Twist>(index);
        const std::string word(kTwistNames[index]);
        const bool isOn = std::ranges::count(chosen, word) > 0;
        if (isOn || std::ranges::count(game.kit().refusedTwists, twist) == 0)
            twists.push_back(
                {word,
                 {describeTwist(twist, game),
                  iconOf({}, 10, [twist](QPainter& painter) { drawTwist(painter, twist, {}, 10); })},
                 isOn,
                 [word](Document& document) {
                     document.header.set("twist", toggled(document.header.value("twist"), word, ", "));
                 }});
    }
    settings.add("twist", PHRASE("Workshop", "Twists"), twists);
}

// A tune is known by the game that it comes from.
void addTunes(Settings& settings, const GameInfo& own, std::span<const GameInfo> games) {
    const std::string named = lowerCase(settings.document().header.value("music"));
    const QString now = named.empty() ? own.tunes.value(0) : QString::fromStdString(named);
    std::vector<Option> tunes;
    for (const GameInfo& game : games) {
        for (int number = 0; const QString& tune : game.tunes) {
            const Picture picture = [&game, digit = static_cast<char>('0' + ++number)](QPainter& painter) {
                {
                    const Placed apart(painter, {});
                    game.poster(painter);
                }
                drawDigitTag(painter, digit, kPictureArea.center() + QPointF(-84, 44), 36);
            };
            if (std::ranges::count(kStageTunes, tune.toStdString()) > 0)
                tunes.push_back(
                    {tune.toStdString(),
                     {[&game, number] { return QString("%1 %2").arg(game.title()).arg(number); },
                      badged(picture, Symbol::Note)},
                     tune == now,
                     [tune](Document& document) { document.header.set("music", tune.toStdString()); }});
        }
    }
    settings.add("music", PHRASE("Workshop", "Music"), tunes);
}

QString wordsOfGoal(const GameInfo& game, const std::string& bound, int amount) {
    Stage stage;
    stage.extraGoals = {{wordsOf(bound).front(),
                         bound.ends_with("<=") ? ExtraGoal::Bound::AtMost : ExtraGoal::Bound::AtLeast,
                         amount}};
    return describeStage(stage, {}, game.campaign.goalWordings).extraGoals.front()();
}

void addExtraGoal(Settings& settings, const GameInfo& game, std::size_t slot) {
    const auto set = [slot](Document& document, const std::string& goal) {
        std::vector<std::string> goals = document.header.all("extra");
        goals.resize(kExtraGoals);
        goals[slot] = goal;
        document.header.setAll("extra", goals);
    };
    std::vector<std::string> lines = settings.document().header.all("extra");
    lines.resize(kExtraGoals);
    const std::size_t sign = std::min(lines[slot].find_first_of("<>"), lines[slot].size());
    const std::string bound =
        joined({lowerCase(trimmed(lines[slot].substr(0, sign))), lines[slot].substr(sign, 2)});
    const int amount = numberIn(lines[slot].substr(std::min(sign + 2, lines[slot].size())));

    std::vector<GoalOffer> offers{{"seconds <=", 60, {10, 300, 5}, iconOf(Symbol::Clock)},
                                  {"points >=", 100, {10, 2000, 10}, iconOf(Symbol::Star)}};
    offers.insert(offers.end(), settings.goals().begin(), settings.goals().end());
    if (!wordsOf(bound).empty() && std::ranges::count(offers, bound, &GoalOffer::bound) == 0)
        offers.push_back({bound, amount, {amount, amount}, iconOf(Symbol::Flag)});
    std::vector<Option> options{{"none",
                                 {PHRASE("Workshop", "None"), iconOf(Symbol::Cross)},
                                 bound.empty(),
                                 [set](Document& document) { set(document, ""); }}};
    for (const GoalOffer& offer : offers) {
        const int number = offer.bound == bound ? amount : offer.usual;
        options.push_back(
            {wordsOf(offer.bound).front(),
             {[&game, kind = offer.bound, number] { return wordsOfGoal(game, kind, number); }, offer.picture},
             offer.bound == bound,
             [set, goal = offer.bound + ' ' + std::to_string(number)](Document& document) {
                 set(document, goal);
             }});
    }
    const std::string id = "extra-" + std::to_string(slot + 1);
    settings.add(id, [slot] { return PHRASE("Workshop", "Extra goal %1")().arg(slot + 1); }, options);
    if (const auto offer = std::ranges::find(offers, bound, &GoalOffer::bound); offer != offers.end())
        settings.add(id + "-amount", PHRASE("Workshop", "How much"),
                     Dial{offer->range, amount, bound == "seconds <=" ? minutesAndSeconds : asNumber,
                          [set, bound](Document& document, int number) {
                              set(document, bound + ' ' + std::to_string(number));
                          }});
}

} // namespace

void addHeaderSettings(Settings& settings, const GameInfo& game, std::span<const GameInfo> games) {
    settings.turnTo(Page::Twists);
    addTwists(settings, game);
    addCupSettings(settings);
    settings.turnTo(Page::Music);
    addTunes(settings, game, games);
    settings.turnTo(Page::Marks);
    addExtraGoal(settings, game, 0);
    if (settings.document().header.has("extra"))
        addExtraGoal(settings, game, 1);
}

} // namespace petka::workshop
